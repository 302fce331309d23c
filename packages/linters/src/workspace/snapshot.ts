import { CannotRun } from '../cannot-run.ts';
import { type Git, splitNul } from './git.ts';
import { listedFiles } from './listed.ts';
import { decode, type Workspace } from './workspace.ts';

export const INDEX = 'index';

const LINK_MODE = '120000';
const OBJECT_ID = /[0-9a-f]{40,}/;

export function requireGit(workspace: Workspace, purpose: string): Git {
  if (!workspace.git)
    throw new CannotRun(`${purpose} needs a git repository, and ${workspace.root} is not in one.`);
  return workspace.git;
}

/** The files as git holds them: in the `INDEX`, or in a commit. */
export function snapshotWorkspace(disk: Workspace, snapshot: string): Workspace {
  const git = requireGit(disk, snapshot === INDEX ? '--staged' : 'Reading a commit');
  const listed = git.run(
    snapshot === INDEX ? ['ls-files', '-z', '--stage'] : ['ls-tree', '-z', '-r', snapshot],
  );
  // An entry is a mode, an ID and more, then a tab and the path. Only the few that are read need their ID.
  const entries = new Map<string, string>();
  const links = new Set<string>();
  for (const entry of splitNul(listed)) {
    const path = entry.slice(entry.indexOf('\t') + 1);
    entries.set(path, entry);
    if (entry.startsWith(LINK_MODE)) links.add(path);
  }
  const idOf = (path: string) => OBJECT_ID.exec(entries.get(path) ?? '')?.[0];

  const contents = new Map<string, Buffer>();
  function prefetch(paths: Iterable<string>): void {
    const wanted = [...paths].flatMap((path) => idOf(path) ?? []).filter((id) => !contents.has(id));
    for (const [id, bytes] of git.blobs(wanted)) contents.set(id, bytes);
  }
  function bytesOf(path: string): Buffer | undefined {
    prefetch([path]);
    return contents.get(idOf(path) ?? '');
  }
  prefetch(links);

  const files = listedFiles({
    paths: entries,
    linkTarget: (path) => (links.has(path) ? bytesOf(path)?.toString() : undefined),
    read(path) {
      const bytes = bytesOf(path);
      return bytes ? decode(bytes) : { failure: 'is missing from the objects that git holds' };
    },
  });
  return { root: disk.root, git, snapshot, prefetch, ...files };
}
