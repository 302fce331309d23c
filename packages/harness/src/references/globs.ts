// Patterns such as `src/jobs/*.js` and `.tpl.php`, which name a sort of file that the repository may no longer have.
import type { Span } from '@tackroom/schemas/common';
import { matchesFrom } from '@tackroom/repo/text/patterns';
import { globMatcher } from '@tackroom/repo/workspace/globs';
import { type Departure, departuresOf } from '../history/departures.ts';
import { wasWrittenBefore } from '../history/written.ts';
import { blockAt } from '../markdown/outline.ts';
import type { Document } from '../project/document.ts';
import { contextAt } from '../prose/context.ts';
import { isSaidToBeGone, NEVER_A_FACT } from './doubts.ts';
import { isAboutThisRepository, isNote } from './guidance.ts';
import { isThere } from './lookup.ts';
import { hasFileEnding } from './path-mentions.ts';

const PATTERN = /`((?=[\w./-]*\*)[\w./*-]{4,100}|\.\w+\.\w+)`/y;
/** With no word but the ending, as in `*.js`, it speaks of such files wherever they may turn up. */
const ANY_OF_A_TYPE = /^[^A-Za-z]*\.\w+$/;
/** One file that came and went shows no sort of file. */
const FEWEST_FILES = 2;

export interface EmptiedGlob {
  at: Span;
  glob: string;
  /** How the last file that it matched left. */
  departure: Departure;
}

/** The patterns of a document that matched files when they were written, and match none now. */
export function emptiedGlobsOf(document: Document): EmptiedGlob[] {
  const { workspace } = document.project;
  if (!isAboutThisRepository(document) || isNote(document)) return [];
  return matchesFrom(document.text, '`', PATTERN).flatMap(({ 1: glob = '', index }) => {
    const ending = glob.slice(glob.lastIndexOf('*') + 1);
    // Plans, changesets and notes come and go.
    if (ANY_OF_A_TYPE.test(glob) || ending.endsWith('.md') || !hasFileEnding(`a${ending}`)) return [];
    const departures = departuresOf(workspace);
    const alike = departures.files.filter((path) => path.endsWith(ending));
    if (alike.length < FEWEST_FILES) return [];
    const matches = globMatcher([`**/${glob === ending ? '*' : ''}${glob.replace(/^\.?\//, '')}`]);
    const left = alike.filter((path) => matches(path));
    const departure = left.length >= FEWEST_FILES ? departures.of(left[0]!) : undefined;
    const isStillHere = (path: string) => path.endsWith(ending) && matches(path) && isThere(workspace, path);
    if (!departure || workspace.files().some(isStillHere)) return [];
    const at = { start: index + 1, end: index + 1 + glob.length };
    const isRelied =
      blockAt(document, index)?.type !== 'code' &&
      wasWrittenBefore(document, index, departure.commit) &&
      !isSaidToBeGone(document, at, departure.commit) &&
      !contextAt(document, at).has(NEVER_A_FACT);
    return isRelied ? { at, glob, departure } : [];
  });
}
