import { isOnlyACount } from '@tackroom/harness/claims/scenarios';
import type { Evidence } from '@tackroom/schemas/evidence';
import type { Document } from '@tackroom/harness/project/document';
import { titleSpanOf } from '@tackroom/harness/markdown/outline';
import { linesOf } from '@tackroom/harness/fields/lines';
import { missingFields, unfilledFields, type Wanted } from '@tackroom/harness/fields/required';
import { hasPlaceholder, isBlank, isNone, isUnwritten } from '@tackroom/harness/fields/values';
import { evidenceOf, packetStatusOf } from '@tackroom/harness/packets/evidence';
import { isReview } from '@tackroom/harness/fields/critic';
import { specAnsweredBy } from '@tackroom/harness/specs/answered';
import type { Project } from '@tackroom/harness/project/project';
import { defineRule } from '../engine/rule.ts';
import { type Problem } from '@tackroom/harness/project/problem';
import { excerpt } from '@tackroom/harness/markdown/inline';
import { samplePacket } from './samples.ts';

const ALWAYS: Wanted = {
  Spec: 'the path of the spec that this answers',
  Checks: 'a line for each check, such as: - [pass] AC-1: `npm test` → `6 passed`',
  'NOT verified': 'what was not checked and why, or `none`',
};

const UNDER_DOCTRINE: Wanted = {
  Outcome: "the spec's outcome, as it is written there",
  'Non-goals': "the spec's non-goals, as they are written there",
  Changed: 'each changed file and why',
  Gate: 'what `tackroom gate` printed',
  Receipt: 'the path that `tackroom verify` printed',
};

/** Left out when there is nothing to say. */
const OPTIONAL_IN_PACKET: Wanted = {
  'Eval delta': 'the cases passing before and after, or `none`',
  Screens: 'the paths of screenshots, or `none`',
  'Next contract': 'the Outcome, Non-goals and Acceptance evidence of the next task, or `none`',
};

const NEXT_CONTRACT: Wanted = {
  Outcome: "the next task's result",
  'Non-goals': 'what the next task leaves out',
  'Acceptance evidence': "the next task's checks",
};

const LEDGER: Wanted = {
  Implemented: 'what was built',
  'Compiled & ran': 'the command, an arrow and its passing line',
  'Scenarios tested': 'the name of each scenario',
  'Not tested': 'what was left out, or `none`',
  'Domain validity': 'how you know that the results are right for the domain',
  'Production ready': 'yes or no, and why',
};

const OPTIONAL: Wanted = {
  Author: 'who did the work',
  Critic: 'who reviewed the change afresh and what they found, or `none`',
};

function ledgerProblems({ fields, titleSpan }: Evidence): Problem[] {
  const problems = [
    ...missingFields(fields, LEDGER, 'ledger', titleSpan),
    ...unfilledFields(fields, { ...LEDGER, ...OPTIONAL }),
  ];
  const scenarios = fields['Scenarios tested'];
  if (scenarios && isOnlyACount(scenarios.text)) {
    const message = `"${excerpt(scenarios.text)}" counts the scenarios and names none.`;
    problems.push({
      at: scenarios.span,
      message,
      hint: 'Name each one, so that a reader can see which are missing.',
    });
  }
  return problems;
}

function packetProblems(packet: Evidence, strict: boolean): Problem[] {
  const { fields, checks, next, titleSpan, spec, path } = packet;
  const hasNext = Object.keys(next).length > 0;
  const without = (wanted: Wanted, ...labels: (string | false)[]) =>
    Object.fromEntries(Object.entries(wanted).filter(([label]) => !labels.includes(label)));
  // A packet inside its spec need not repeat it.
  const inherited = spec === path ? ['Spec', 'Outcome', 'Non-goals'] : [];
  const required = without(
    { ...ALWAYS, ...(strict && UNDER_DOCTRINE) },
    checks.length > 0 && 'Checks',
    ...inherited,
  );
  const filled = without(
    { ...ALWAYS, ...UNDER_DOCTRINE, ...OPTIONAL_IN_PACKET, ...OPTIONAL },
    checks.length > 0 && 'Checks',
    hasNext && 'Next contract',
  );
  const problems: Problem[] = [
    ...missingFields(fields, required, 'packet', titleSpan),
    ...unfilledFields(fields, filled),
    ...unfilledFields(next, NEXT_CONTRACT),
    ...checks
      .filter(({ text }) => hasPlaceholder(text))
      .map(({ span }) => ({
        at: span,
        message: 'This check still holds a placeholder.',
        hint: 'Write what happened.',
      })),
  ];
  const { Checks, Status, 'Next contract': nextField } = fields;
  if (strict && hasNext && nextField)
    problems.push(...missingFields(next, NEXT_CONTRACT, 'next contract', nextField.label));
  if (Checks && checks.length === 0 && !isUnwritten(Checks.text) && !isNone(Checks.text)) {
    const hint = `Write ${ALWAYS.Checks}`;
    problems.push({
      at: Checks.label,
      message: 'No line under Checks starts with [pass], [fail] or [waived].',
      hint,
    });
  }
  if (Status && !isBlank(Status.text) && !packetStatusOf(Status.text)) {
    const message = `"${excerpt(Status.text)}" is not a known Status, so the packet counts as proposed.`;
    problems.push({
      at: Status.span,
      message,
      hint: 'Write proposed, accepted or blocked.',
      mild: !hasPlaceholder(Status.text),
    });
  }
  return problems;
}

function criticProblems(packet: Evidence, project: Project): Problem[] {
  const { Critic } = packet.fields;
  if (packet.form !== 'packet' || specAnsweredBy(packet, project)?.tier !== 1) return [];
  // A blank or a placeholder is reported as that.
  if (Critic && (isReview(Critic.text) || isUnwritten(Critic.text))) return [];
  const message = "This packet's spec is tier 1, and it has no Critic's verdict.";
  const hint =
    'Give `tackroom packet SPEC --critic` to a fresh reviewer, and write who that was and what they found under Critic.';
  return [{ at: Critic?.span ?? packet.titleSpan, message, hint, mild: packet.status === 'accepted' }];
}

/** CI gives this name to a pull request's body, which may be empty. */
const PACKET_FILE = /(?:^|\/)packets\/(?!pull-request\.md$)[^/]+$/i;

function isEmptyPacket(document: Document): boolean {
  return (
    PACKET_FILE.test(document.path) &&
    evidenceOf(document).length === 0 &&
    linesOf(document).every(({ type }) => type === 'heading')
  );
}

export const packetFields = defineRule({
  name: 'packet-fields',
  summary: 'A packet or ledger with a required field missing or still a placeholder.',
  description: `A fixed shape makes an author say what they would rather leave out. A packet always needs Spec, Checks and
NOT verified, and under \`doctrine\` Outcome, Non-goals, Changed, Gate and Receipt, with a Critic's verdict if its spec is tier 1.
A ledger needs its six fields, with scenarios
named and not counted. \`none\` is an honest value.

A report that uses none of these labels is not held to them. A file in \`packets/\` with nothing but headings gets a
warning, or an error under \`doctrine\`.`,
  levels: { recommended: 'error', doctrine: 'error' },
  kinds: ['report', 'spec'],
  standalone: true,
  check({ document, project, strict, report }) {
    if (isEmptyPacket(document))
      report({
        at: titleSpanOf(document),
        message: 'This packet is empty.',
        hint: 'Draft it with `tackroom packet SPEC`, or delete the file.',
        mild: !strict,
      });
    for (const evidence of evidenceOf(document)) {
      if (strict) criticProblems(evidence, project).forEach(report);
      (evidence.form === 'ledger' ? ledgerProblems(evidence) : packetProblems(evidence, strict)).forEach(
        report,
      );
    }
  },
  examples: [
    {
      title: 'The least that a packet needs',
      files: { 'docs/packets/split.md': samplePacket('- [pass] `make test` → `6 passed`') },
      findings: [],
    },
    {
      title: 'A packet that was never written, and an empty pull request body',
      files: { 'docs/packets/split.md': '# Split\n', 'docs/packets/pull-request.md': '' },
      findings: [{ text: '# Split', severity: 'warning' }],
    },
    {
      title: 'A placeholder left in a draft',
      files: {
        'docs/packets/split.md': samplePacket(
          '- [pass] `make test` → `6 passed`',
          'none',
          '- **Critic:** TODO: who reviewed it\n',
        ),
      },
      findings: [{ text: 'TODO: who reviewed it' }],
    },
    {
      title: 'A ledger with fields missing and its scenarios counted',
      files: {
        'docs/evidence/split.md':
          '## Evidence Ledger\n\nImplemented: bill splitting\nCompiled & ran: `make test` → `6 passed`\nScenarios tested: 6 cases, all passing\n',
      },
      findings: [{ text: '## Evidence Ledger' }, { text: '6 cases, all passing' }],
    },
  ],
});
