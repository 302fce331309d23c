import { oncePer } from '@tackroom/repo/memo';
import { globMatcher } from '@tackroom/repo/workspace/globs';
import { folderOf, foldersAbove, joinPath, nameOf } from '@tackroom/repo/workspace/paths';
import type { Workspace } from '@tackroom/repo/workspace/workspace';
import { jsonAt } from '../config/json-at.ts';
import { isSkipped } from '../discovery/kinds.ts';

/** The package managers that stand in for each other, and their lock files. */
const RIVALS: readonly Record<string, readonly string[]>[] = [
  {
    npm: ['package-lock.json', 'npm-shrinkwrap.json'],
    pnpm: ['pnpm-lock.yaml'],
    yarn: ['yarn.lock'],
    bun: ['bun.lock', 'bun.lockb'],
  },
  { uv: ['uv.lock'], poetry: ['poetry.lock'], pdm: ['pdm.lock'], pipenv: ['Pipfile.lock'] },
];

export const PACKAGE_MANAGERS = RIVALS.flatMap(Object.keys);

const LOCK_FILE = /\.lockb?$|-lock\.\w+$|shrinkwrap\.json$/;

/** Only those that git tracks or would track: an ignored one is someone's stray. */
const lockFilesOf = oncePer((workspace: Workspace) =>
  workspace.files().filter((path) => LOCK_FILE.test(path) && !isSkipped(path) && workspace.typeOf(path)),
);

/** Whether a folder holds a package that the workspace around a lock file leaves out. */
function isLeftOut(workspace: Workspace, folder: string, lockFile: string): boolean {
  const top = folderOf(lockFile);
  const own = foldersAbove(joinPath(folder, 'file')).find((above) =>
    workspace.typeOf(joinPath(above, 'package.json')),
  );
  const members: unknown = jsonAt(workspace, joinPath(top, 'package.json'))?.workspaces;
  if (own === undefined || own === top || !Array.isArray(members)) return false;
  return !globMatcher(members.map((glob) => joinPath(top, `${glob}/package.json`)))(
    joinPath(own, 'package.json'),
  );
}

/** The lock file of another package manager that governs a folder, in a repository that shows no use of this one. */
export function rivalOf(
  workspace: Workspace,
  manager: string,
  folder: string,
): { manager: string; lockFile: string } | undefined {
  const rivals = RIVALS.find((group) => Object.hasOwn(group, manager)) ?? {};
  const own = rivals[manager] ?? [];
  const folders = foldersAbove(joinPath(folder, 'file'));
  const locks = folders
    .flatMap((above) =>
      Object.entries(rivals).flatMap(([other, names]) =>
        names.map((name) => ({ manager: other, lockFile: joinPath(above, name) })),
      ),
    )
    .filter(({ lockFile }) => workspace.typeOf(lockFile));
  if (locks.every((lock) => lock.manager === manager)) return undefined;
  const tracked = lockFilesOf(workspace);
  const isDeclared = folders.some((above) =>
    new RegExp(`"packageManager": *"${manager}@`).test(
      workspace.read(joinPath(above, 'package.json')).text ?? '',
    ),
  );
  if (isDeclared || tracked.some((path) => own.includes(nameOf(path)))) return undefined;
  return locks.find(({ lockFile }) => tracked.includes(lockFile) && !isLeftOut(workspace, folder, lockFile));
}
