import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { CannotRun } from '@tackroom/linters/cannot-run';
import { changedPaths, commitOf, defaultBranchRefs, resolveBase } from '@tackroom/linters/workspace/base';
import { type Git, splitNul } from '@tackroom/linters/workspace/git';
import { byPath } from '@tackroom/linters/workspace/paths';
import { INDEX, requireGit, snapshotWorkspace } from '@tackroom/linters/workspace/snapshot';
import type { Workspace } from '@tackroom/linters/workspace/workspace';

export interface ChangeOptions {
  /** What `--base` named. */
  base?: string | undefined;
  /** Read the index, and not the working copy. */
  staged?: boolean | undefined;
  /** Read this commit against its first parent, whatever the other options say. */
  commit?: string | undefined;
}

export interface Change {
  git: Git;
  /** Absent when there is no earlier commit. */
  base: string | undefined;
  /** The last commit of the change, before whatever is not committed. */
  head: string;
  /** The files as the change leaves them. */
  after: Workspace;
  /** What differs from the base, deleted files included. */
  paths: string[];
}

/** With no fork point the base falls back to HEAD, and a branch's commits would pass unread. */
export function requireHistory(git: Git): void {
  const refs = defaultBranchRefs(git);
  // Looking first spares a process on most runs.
  if (refs.length > 0 && !existsSync(join(git.top, '.git/shallow'))) return;
  if (git.attempt(['rev-parse', '--is-shallow-repository'])?.trim() !== 'true') return;
  if (refs.length > 0 && git.attempt(['merge-base', 'HEAD', ...refs])) return;
  throw new CannotRun(
    'This shallow clone does not reach the default branch, so there is no base to compare with. Run `git fetch --unshallow` (in GitHub Actions, `fetch-depth: 0`), or pass --base.',
  );
}

export function readChange(disk: Workspace, { base: named, staged = false, commit }: ChangeOptions): Change {
  const git = requireGit(disk, 'The gate');
  if (commit !== undefined) {
    const base = commitOf(git, `${commit}^`);
    const after = snapshotWorkspace(disk, commit);
    const diff = ['diff', '-z', '--name-only', '--relative', '--no-renames'];
    const paths = base ? splitNul(git.run([...diff, base, commit, '--'])) : [...after.files()];
    return { git, base, head: commit, after, paths };
  }
  const base = resolveBase(git, named);
  // A nested checkout is listed as its folder.
  const paths = [...new Set(changedPaths(git, base, staged))].filter((path) => !path.endsWith('/'));

  return {
    git,
    base,
    head: 'HEAD',
    after: staged ? snapshotWorkspace(disk, INDEX) : disk,
    paths: paths.sort(byPath),
  };
}
