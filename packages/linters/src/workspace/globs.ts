import picomatch from 'picomatch';
import { CannotRun } from '../cannot-run.ts';

/** Compiling a glob takes more than linear time. */
const LONGEST_GLOB = 2000;
const MOST_GROUPS = 200;

/** Matches paths from the root against globs. A glob that names a folder covers all that is in it. */
export function globMatcher(globs: string | readonly string[]): (path: string) => boolean {
  const all = [globs].flat().map((glob) => glob.replace(/^(!?)\.?\//, '$1').replace(/\/$/, ''));
  const tooLong = all.find(({ length }) => length > LONGEST_GLOB);
  if (tooLong)
    throw new CannotRun(
      `The glob that starts ${JSON.stringify(tooLong.slice(0, 30))} is over the limit of ${LONGEST_GLOB} characters.`,
    );
  const tooInvolved = all.find((glob) => glob.split('(').length - 1 > MOST_GROUPS);
  if (tooInvolved)
    throw new CannotRun(
      `The glob that starts ${JSON.stringify(tooInvolved.slice(0, 30))} is over the limit of ${MOST_GROUPS} opening brackets.`,
    );
  // Brackets are also plain parts of names, as in `app/(shop)/[id]`, so each glob counts both ways.
  const spellings = (glob: string) => new Set([glob, glob.replace(/[()[\]]/g, '\\$&')]);
  const withContents = (list: string[]) =>
    list.filter(Boolean).flatMap((glob) => [...spellings(glob)].flatMap((each) => [each, `${each}/**`]));
  const wanted = withContents(all.filter((glob) => !glob.startsWith('!')));
  const ignore = withContents(all.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1)));
  if (wanted.length === 0) return () => false;
  const matches = picomatch(wanted, { dot: true, ignore });
  return (path) => matches(path);
}
