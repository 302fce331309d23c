import { adviceOn, recountText } from '@tackroom/harness/counts/advice';
import { isVendored } from '@tackroom/harness/clients/vendored';
import { countsOf } from '@tackroom/harness/counts/counts';
import { INSTRUCTION_KINDS } from '@tackroom/harness/instructions/instruction-rules';
import { isWorthMending, verdictOn } from '@tackroom/harness/counts/verdict';
import { defineRule } from '../engine/rule.ts';

const GROWN = '- `demos/` holds ~5 examples.\n- `demos/` holds 5+ examples.\n';

export const countsAsPointers = defineRule({
  name: 'counts-as-pointers',
  summary: 'A count in instructions that is wrong, or soon will be.',
  description: `An agent believes the number of tests, routes or lines that its instructions give, long after it has changed. Write the
command that counts, or pin the number with a \`count:\` comment so that \`count-current\` keeps it right.

Where the line says what is counted, or some count gave the number when the line was written, the finding has today's
number. Under \`recommended\` a count that still holds is left alone. So is one that cannot be recounted, if it is round
(\`~600\`), a lower bound (\`70+\`), or under ten and not of tests or files, or once its line is two weeks or ten commits
older than the newest commit. So is a phase's result, and a number of lines, or of one file's tests, that has moved by less than half. In a repository of more than ten commits, a line from before the
newest commit is reported only if its number is off by half, or a number of lines by double, or if it was still right ten commits ago. Under \`doctrine\` every count is reported.

Trees and command comments in fences are read too. Limits, versions, durations, dated or past figures, examples, and a
short count that is followed by its list are left alone. Only English is read.`,
  levels: { recommended: 'warning', doctrine: 'error' },
  kinds: INSTRUCTION_KINDS,
  standalone: true,
  check({ document, report, strict }) {
    for (const count of !strict && isVendored(document) ? [] : countsOf(document)) {
      const verdict = verdictOn(count, document);
      if (!strict && !isWorthMending(count, verdict, document)) continue;
      const claim = `"${count.text}" is ${verdict?.isOff ? 'wrong' : 'a count that will drift'}.`;
      report({
        at: count.span,
        message: verdict ? `${claim} ${recountText(verdict)}` : claim,
        hint: adviceOn(count, verdict, document),
        group: verdict?.isOff ? undefined : `${document.path} ${count.text}`,
      });
    }
  },
  examples: [
    {
      title: 'Counts in prose and in a tree',
      files: { 'AGENTS.md': 'Keep the 140-test suite green.\n\n```\nsrc/\n└── routes/   # 14 routes\n```\n' },
      findings: [{ text: '140-test' }, { text: '14 routes' }],
    },
    {
      title: 'A round figure that was true, and a lower bound that still is',
      history: [
        {
          'AGENTS.md': GROWN,
          'demos/a/main.js': '',
          'demos/b/main.js': '',
          'demos/c/main.js': '',
          'demos/d/main.js': '',
          'demos/e/main.js': '',
        },
      ],
      files: {
        'AGENTS.md': GROWN,
        ...Object.fromEntries([...'abcdefghij'].map((name) => [`demos/${name}/main.js`, ''])),
      },
      findings: [{ text: '~5 examples' }],
    },
    {
      title: 'A limit, a version, a past figure and a pinned count',
      files: {
        'AGENTS.md': `- Keep a module under 400 lines.
- Node 22 modules only.
- The parser was 4,000 lines before the split.
- The API has 2 routes <!-- count: files routes/*.js -->.
`,
        'routes/pay.js': '',
        'routes/refund.js': '',
      },
      findings: [],
    },
  ],
});
