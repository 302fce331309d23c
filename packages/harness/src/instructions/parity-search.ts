// Finds the files that may hold a parity marker. Any file may, and reading them all is git's longest task in most lints.
import { oncePer } from '@tackroom/repo/memo';
import { splitNul, unlessMissing } from '@tackroom/repo/workspace/git';
import { INDEX } from '@tackroom/repo/workspace/snapshot';
import type { Workspace } from '@tackroom/repo/workspace/workspace';
import { historyOf } from '../history/history.ts';
import { uncommittedDiffOf } from '../history/uncommitted.ts';

const GREP =
  '--literal-pathspecs grep -z -l -I -i -F --no-color --no-full-name --no-recurse-submodules -e parity:'.split(
    ' ',
  );
const QUESTION = 'parity markers';
/** More would not fit on a command line everywhere. */
const MOST_PATHS = 100;
/** An edit to one of these changes which other files git reads. */
const STEERS_GIT = /(?:^|\/)\.git(?:ignore|attributes)$/;

/** The files on the disk that may differ from the newest commit. Nothing, if they are too many to be of use. */
function editedFiles(workspace: Workspace): string[] | undefined {
  const diff = uncommittedDiffOf(workspace);
  if (diff === undefined || !workspace.unwatchedFiles) return undefined;
  const paths = splitNul(diff)
    .filter((field) => !/^:\d{6} /.test(field))
    .concat(workspace.unwatchedFiles());
  return paths.length > MOST_PATHS || paths.some((path) => STEERS_GIT.test(path)) ? undefined : paths;
}

interface Search {
  /** Git's arguments. None, if no file can hold a marker. */
  args: string[] | undefined;
  keep?: (found: readonly string[]) => void;
}

/** After one whole search at a commit, only the files that it found and those edited then or now need be read. */
const searchOf = oncePer((workspace: Workspace): Search => {
  const { snapshot } = workspace;
  const args = [
    ...GREP,
    snapshot === undefined ? '--untracked' : snapshot === INDEX ? '--cached' : snapshot,
    '--',
  ];
  const history = snapshot === undefined ? historyOf(workspace) : undefined;
  const edited = history && editedFiles(workspace);
  if (!edited) return { args };
  const stamp = `${history.tip} ${history.git.localRules()}`;
  const kept = history.recall(QUESTION, stamp);
  if (kept === undefined)
    return {
      args,
      keep: (found) => history.keep(QUESTION, stamp, JSON.stringify([...found, ...edited])),
    };
  const paths = [...new Set<string>([...JSON.parse(kept), ...edited])];
  if (paths.length > MOST_PATHS) return { args };
  return { args: paths.length > 0 ? [...args, ...paths] : undefined };
});

/** Starts the search of `filesWithMarkers` in the background. */
export function searchMarkersAhead(workspace: Workspace): Promise<void> | undefined {
  const args = workspace.git && searchOf(workspace).args;
  return args && workspace.git?.askAhead(args);
}

export function filesWithMarkers(workspace: Workspace): string[] {
  const { git, snapshot } = workspace;
  const { args, keep } = searchOf(workspace);
  const found = git && unlessMissing(() => (args ? splitNul(git.search(args)) : []));
  if (!found) return workspace.files().filter((path) => /parity:/i.test(workspace.read(path).text ?? ''));
  keep?.(found);
  // Git puts a commit's name before each path.
  return snapshot === undefined || snapshot === INDEX
    ? found
    : found.map((path) => path.slice(snapshot.length + 1));
}
