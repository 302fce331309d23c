import { neverMadeIn } from '@tackroom/harness/references/ticked-tasks';
import { spanOf } from '@tackroom/repo/text/positions';
import { oldAmong } from '@tackroom/harness/history/age';
import { defineRule } from '../engine/rule.ts';

const TASKS =
  '# Tasks\n\n- [x] Create `src/split.ts`\n- [x] Create `src/round.ts`\n- [ ] Create `src/tip.ts`\n';

export const tasksDone = defineRule({
  name: 'tasks-done',
  summary: 'A ticked task whose file never existed.',
  description: `An agent that ticks a task without doing it leaves a spec that looks finished, and the next one builds on it.

A file is reported if a ticked task in a live spec names it, its first folder is there, and no commit ever had it.
That needs the whole history, so the rule finds nothing in a shallow clone.

Left alone: archived specs, ignored and built files, and a file that the task calls optional, an example or elsewhere.
Under \`recommended\`, so is a line that is two weeks or ten commits older than the newest commit: by then the work has moved on.`,
  levels: { recommended: 'warning', doctrine: 'error' },
  kinds: ['spec'],
  check({ document, report, strict }) {
    const mentions = neverMadeIn(document);
    const old = oldAmong(document, strict ? [] : mentions.map(({ start }) => start));
    for (const mention of mentions.filter(({ start }) => !old.has(start))) {
      report({
        at: spanOf(mention),
        message: `This task is ticked, but ${mention.written} does not exist, and no commit ever had it.`,
        hint: 'Do the task, untick it, or name the file that the work went to.',
        unlessIgnored: [mention.path],
      });
    }
  },
  examples: [
    {
      title: 'Two tasks are ticked, and one was done',
      history: [{ 'src/split.ts': '' }],
      files: { 'specs/001-split/tasks.md': TASKS, 'src/split.ts': '' },
      findings: [{ text: 'src/round.ts' }],
    },
    {
      title: 'A file that was made, and deleted later',
      history: [{ 'src/split.ts': '', 'src/round.ts': 'export {};\n' }, { 'src/split.ts': '' }],
      files: { 'specs/001-split/tasks.md': TASKS, 'src/split.ts': '' },
      findings: [],
    },
  ],
});
