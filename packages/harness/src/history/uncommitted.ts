import { oncePer } from '@tackroom/repo/memo';
import { INDEX } from '@tackroom/repo/workspace/snapshot';
import type { Workspace } from '@tackroom/repo/workspace/workspace';
import { historyOf } from './history.ts';
import { entriesIn, type Move, movesIn } from './log.ts';
import { listUncommitted } from './questions.ts';

/** What the index or the working tree has changed since the newest commit, as a `RAW_DIFF`. Nothing, if git cannot say. */
export const uncommittedDiffOf = oncePer((workspace: Workspace): string | undefined => {
  const { snapshot } = workspace;
  const history = historyOf(workspace);
  if (!history || (snapshot ?? INDEX) !== INDEX) return undefined;
  const diff = (renames?: string) => history.git.attempt(listUncommitted(snapshot === INDEX, renames));
  return diff() ?? diff('-M100%');
});

/** The files that the index or the working tree has taken away since the newest commit. Nothing, if it has changed none at all. */
export const uncommittedOf = oncePer((workspace: Workspace): Move[] | undefined => {
  const raw = uncommittedDiffOf(workspace);
  return raw ? movesIn(entriesIn(raw).get('') ?? '') : undefined;
});
