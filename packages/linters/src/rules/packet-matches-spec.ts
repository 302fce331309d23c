import type { Evidence } from '@tackroom/schemas/evidence';
import type { Check, Spec } from '@tackroom/schemas/spec';
import { isNone, isUnwritten } from '@tackroom/harness/fields/values';
import { isSameCommand, pairAnswers, specAnsweredBy } from '@tackroom/harness/specs/answered';
import { idKey } from '@tackroom/harness/fields/check-id';
import { CONTRACT_LABELS, evidenceOf } from '@tackroom/harness/packets/evidence';
import { isOutlivedBySpec } from '@tackroom/harness/packets/merged';
import { defineRule } from '../engine/rule.ts';
import { type Problem } from '@tackroom/harness/project/problem';
import { asCode, excerpt, plainText } from '@tackroom/harness/markdown/inline';
import { didYouMean } from '@tackroom/repo/text/nearest';
import { folderOf, joinPath } from '@tackroom/repo/workspace/paths';
import { samplePacket, sampleSpec } from './samples.ts';
import { fold } from '@tackroom/harness/prose/typography';

/** Wrapping, emphasis, quotation marks and the punctuation between items may differ. */
const wording = (markdown: string) =>
  fold(plainText(markdown))
    .replace(/["']|[.;,](?=\s|$)/g, '')
    .toLowerCase();

function misquotes(packet: Evidence, spec: Spec): Problem[] {
  return Object.keys(CONTRACT_LABELS).flatMap((label) => {
    const [quoted, original] = [packet.fields[label], spec.fields[label]];
    if (!quoted || !original || isUnwritten(quoted.text)) return [];
    if (wording(quoted.text) === wording(original.text)) return [];
    return {
      at: quoted.span,
      message: `${label} is not as the spec has it: "${excerpt(original.text, 100)}"`,
      hint: `Quote ${spec.path} word for word, or change the spec first.`,
    };
  });
}

/** A check that was not run may be answered by a gap that names it. A manual one, by any gap. */
function isListedAsGap(check: Check, { gaps }: Evidence): boolean {
  const names = (text: string) =>
    (check.command !== undefined && text.includes(check.command)) ||
    (check.id !== undefined &&
      (fold(text).match(/[A-Za-z]+[ -]?\d+(?:\.\d+)*[a-z]?/g) ?? []).some(
        (id) => idKey(id) === idKey(check.id ?? ''),
      ));
  return gaps.some(({ text }) => check.manual !== undefined || names(text));
}

function unanswered(packet: Evidence, spec: Spec): Problem[] {
  const pairs = pairAnswers(packet.checks, spec.checks);
  const answered = new Set(pairs.values());
  const at = packet.fields.Checks?.label ?? packet.titleSpan;
  const open = spec.checks.filter((check) => !answered.has(check) && !isListedAsGap(check, packet));
  const swapped = [...pairs].filter(
    ([answer, check]) =>
      answer.status === 'pass' && answer.command && check.command && !isSameCommand(answer, check),
  );
  return [
    ...open.map(({ id, text }) => ({
      at,
      message: `The spec's check ${id ? `${id} ` : ''}is not answered: ${excerpt(text)}`,
      hint: 'Add a [pass], [fail] or [waived] line for it.',
    })),
    ...swapped.map(([answer, check]) => ({
      at: answer.span,
      message: `This ran ${asCode(excerpt(answer.command ?? '', 100))}, and the spec asks for ${asCode(excerpt(check.command ?? '', 100))}.`,
      hint: "Run the spec's command, or change the spec first.",
    })),
  ];
}

export const packetMatchesSpec = defineRule({
  name: 'packet-matches-spec',
  summary: 'A packet whose spec is missing, misquoted, or not answered check for check.',
  description: `Work drifts towards what was easy to do. A packet quotes its spec's contract as written, and answers each
check with the spec's own command, so a softer outcome or an easier command shows.

Answers are matched by ID, then by command, then by wording. A check may also be answered under NOT verified.
A packet that reached the default branch is not held to later edits of its spec.`,
  levels: { recommended: 'error', doctrine: 'error' },
  kinds: ['report', 'spec'],
  check({ document, project, strict, report }) {
    for (const packet of evidenceOf(document)) {
      const spec = specAnsweredBy(packet, project);
      const named = packet.fields.Spec;
      const isAnswer = spec?.format === 'contract' && packet.form === 'packet';
      const problems = isAnswer ? [...misquotes(packet, spec), ...unanswered(packet, spec)] : [];
      if (problems.length > 0 && !isOutlivedBySpec(packet, project)) problems.forEach(report);
      if (spec || !named || isUnwritten(named.text)) continue;
      const path = packet.spec ?? '';
      // A spec may be a folder, or live in a tracker.
      if (
        project.workspace.realPath(path || '\0') !== undefined ||
        (!strict && (isNone(named.text) || named.text.includes('://')))
      )
        continue;
      const neighbours = project.workspace.list(folderOf(path)).map((name) => joinPath(folderOf(path), name));
      report({
        at: named.span,
        message: `There is no spec at ${excerpt(path || named.text, 200)}.${didYouMean(path, neighbours)}`,
        hint: "Give the spec's path from the repository's root.",
        mild: isOutlivedBySpec(packet, project),
      });
    }
  },
  examples: [
    {
      title: 'A softer outcome, an easier command and a check left out',
      files: {
        'docs/packets/split.md': samplePacket(
          '- [pass] AC-1: `make test-fast` → `2 passed`',
          'none',
          '- **Outcome:** Shares nearly add up.\n',
        ),
        'docs/specs/split.md': sampleSpec('- AC-1: `make test` passes\n- AC-2: `./split 10 0` exits 2'),
      },
      findings: [
        { text: 'Shares nearly add up.' },
        { text: '## Checks' },
        { text: '[pass] AC-1: `make test-fast` → `2 passed`' },
      ],
    },
    {
      title: 'A spec that is not there',
      files: { 'docs/packets/split.md': samplePacket('- [pass] `make test` → `6 passed`') },
      findings: [{ text: 'docs/specs/split.md' }],
    },
    {
      title: 'Each check answered, the manual one as a gap',
      files: {
        'docs/packets/split.md': samplePacket('- [pass] `make test` → `6 passed`', '- The printed slip'),
        'docs/specs/split.md': sampleSpec(
          '- `make test` passes\n- Manual: the slip is legible (needs a printer)',
        ),
      },
      findings: [],
    },
  ],
});
