import { type LeftBehind, leftBehindIn } from '@tackroom/harness/copies/left-behind';
import { gistOf, WHOLE } from '@tackroom/harness/copies/parts';
import { culpritOf } from '@tackroom/harness/history/departures';
import { excerpt } from '@tackroom/harness/markdown/inline';
import { outlineOf, titleSpanOf } from '@tackroom/harness/markdown/outline';
import type { Document } from '@tackroom/harness/project/document';
import { spanOf } from '@tackroom/repo/text/positions';
import { counted, listed } from '@tackroom/repo/text/words';
import { defineRule } from '../engine/rule.ts';

/** The first line that the twin no longer has, else the part's heading. */
function placeOf(document: Document, { title, dropped: [line] }: LeftBehind) {
  const { text, lines } = document;
  const index = text.split(/\r\n?|\n/).findIndex((each) => gistOf(each) === line);
  if (index >= 0) return lines.spanOf(index + 1);
  const heading = outlineOf(document).headings.find(({ start, end }) =>
    text.slice(start, end).endsWith(title),
  );
  return heading && title !== WHOLE ? spanOf(heading) : titleSpanOf(document);
}

const rulesWith = (rounding: string) => `# Money

- Keep every sum in whole cents.
- ${rounding}
- Give the odd cent to the payer.
- Print a sum with its currency.
`;
const [OLD, NEW] = [rulesWith('Round each share by itself.'), rulesWith('Round only the total.')];

export const copiesCurrent = defineRule({
  name: 'copies-current',
  summary: 'A copy of some instructions that was left behind when its twin changed.',
  description: `Each client reads its own copy, so after an edit to one of them, agents follow different rules.

Two files, or two sections under one title, are twins if they serve the same folder and history shows that nine lines in
ten were the same. Skills and subagents must also share a name. The one that has not changed since is reported.

Left alone: front matter, lines that name a client or its way to call a tool, a title that a file has twice, copies that
have both changed and, under \`recommended\`, blocks that a tool generates. The rule runs when a folder or a
change is linted, and finds nothing without history. Where two files differ on purpose, turn it off for them.`,
  findsDrift: true,
  levels: { recommended: 'warning', doctrine: 'error' },
  kinds: [],
  check() {},
  checkProject({ project, strict, report }) {
    for (const copy of leftBehindIn(project, strict)) {
      const { path, twin, title, gained, dropped } = copy;
      const changes = [
        ...(gained.length > 0
          ? [`gained ${counted(gained.length, 'line')}, such as "${excerpt(gained[0]!)}"`]
          : []),
        ...(dropped.length > 0 ? [`lost ${counted(dropped.length, 'line')} that this copy still has`] : []),
      ];
      report(path, {
        at: placeOf(project.document(path), copy),
        message: `${title === WHOLE ? 'This file' : `The section "${excerpt(title)}"`} was the same as in ${twin}, which has changed without it.`,
        hint: `${culpritOf(copy)} was the first to part them. That one has ${listed(changes)}. Copy the change, or keep one file and import or link to it.`,
        isDrift: true,
      });
    }
  },
  examples: [
    {
      title: 'One of two copies was changed',
      history: [{ 'AGENTS.md': OLD, 'GEMINI.md': OLD }],
      files: { 'GEMINI.md': OLD, 'AGENTS.md': NEW },
      findings: [{ text: '- Round each share by itself.' }],
    },
    {
      title: 'Two files that differed from the start',
      history: [{ 'AGENTS.md': NEW, 'GEMINI.md': OLD }],
      files: { 'GEMINI.md': OLD, 'AGENTS.md': `${NEW}- Refuse a sum below zero.\n` },
      findings: [],
    },
  ],
});
