import type { Practice } from '@tackroom/schemas/doctrine';
import { titleSpanOf } from '@tackroom/harness/markdown/outline';
import { isUnwritten } from '@tackroom/harness/fields/values';
import { calloutsOf, practicesOf } from '@tackroom/harness/doctrine/doctrine';
import { defineRule } from '../engine/rule.ts';
import { type Problem } from '@tackroom/harness/project/problem';
import { excerpt } from '@tackroom/harness/markdown/inline';
import { listed } from '@tackroom/repo/text/words';
import { nameOf } from '@tackroom/repo/workspace/paths';

const NO_CHAPTER = /^(?:\d+[-_])?(?:readme|_?index|glossary|contents|changelog)\./i;
const WANTED = {
  Verdict: 'Verdict (NEW, DUPLICATE, REJECTED or CONFLICT)',
  Reason: 'Reason',
  Source: 'Source (a citation, or `local`)',
};

const isUnfilled = (text = '') => isUnwritten(text);

function problemWith({ title, titleSpan, verdict, fields }: Practice): Problem | undefined {
  const missing = (['Verdict', 'Reason', 'Source'] as const).filter((label) =>
    label === 'Verdict' ? verdict === undefined : isUnfilled(fields[label]?.text),
  );
  if (missing.length === 0) return undefined;
  const names = missing.map((label) => (label === 'Verdict' && fields.Verdict ? 'known Verdict' : label));
  return {
    at: titleSpan,
    message: `The practice "${excerpt(title)}" has no ${listed(names, 'or')}.`,
    hint: `Write its ${listed(missing.map((label) => WANTED[label]))}.`,
  };
}

export const doctrineReceipts = defineRule({
  name: 'doctrine-receipts',
  summary: 'A chapter with no receipt and no backlog, or a practice with no verdict, reason or source.',
  description: `A chapter of doctrine either shows that it is practised, with \`> Receipt: …\`, or admits that it is not yet, with
\`> Backlog: …\`. A practice that was weighed for adoption has a Verdict, a Reason and a Source.

A README, an index or a glossary is not a chapter, and nor is a file of practices.`,
  levels: { recommended: 'off', doctrine: 'warning' },
  kinds: ['doctrine'],
  standalone: true,
  check({ document, report }) {
    const callouts = calloutsOf(document);
    const practices = practicesOf(document);
    practices.flatMap((practice) => problemWith(practice) ?? []).forEach(report);
    for (const { kind, text, labelSpan } of callouts) {
      if (kind === 'receipt' && isUnfilled(text))
        report({
          at: labelSpan,
          message: 'This receipt is not filled in.',
          hint: 'Link to what backs the claim.',
        });
    }
    if (callouts.length + practices.length > 0 || NO_CHAPTER.test(nameOf(document.path))) return;
    report({
      at: titleSpanOf(document),
      message: 'This chapter has no receipt and no backlog, so nothing shows that it is practised.',
      hint: 'Add `> Receipt:` with a link to what backs it, or `> Backlog: … (trigger: …)`.',
    });
  },
  examples: [
    {
      title: 'A bare chapter, and a practice with no source',
      files: {
        'doctrine/evals.md': '# Evals\n\nEach bug becomes a case.\n',
        'doctrine/practices.md':
          '## Judges\n\n- **Verdict:** REJECTED\n- **Reason:** Code can grade all of our cases.\n',
      },
      findings: [{ text: '# Evals' }, { text: '## Judges', path: 'doctrine/practices.md' }],
    },
    {
      title: 'A chapter with a receipt',
      files: {
        'doctrine/evals.md': '# Evals\n\nEach bug becomes a case.\n\n> Receipt: [the cases](../evals.json)\n',
        'evals.json': '[]\n',
      },
      findings: [],
    },
  ],
});
