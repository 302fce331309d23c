import { ms, peakMegabytes, printTable, sideBySide, tackroom, times } from './measure.ts';
import { harnessOf, instructionsOf, lessonOf, PROGRAM, withHistory } from './samples.ts';

function* lessonsAdded(entries: number, commits: number) {
  let text = '';
  for (let commit = 1, id = 1; commit <= commits; commit++) {
    for (; id <= (entries * commit) / commits; id++) text += lessonOf(id);
    yield { 'docs/lessons.md': text };
  }
}

const WORKLOADS = {
  '1,000 → 10,000 harness files': (scale) => [harnessOf(1000 * scale)],
  'One file of 190 KB → 1.9 MB': (scale) => [{ ...PROGRAM, 'AGENTS.md': instructionsOf(1, 290 * scale) }],
  '500 lessons in 200 commits → 5,000 in 2,000': (scale) => lessonsAdded(500 * scale, 200 * scale),
};

const rows = Object.entries(WORKLOADS).map(([name, commitsAt]) => {
  const calls = [1, 10].map((scale) => ({
    name,
    argv: tackroom('lint', '--preset', 'doctrine'),
    cwd: withHistory(commitsAt(scale)).root,
  }));
  const [small, large] = sideBySide(calls, 3);
  return [name, ms(small), ms(large), times(large / small), `${peakMegabytes(calls[1])} MB`];
});
printTable('Ten times the input', ['Lint', 'Small', 'Large', 'Growth', 'Peak memory'], rows);
