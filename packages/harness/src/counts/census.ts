// Counts things in a commit, through git, so that a figure can be held to the day on which it was written.
import { splitNul } from '@tackroom/repo/workspace/git';
import { globMatcher } from '@tackroom/repo/workspace/globs';
import { folderOf } from '@tackroom/repo/workspace/paths';
import { cachedBy, oncePer } from '@tackroom/repo/memo';
import type { History } from '../history/history.ts';

/** One way to count what a number may be of. `folders` counts the folders, one level down, in which the globs match a file. */
export interface Tally {
  unit: 'files' | 'folders' | 'lines' | 'tests';
  globs: string[];
  /** For `folders`, the folder that holds them. For a message, where the things are. */
  place: string;
}

/** A line that starts a test in JavaScript, Python, Go, Rust, Ruby, PHP, or on the JVM. */
const TEST_START = String.raw`^[[:space:]]*((it|test)(\.[a-zA-Z]+)*[( ]+['"${'`'}]|(async )?def test_|func Test[A-Z_]|#\[([a-z_]+::)?test|@Test|(public )?function test)`;

export function countAmong(
  { unit, globs, place }: Tally,
  weights: ReadonlyMap<string, number> | readonly string[],
): number {
  const matches = globMatcher(globs);
  if ('get' in weights)
    return [...weights].reduce((sum, [path, weight]) => sum + (matches(path) ? weight : 0), 0);
  const files = weights.filter((path) => matches(path));
  if (unit !== 'folders') return files.length;
  const from = place === '.' ? 0 : place.length + 1;
  return new Set(files.flatMap((path) => (folderOf(path) === place ? [] : path.slice(from).split('/', 1))))
    .size;
}

const tablesOf = oncePer(({ git }: History) =>
  cachedBy((question) => {
    const [commit = '', unit] = question.split(' ');
    if (unit !== 'lines' && unit !== 'tests') {
      const listed = git.attempt(['ls-tree', '-r', '-z', commit]);
      if (listed === undefined) return undefined;
      // A submodule is listed as a commit, and a file as a blob.
      return splitNul(listed).flatMap((row) => /^\d+ blob \w+\t(.*)/s.exec(row)?.[1] ?? []);
    }
    const pattern = unit === 'tests' ? TEST_START : '^';
    const search = (syntax: string) =>
      git.attempt(['grep', '-z', '-I', '-c', syntax, '--no-color', '--no-full-name', '-e', pattern, commit]);
    // PCRE is several times quicker, and git may be built without it.
    const found = search('-P') ?? search('-E');
    const rows = found?.split('\n').map((row) => row.slice(commit.length + 1).split('\0'));
    return rows && new Map(rows.map(([path = '', count]) => [path, Number(count ?? 0)]));
  }),
);

/** What each tally comes to in a commit. Nothing, where git cannot say. */
export function countsAt(
  history: History,
  commit: string,
  tallies: readonly Tally[],
): (number | undefined)[] {
  const keys = tallies.map((tally) => JSON.stringify([commit, tally]));
  const answerFor = history.answers<number | undefined>('tallies', '', keys, () => {
    const counts = tallies.map((tally) => {
      const table = tablesOf(history)(`${commit} ${tally.unit === 'folders' ? 'files' : tally.unit}`);
      return table && countAmong(tally, table);
    });
    return new Map(keys.map((key, at) => [key, counts[at]]));
  });
  return keys.map(answerFor);
}
