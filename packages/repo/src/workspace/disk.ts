import { lstatSync, readdirSync, readFileSync, realpathSync, type Stats, statSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { codeOf } from '../cannot-run.ts';
import { cachedBy } from '../memo.ts';
import { type Git, GitMissing, openGit, splitNul } from './git.ts';
import { ABNORMAL, folderOf, joinPath, leavesRoot, nameOf } from './paths.ts';
import { narrowedOnce } from './places.ts';
import { gitTopOf } from './root.ts';
import { decode, MAX_BYTES, MISSING, OUTSIDE, type Read, TOO_LARGE, type Workspace } from './workspace.ts';

const NEVER_WALKED = new Set(['.git', 'node_modules', '.venv', '__pycache__']);

function walk(root: string, folder: string, found: string[]): string[] {
  const entries = readdirSync(join(root, folder), { withFileTypes: true });
  if (folder && entries.some(({ name }) => name === '.git')) return found;
  for (const entry of entries) {
    if (NEVER_WALKED.has(entry.name)) continue;
    if (entry.isDirectory()) walk(root, `${folder}${entry.name}/`, found);
    else found.push(folder + entry.name);
  }
  return found;
}

/** Each path comes after a letter and a space. The letter is `H` for a tracked file that git would see an edit to. */
export const LIST_FILES = ['ls-files', '-z', '-v', '--cached', '--others', '--exclude-standard'];

function listFiles(root: string, git: Git | undefined, places: readonly string[]) {
  const walked = () => {
    const files = walk(root, '', []);
    return { files, unwatched: files };
  };
  if (!git) return walked();
  try {
    const listing = { files: [] as string[], unwatched: [] as string[] };
    for (const entry of splitNul(
      git.run(places.length > 0 ? [...LIST_FILES, '--', ...places] : LIST_FILES),
    )) {
      const path = entry.slice(2);
      // A nested checkout is listed as its folder, and a file with a conflict once for each side.
      if (path.endsWith('/') || (entry[0] !== 'H' && path === listing.files.at(-1))) continue;
      listing.files.push(path);
      if (entry[0] !== 'H') listing.unwatched.push(path);
    }
    return listing;
  } catch (error) {
    if (error instanceof GitMissing) return walked();
    throw error;
  }
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch (error) {
    // Each file that git knows of in there is reported when it is read.
    if (codeOf(error) === 'EACCES') return [];
    throw error;
  }
}

/** Node reads a file straight into text sooner than into bytes, which only an odd encoding calls for. */
function readFile(path: string): Read {
  const text = readFileSync(path, 'utf8');
  return /^(?:\uFEFF|[^\0]?\0)/.test(text) || text.includes('\uFFFD') ? decode(readFileSync(path)) : { text };
}

interface Entry {
  real: string;
  /** Absent outside the root, and on a `failure`. */
  stats?: Stats;
  failure?: string | undefined;
}

const NOT_THERE = new Set(['ENOENT', 'ENOTDIR', 'ELOOP', 'ENAMETOOLONG', 'ERR_INVALID_ARG_VALUE']);

/** The working copy at `root`, which must be a real path. What exists is remembered: open a new one for each run. */
export function diskWorkspace(root: string): Workspace {
  const top = gitTopOf(root);
  const git = top === undefined ? undefined : openGit(root, top);
  const prefix = root.endsWith(sep) ? root : root + sep;

  function followLink(path: string): Entry | undefined {
    const real = realpathSync.native(prefix + path);
    const inside = relative(root, real).replaceAll(sep, '/') || '.';
    return leavesRoot(inside) ? { real: inside } : { real: inside, stats: statSync(real) };
  }

  const entryAt: (path: string) => Entry | undefined = cachedBy((path) => {
    if (path === '.' || path === '') return { real: '.', stats: statSync(root) };
    if (leavesRoot(path)) return undefined;
    if (ABNORMAL.test(path)) return entryAt(joinPath('.', path));
    const folder = entryAt(folderOf(path));
    if (!folder?.stats?.isDirectory() && !folder?.failure && !leavesRoot(folder?.real ?? '.'))
      return undefined;
    const real = folder?.real === '.' ? nameOf(path) : `${folder?.real}/${nameOf(path)}`;
    try {
      const stats = lstatSync(prefix + real, { throwIfNoEntry: false });
      return stats && (stats.isSymbolicLink() || leavesRoot(real) ? followLink(real) : { real, stats });
    } catch (error) {
      // Anything else, such as a folder that may not be entered, is named when the file is read.
      return NOT_THERE.has(codeOf(error) ?? '') ? undefined : { real, failure: codeOf(error) };
    }
  });

  function typeOf(path: string): 'file' | 'folder' | undefined {
    const entry = entryAt(path);
    return !entry || leavesRoot(entry.real) ? undefined : entry.stats?.isDirectory() ? 'folder' : 'file';
  }

  const listingAt = narrowedOnce((places) => listFiles(root, git, places));

  return {
    root,
    git,
    files: (places) => listingAt(git && places).files,
    unwatchedFiles: () => listingAt().unwatched,
    list: cachedBy((folder) => (typeOf(folder) === 'folder' ? namesIn(prefix + folder) : [])),
    typeOf,
    realPath: (path) => entryAt(path)?.real,
    read(path) {
      const { real, stats, failure } = entryAt(path) ?? {};
      if (real === undefined) return MISSING;
      if (leavesRoot(real)) return OUTSIDE;
      if (stats && !stats.isFile()) return { failure: 'is not a regular file' };
      try {
        if (!stats) return { failure: `cannot be read (${failure})` };
        return stats.size > MAX_BYTES ? TOO_LARGE : readFile(prefix + real);
      } catch (error) {
        return { failure: `cannot be read (${codeOf(error)})` };
      }
    },
  };
}
