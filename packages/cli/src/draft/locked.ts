import { join, relative } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { CannotRun, codeOf } from '@tackroom/linters/cannot-run';
import { openProject } from '@tackroom/linters/open-project';
import type { Project } from '@tackroom/linters/project';
import { ignoredAmong } from '@tackroom/linters/workspace/base';
import { findRoot } from '@tackroom/linters/workspace/root';
import { lock } from 'proper-lockfile';
import { printable } from '../reporters/terminal.ts';
import { Draft } from './draft.ts';

// Longer than any run, since a busy process cannot renew its lock.
const STALE_MS = 30_000;

/** The lock is an empty folder, which git never lists. The library's own retries would wait on any error. */
async function acquire(root: string): Promise<() => Promise<void>> {
  const lockfilePath = join(root, '.tackroom.lock');
  for (const deadline = Date.now() + 4 * STALE_MS; Date.now() < deadline; await setTimeout(50)) {
    try {
      return await lock(root, { lockfilePath, stale: STALE_MS });
    } catch (error) {
      if (codeOf(error) !== 'ELOCKED') throw error;
    }
  }
  throw new CannotRun(`Another Tackroom has held ${lockfilePath} for two minutes. Nothing was written.`);
}

/** Reads the project and saves a change to it, with no other `new` or `log` in between. Prints each path that changed. */
export async function changeProject(change: (project: Project, draft: Draft) => void): Promise<void> {
  const root = findRoot();
  const draft = new Draft(root);
  let project: Project;
  const release = await acquire(root);
  try {
    project = openProject();
    change(project, draft);
    draft.save();
  } finally {
    await release();
  }
  const paths = draft.changes().map(({ path }) => path);
  for (const path of paths) process.stdout.write(`${printable(relative('.', join(root, path)))}\n`);
  for (const path of ignoredAmong(project.workspace, paths))
    process.stderr.write(`tackroom: git ignores ${printable(path)}, so it is linted only when named.\n`);
}
