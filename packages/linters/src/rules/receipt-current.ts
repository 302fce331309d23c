import type { Evidence } from '@tackroom/schemas/evidence';
import type { Receipt } from '@tackroom/schemas/receipt';
import { isUnwritten } from '@tackroom/harness/fields/values';
import type { Project } from '@tackroom/harness/project/project';
import { disagreements } from '@tackroom/harness/receipts/disagreements';
import { changedSince, isOvertaken } from '@tackroom/harness/receipts/hashes';
import { isReceiptOf, namedReceiptPath, readReceipt, RECEIPTS_FOLDER } from '@tackroom/harness/receipts/read';
import { specAnsweredBy } from '@tackroom/harness/specs/answered';
import { evidenceOf } from '@tackroom/harness/packets/evidence';
import { isMerged } from '@tackroom/harness/packets/merged';
import { defineRule } from '../engine/rule.ts';
import { type Problem } from '@tackroom/harness/project/problem';
import { asArgument } from '@tackroom/harness/shell/quote';
import { excerpt } from '@tackroom/harness/markdown/inline';
import { listed } from '@tackroom/repo/text/words';
import { samplePacket, sampleSpec } from './samples.ts';

function staleness(receipt: Receipt, changed: 'checks' | 'code', again: string): Omit<Problem, 'at'> {
  const moved = receipt.changedWhileRunning;
  if (changed === 'checks')
    return { message: "The spec's checks have changed since this receipt.", hint: again };
  if (!moved) return { message: 'The code has changed since this receipt.', hint: again };
  return {
    message: `The code changed while this receipt's checks ran: ${excerpt(listed(moved), 200)}.`,
    hint: `If a check writes there, say so with \`writes\` or have git ignore it. ${again}`,
  };
}

function problemsOf(packet: Evidence, project: Project, strict: boolean): Problem[] {
  const field = packet.fields.Receipt;
  if (!field || isUnwritten(field.text)) return [];
  const at = field.span;
  const spec = specAnsweredBy(packet, project);
  const name = spec ? asArgument(spec.path) : '<spec>';
  const again = `Run \`tackroom verify ${name}\`, then \`tackroom packet ${name}\`.`;
  const path = namedReceiptPath(packet);
  if (path === undefined) {
    const needsOne = strict && packet.checks.some(({ status }) => status === 'pass');
    const message = `This packet claims a pass, and names no receipt under ${RECEIPTS_FOLDER}/.`;
    return needsOne ? [{ at, message, hint: again }] : [];
  }

  const { receipt, failure } = readReceipt(project.workspace, path);
  if (!receipt) {
    const hint = `Commit the receipt with its packet. If it is lost: ${again}`;
    return [{ at, message: `The receipt ${excerpt(path, 200)} ${failure}.`, hint }];
  }
  if (spec && !isReceiptOf(receipt, spec, project.workspace))
    return [
      { at, message: `This receipt is for ${excerpt(receipt.spec, 200)}, not ${spec.path}.`, hint: again },
    ];

  const problems = disagreements(packet, receipt, 'the receipt').map((each) => ({
    at: each.at,
    message: each.message,
    hint: `A packet says what its receipt does. ${again}`,
  }));
  const changed = spec?.live && packet.status !== 'accepted' && changedSince(receipt, project, spec);
  if (!changed) return problems;
  // Other people's work is no fault of this packet. `verify --check` tells whether its checks still pass.
  const mild = isMerged(packet, project) || (changed === 'code' && isOvertaken(receipt, project, spec));
  return [{ at, ...staleness(receipt, changed, again), mild }, ...problems];
}

const RECEIPT = `${RECEIPTS_FOLDER}/split/20261103T091500.000Z-5f3a.json`;

const sampleReceipt: Receipt = {
  version: 1,
  spec: 'docs/specs/split.md',
  status: 'pass',
  startedAt: '2026-11-03T09:15:00.000Z',
  durationMs: 420,
  checksHash: 'an earlier hash',
  codeHash: 'an earlier hash',
  checks: [
    {
      command: 'make test',
      status: 'pass',
      exitCode: 0,
      durationMs: 420,
      summary: '11 passed in 0.12s',
      output: '11 passed in 0.12s',
    },
  ],
};

const sample = (output: string, status: string) => ({
  'docs/packets/split.md': samplePacket(
    `- [pass] \`make test\` → \`${output}\``,
    'none',
    `- **Receipt:** \`${RECEIPT}\`\n- **Status:** ${status}\n`,
  ),
  'docs/specs/split.md': sampleSpec('- `make test` passes'),
  [RECEIPT]: `${JSON.stringify(sampleReceipt, null, 2)}\n`,
});

export const receiptCurrent = defineRule({
  name: 'receipt-current',
  summary: 'A packet whose receipt is missing, says something else, or is older than the code or the checks.',
  description: `\`tackroom verify\` writes down what it ran, the evidence in its output, and hashes of the checks and the code. A packet
that names such a receipt must agree with it on each command, tag, quoted output and count. Timings may differ.

Until the packet is accepted, the code in the spec's Scope and the checks must also be as they were in that run. This is
only a warning once the packet has reached the default branch, or when a merge from that branch changed the code.

A receipt is a plain file, and can be forged. \`tackroom verify --check\` in CI reruns the checks.`,
  levels: { recommended: 'error', doctrine: 'error' },
  kinds: ['report', 'spec'],
  check({ document, project, strict, report }) {
    if (!/receipt/i.test(document.text) && !project.config.labels) return;
    for (const packet of evidenceOf(document)) problemsOf(packet, project, strict).forEach(report);
  },
  examples: [
    {
      title: 'A pass with no receipt, under doctrine',
      preset: 'doctrine',
      files: {
        'docs/packets/split.md': samplePacket(
          '- [pass] `make test` → `6 passed`',
          'none',
          '- **Receipt:** none\n',
        ),
      },
      findings: [{ text: 'none' }],
    },
    {
      title: 'A count that the run did not print',
      files: sample('12 passed', 'accepted'),
      findings: [{ text: '[pass] `make test` → `12 passed`' }],
    },
    {
      title: 'A proposed packet whose receipt is from before a change',
      files: sample('11 passed', 'proposed'),
      findings: [{ text: `\`${RECEIPT}\`` }],
    },
    {
      title: 'An accepted packet that agrees with its receipt, timings aside',
      files: sample('11 passed in 0.14s', 'accepted'),
      findings: [],
    },
  ],
});
