import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { oncePer } from '@tackroom/linters/memo';
import type { Workspace } from '@tackroom/linters/workspace/workspace';

/** With fewer files, a second thread is still warming up when the first is done. */
export const FILES_WORTH_THREADS = 300;
export const FILES_OF_A_LONG_RUN = 1500;

const LIKELY_HARNESS = /(?:SKILL|AGENTS|CLAUDE|(?:specs|memory|packets|\.claude)\/[^\0]{1,200})\.md\0/g;

/**
 * A guess at the number of harness files, from the paths that stand as text in git's index. It is
 * there long before git's list is, and decides only when threads start.
 */
export const likelyFilesIn = oncePer(({ git, root }: Workspace): number => {
  if (git?.top !== root) return 0;
  try {
    return readFileSync(join(git.folder(), 'index'), 'latin1').match(LIKELY_HARNESS)?.length ?? 0;
  } catch {
    return 0;
  }
});
