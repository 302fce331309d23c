import { posix } from 'node:path';
import { cachedBy, oncePer } from '../memo.ts';
import { folderOf, isWithin, leavesRoot, nameOf } from '../workspace/paths.ts';
import type { Workspace } from '../workspace/workspace.ts';

const namesIn = oncePer((listing: readonly string[]) => new Set(listing));

/** The longest start of each path that is there. */
const foundPartOf = oncePer((workspace: Workspace) => {
  const foundPart: (path: string) => string = cachedBy((path) => {
    if (path === '.') return path;
    const folder = folderOf(path);
    const above = foundPart(folder);
    return above === folder && namesIn(workspace.list(folder)).has(nameOf(path)) ? path : above;
  });
  return foundPart;
});

/** Whether a path is there, spelt exactly so. What lies behind a link out of the root, or in a submodule, is taken to be. */
export function isThere(workspace: Workspace, path: string): boolean {
  const found = foundPartOf(workspace)(path);
  return found === path || isUnseen(workspace, found, path);
}

const submodulesOf = oncePer((workspace: Workspace) =>
  Array.from((workspace.read('.gitmodules').text ?? '').matchAll(/^[ \t]*path *= *(\S.*)/gm), ([, path]) =>
    path?.trim(),
  ),
);

function isUnseen(workspace: Workspace, lastFound: string, path: string): boolean {
  if (submodulesOf(workspace).some((submodule) => submodule && isWithin(submodule, path))) return true;
  return leavesRoot(workspace.realPath(lastFound) ?? '');
}

/** Paths by their last name, for asking which of them end a certain way. */
export class Endings {
  readonly #byName = new Map<string, string[]>();

  constructor(paths: Iterable<string>) {
    for (const path of paths) {
      const named = this.#byName.get(nameOf(path));
      if (named) named.push(path);
      else this.#byName.set(nameOf(path), [path]);
    }
  }

  with(ending: string): string[] {
    return (this.#byName.get(nameOf(ending)) ?? []).filter((path) => `/${path}`.endsWith(`/${ending}`));
  }
}

const endingsOf = oncePer((workspace: Workspace) => {
  const paths = new Set<string>();
  for (const file of workspace.files()) {
    for (let path = file; path !== '.' && !paths.has(path); path = folderOf(path)) paths.add(path);
  }
  return new Endings(paths);
});

/** The files and folders, anywhere, whose path ends so. This lists the repository. */
export function pathsEndingWith(workspace: Workspace, ending: string): string[] {
  return endingsOf(workspace)
    .with(ending)
    .filter((path) => isThere(workspace, path));
}

/** Whether git lists a path that is not on the disk, as after a deletion that is not yet staged. */
export function isListed(workspace: Workspace, path: string): boolean {
  return endingsOf(workspace).with(path).includes(path);
}

export function pathFrom(folder: string, path: string): string {
  return posix.relative(`/${folder}`, `/${path}`) || '.';
}
