import { CannotRun } from '@tackroom/linters/cannot-run';
import { CLAIM_WORD } from '@tackroom/linters/claims/words';
import { counted } from '@tackroom/linters/text/words';
import { changedPaths, commitOf } from '@tackroom/linters/workspace/base';
import { diskWorkspace } from '@tackroom/linters/workspace/disk';
import type { Git } from '@tackroom/linters/workspace/git';
import { findRoot } from '@tackroom/linters/workspace/root';
import type { Workspace } from '@tackroom/linters/workspace/workspace';
import type { HookCall, Verdict } from './protocol.ts';
import { markPath, readMark, type SessionMark, writeMark } from './session-mark.ts';
import { findingsText } from './wording.ts';

const MOST_COMMITS = 500;

interface Change {
  base: string | undefined;
  paths: string[];
  markFile: string;
  mark: SessionMark | undefined;
}

/** The commit before those that this session made. A pull, checkout or rebase brings in others' work, so it ends the count. */
function baseOf(git: Git, mark: SessionMark | undefined): string | undefined {
  const moves = mark && git.attempt(['reflog', 'show', `-${MOST_COMMITS}`, '--format=%H %gs', 'HEAD', '--']);
  for (const move of moves?.trim().split('\n') ?? []) {
    const [commit] = move.split(' ');
    if (commit && (commit === mark?.head || !/^\w+ commit(?: \(amend\))?:/.test(move))) return commit;
  }
  return commitOf(git, 'HEAD');
}

function changeIn(git: Git, root: string, session: string): Change {
  const markFile = markPath(git, root, session);
  const mark = readMark(markFile);
  const base = baseOf(git, mark);
  return { base, paths: changedPaths(git, base, false), markFile, mark };
}

async function claimsNote(call: HookCall, disk: Workspace, change: Change | undefined) {
  const message =
    call.message ??
    (call.transcript && (await (await import('./transcript.ts')).closingMessageIn(call.transcript)));
  if (!message || message.replaceAll('_', ' ').search(CLAIM_WORD) < 0) return undefined;
  const session = { paths: change?.paths ?? [], isWhole: change?.mark !== undefined };
  return (await import('./claims.ts')).unbackedClaims(disk, message, session);
}

async function errorsNote({ session }: HookCall, disk: Workspace, { base, markFile, mark }: Change) {
  const { errors, entries, crash } = (await import('./added-errors.ts')).addedErrors(disk, base, mark?.known);
  if (errors.length === 0 && crash) throw new CannotRun(`${crash.rule}: ${crash.message}`);
  if (errors.length === 0) return undefined;
  // Each error is raised once, so that the answers which follow are not held up by it.
  if (mark || session) writeMark(markFile, { ...(mark ?? { version: 1, head: base }), known: entries });
  return [
    `The change adds ${counted(errors.length, 'lint error')}:`,
    findingsText(errors),
    'Mend what you wrote, and check with `tackroom lint`. Tell the user of any error that has to stay.',
  ].join('\n');
}

export async function stop(call: HookCall): Promise<Verdict | undefined> {
  const disk = diskWorkspace(findRoot(call.cwd));
  const change = disk.git && changeIn(disk.git, disk.root, call.session);
  const results = await Promise.allSettled([
    claimsNote(call, disk, change),
    change?.paths.length ? errorsNote(call, disk, change) : undefined,
  ]);
  const notes = results.flatMap((result) => (result.status === 'fulfilled' && result.value) || []);
  if (notes.length > 0) return { action: 'object', text: `Tackroom: ${notes.join('\n\n')}` };
  for (const result of results) if (result.status === 'rejected') throw result.reason;
  return undefined;
}
