import picomatch from 'picomatch';
import { CannotRun } from '../cannot-run.ts';
import { once } from '../memo.ts';

/** Compiling a glob takes more than linear time. */
const LONGEST_GLOB = 2000;
const MOST_GROUPS = 200;

function refuseOver(
  globs: readonly string[],
  limit: number,
  unit: string,
  countIn: (glob: string) => number,
): void {
  const past = globs.find((glob) => countIn(glob) > limit);
  if (past)
    throw new CannotRun(
      `The glob that starts ${JSON.stringify(past.slice(0, 30))} is over the limit of ${limit} ${unit}.`,
    );
}

type Matcher = (path: string) => boolean;

/** Some text that every match of a glob holds. Empty, where the glob is not plain enough to tell. */
function fixedPartsOf(glob: string): string[] {
  const plain = glob.replace(/\{[\w.*,-]*\}/g, '*');
  return /^[\w.*/-]*$/.test(plain) ? (plain.match(/\.?\w[\w.-]*/g) ?? []) : [];
}

/** Compiling a glob is slow, so it waits for a path that may match. */
function matcherOf(glob: string): Matcher {
  const parts = fixedPartsOf(glob);
  const compiled = once(() => {
    // Brackets are also plain parts of names, as in `app/(shop)/[id]`, so each glob counts both ways.
    const spellings = new Set([glob, glob.replace(/[()[\]]/g, '\\$&')]);
    return picomatch(
      [...spellings].flatMap((each) => [each, `${each}/**`]),
      { dot: true },
    );
  });
  return (path) => parts.every((part) => path.includes(part)) && compiled()(path);
}

/** Matches paths from the root against globs. A glob that names a folder covers all that is in it. */
export function globMatcher(globs: string | readonly string[]): Matcher {
  const all = [globs].flat().map((glob) => glob.replace(/^(!?)\.?\//, '$1').replace(/\/$/, ''));
  refuseOver(all, LONGEST_GLOB, 'characters', ({ length }) => length);
  refuseOver(all, MOST_GROUPS, 'opening brackets', (glob) => glob.split('(').length - 1);
  const [wanted, unwanted] = [
    all.filter((glob) => !glob.startsWith('!')),
    all.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1)),
  ].map((list) => list.filter(Boolean).map(matcherOf)) as [Matcher[], Matcher[]];
  return (path) => wanted.some((matches) => matches(path)) && !unwanted.some((matches) => matches(path));
}
