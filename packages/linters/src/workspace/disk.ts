import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { codeOf } from '../cannot-run.ts';
import { cachedBy, once } from '../memo.ts';
import { type Git, GitMissing, openGit, splitNul } from './git.ts';
import { leavesRoot } from './paths.ts';
import { gitTopOf } from './root.ts';
import { decode, MAX_BYTES, MISSING, OUTSIDE, TOO_LARGE, type Workspace } from './workspace.ts';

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

function listFiles(root: string, git: Git | undefined): string[] {
  if (!git) return walk(root, '', []);
  try {
    const listed = git.run(['ls-files', '-z', '--cached', '--others', '--exclude-standard', '--deduplicate']);
    // A nested checkout is listed as its folder.
    return splitNul(listed).filter((path) => !path.endsWith('/'));
  } catch (error) {
    if (error instanceof GitMissing) return walk(root, '', []);
    throw error;
  }
}

const NOT_THERE = new Set(['ENOENT', 'ENOTDIR', 'ELOOP', 'ENAMETOOLONG', 'ERR_INVALID_ARG_VALUE']);

/** The working copy at `root`, which must be a real path. What exists is remembered: open a new one for each run. */
export function diskWorkspace(root: string): Workspace {
  const top = gitTopOf(root);
  const git = top === undefined ? undefined : openGit(root, top);
  const prefix = root.endsWith(sep) ? root : root + sep;

  const realPath = cachedBy((path) => {
    if (leavesRoot(path)) return undefined;
    try {
      const real = realpathSync.native(prefix + path);
      const inside = real.startsWith(prefix) ? real.slice(prefix.length) : relative(root, real) || '.';
      return sep === '/' ? inside : inside.replaceAll(sep, '/');
    } catch (error) {
      // Anything else, such as a folder that may not be entered, is named when the file is read.
      return NOT_THERE.has(codeOf(error) ?? '') ? undefined : path;
    }
  });

  const typeOf = cachedBy((path) => {
    const real = realPath(path);
    if (real === undefined || leavesRoot(real)) return undefined;
    try {
      return statSync(prefix + real).isDirectory() ? ('folder' as const) : ('file' as const);
    } catch {
      return 'file' as const;
    }
  });

  return {
    root,
    git,
    files: once(() => listFiles(root, git)),
    list: cachedBy((folder) => (typeOf(folder) === 'folder' ? readdirSync(prefix + folder).sort() : [])),
    typeOf,
    realPath,
    read(path) {
      const real = realPath(path);
      if (real === undefined) return MISSING;
      if (leavesRoot(real)) return OUTSIDE;
      try {
        const stats = statSync(prefix + real);
        if (!stats.isFile()) return { failure: 'is not a regular file' };
        return stats.size > MAX_BYTES ? TOO_LARGE : decode(readFileSync(prefix + real));
      } catch (error) {
        return { failure: `cannot be read (${codeOf(error)})` };
      }
    },
  };
}
