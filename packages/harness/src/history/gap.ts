import { unlessMissing } from '@tackroom/repo/workspace/git';
import type { Workspace } from '@tackroom/repo/workspace/workspace';
import { historyOf } from './history.ts';
import { logOf } from './log.ts';

/** Why the checks that need history could find less here than in a whole clone, as a sentence. Nothing, if they could not. */
export function historyGapOf(workspace: Workspace): string | undefined {
  const { git } = workspace;
  const missed = 'so names and paths that the code has lost may be missed';
  if (!git) return `History was not available outside git, ${missed}.`;
  if (git.isShallow())
    return `History was not available in this shallow clone, ${missed}. \`git fetch --unshallow\` gets it.`;
  if (git.isPartial()) return `History was not all available in this partial clone, ${missed}.`;
  const history = historyOf(workspace);
  if (history && logOf(history).isKnown) return undefined;
  const cause = unlessMissing(() => git.run(['--version'])) ? 'git shows no commit' : 'git is not on PATH';
  return `History was not available, as ${cause}, ${missed}.`;
}
