// What is not committed yet may take a name away, or bring one in.
import { oncePer } from '@tackroom/repo/memo';
import type { Workspace } from '@tackroom/repo/workspace/workspace';
import { NOT_CODE } from '../history/code-search.ts';
import { type History, historyOf } from '../history/history.ts';
import { sinceHead } from '../history/questions.ts';
import { uncommittedOf } from '../history/uncommitted.ts';
import { hunksIn, PLAIN_PATCH } from './removals.ts';
import { absentAmong, absentInCommit } from './search.ts';

const patchOf = oncePer((workspace: Workspace) =>
  historyOf(workspace)?.git.attempt([
    'diff-index',
    ...PLAIN_PATCH,
    ...sinceHead(workspace.snapshot !== undefined),
    '.',
    ...NOT_CODE,
  ]),
);

/** What the index or the working tree has changed in the code since the newest commit. */
export const editsOf = oncePer((workspace: Workspace) => {
  const hunks = hunksIn((uncommittedOf(workspace) && patchOf(workspace)) ?? '');
  const removedWords = new Set(hunks.flatMap(({ removed }) => removed.join('\n').match(/\w{4,}/g) ?? []));
  return { hunks, removedWords };
});

const hasUncommittedCode = oncePer((workspace: Workspace) => {
  if (editsOf(workspace).hunks.length > 0) return true;
  if (workspace.unwatchedFiles?.().length === 0) return false;
  const untracked = ['ls-files', '--others', '--exclude-standard', '--', '.', ...NOT_CODE];
  return workspace.snapshot === undefined && historyOf(workspace)?.git.attempt(untracked) !== '';
});

/** Which keys the files lack as they are now. They are searched again only if they differ from the newest commit. */
export function absentToday(history: History, workspace: Workspace, keys: readonly string[]) {
  if (!hasUncommittedCode(workspace)) return absentInCommit(history, keys);
  const absent = absentAmong(history, keys, workspace.snapshot ? '--cached' : '--untracked');
  return (key: string) => absent?.has(key);
}
