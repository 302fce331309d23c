import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Workspace } from './workspace.ts';

/** Git's index, in which paths usually stand whole, for answers that are there long before git's. Empty when it is of no use. */
export function indexTextOf({ git, root }: Workspace): string {
  if (git?.top !== root) return '';
  try {
    return readFileSync(join(git.folder(), 'index'), 'latin1');
  } catch {
    return '';
  }
}

/** For a short ASCII path. Only yes is certain: an entry is its length, the path and a NUL, unless git has compressed it. */
export function isSurelyTracked(workspace: Workspace, path: string): boolean {
  return indexTextOf(workspace).includes(`\0${String.fromCharCode(path.length)}${path}\0`);
}
