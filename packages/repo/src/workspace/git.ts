import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { CannotRun, codeOf } from '../cannot-run.ts';
import { once } from '../memo.ts';
import { type AnswerCache, openAnswerCache } from './answer-cache.ts';

/** Runs git at a workspace's root. */
export interface Git {
  /** Absolute; the workspace's root or a folder above it. */
  readonly top: string;
  /** Git's output. Throws `CannotRun`, with git's own words, when it fails. */
  run(args: readonly string[], input?: string): string;
  /** Git's output, or nothing when it fails: for questions whose answer may be no. */
  attempt(args: readonly string[], input?: string): string | undefined;
  /** The output of a search such as `git grep`, for which exit 1 means that nothing matched. */
  search(args: readonly string[], input?: string): string;
  /** Starts a slow question in the background. Once that settles, asking it again costs nothing. */
  askAhead: (args: readonly string[], input?: string) => Promise<void>;
  /** Git's folder for this worktree. */
  folder(): string;
  /** The folder that all of the repository's worktrees share. */
  commonFolder(): string;
  /** The commit that is checked out. Nothing before the first. */
  head(): string | undefined;
  isShallow(): boolean;
  /** Whether it was cloned with a filter, and so may lack old files. */
  isPartial(): boolean;
  /** The commits at which a shallow clone is cut off, one a line. Empty in a whole clone. */
  shallowCommits(): string;
  /** This clone's own ignore rules and attributes, which no commit holds. */
  localRules(): string;
  /** Whether so many files are tracked, about 10,000, that a look at each would hold up a hook. */
  isLarge(): boolean;
  readonly cache: AnswerCache;
  /** Whether a merge has been started and not yet committed. */
  isMerging(): boolean;
  /** The objects with these names (`HEAD:./path`, or an ID), in one call. Missing ones are left out. */
  blobs(names: readonly string[]): Map<string, Buffer>;
}

export class GitMissing extends CannotRun {}

/** Nothing, without git on PATH, which is no reason to stop a lint. */
export function unlessMissing<Answer>(ask: () => Answer): Answer | undefined {
  try {
    return ask();
  } catch (error) {
    if (error instanceof GitMissing) return undefined;
    throw error;
  }
}

/** The variables with which git ties its child processes, such as hooks, to one repository. */
export const GIT_REPOSITORY_VARIABLES = [
  'GIT_DIR',
  'GIT_WORK_TREE',
  'GIT_INDEX_FILE',
  'GIT_COMMON_DIR',
  'GIT_PREFIX',
  'GIT_OBJECT_DIRECTORY',
  'GIT_ALTERNATE_OBJECT_DIRECTORIES',
  'GIT_IMPLICIT_WORK_TREE',
  'GIT_GRAFT_FILE',
  'GIT_SHALLOW_FILE',
  'GIT_NAMESPACE',
];

/** The environment for a git that only reads the repository at `top`. */
function gitEnvironment(top: string): NodeJS.ProcessEnv {
  const env: NodeJS.ProcessEnv = { ...process.env, GIT_OPTIONAL_LOCKS: '0', GIT_NO_LAZY_FETCH: '1' };
  // Git before 2.39.4 ignores GIT_NO_LAZY_FETCH, and would download what a partial clone lacks.
  env.GIT_ALLOW_PROTOCOL = 'none';
  const index = env.GIT_INDEX_FILE;
  for (const name of GIT_REPOSITORY_VARIABLES) delete env[name];
  // A hook inherits these from `git --literal-pathspecs commit` and its like, and they change what our patterns match.
  for (const mode of ['LITERAL', 'GLOB', 'NOGLOB', 'ICASE']) delete env[`GIT_${mode}_PATHSPECS`];
  // A commit hook may be handed a temporary index, which belongs to the repository that it runs in.
  if (index && (process.cwd() + sep).startsWith(top + sep)) env.GIT_INDEX_FILE = resolve(top, index);
  return env;
}

interface Answer {
  status: number | null;
  stdout: Buffer;
  stderr: Buffer;
  error?: Error | undefined;
}

// Loaded on first use, since that takes several milliseconds and a hook often needs no git.
const childProcess = () => process.getBuiltinModule('node:child_process');
const LARGE_INDEX_BYTES = 1024 * 1024;
const PLAIN_PATHS = ['-c', 'core.quotepath=false'];

const keyOf = (args: readonly string[], input = '') => [...args, input].join('\0');

const verbIn = (args: readonly string[]) =>
  args.find((arg, index) => !arg.startsWith('-') && !/^-[cC]$/.test(args[index - 1] ?? ''));

const textOf = (file: string) =>
  existsSync(file) && statSync(file).isFile() ? readFileSync(file, 'utf8').trim() : '';

function folderNamedIn(folder: string, name: string): string | undefined {
  const named = textOf(join(folder, name));
  return named ? resolve(folder, named.replace(/^gitdir:\s*/, '')) : undefined;
}

export function openGit(root: string, top: string): Git {
  const options = once(() => ({
    cwd: root,
    env: gitEnvironment(top),
    maxBuffer: Infinity,
    encoding: 'buffer' as const,
  }));
  const answered = new Map<string, Answer>();

  function spawn(args: readonly string[], input?: string): Answer {
    const result =
      answered.get(keyOf(args, input)) ??
      childProcess().spawnSync('git', [...PLAIN_PATHS, ...args], {
        ...options(),
        input: input && Buffer.from(input),
      });
    if (codeOf(result.error) === 'ENOENT') throw new GitMissing('This needs git, which is not on PATH.');
    return result;
  }

  function bytes(args: readonly string[], input?: string, alsoFine = 0): Buffer {
    const { status, stdout, stderr, error } = spawn(args, input);
    if (status !== 0 && status !== alsoFine)
      throw new CannotRun(`git ${verbIn(args)} failed: ${String(stderr).trim() || error?.message}`);
    return stdout;
  }

  // Looking spares a process on most runs. In a worktree, `.git` is a file that names git's folder.
  const folder = once(() => folderNamedIn(top, '.git') ?? join(top, '.git'));
  const commonFolder = () => folderNamedIn(folder(), 'commondir') ?? folder();
  const isShallow = () => existsSync(join(commonFolder(), 'shallow'));

  function head(): string | undefined {
    // Git keeps a branch that has moved lately in a file of its own, and reading that spares a hook 15 ms.
    const named = textOf(join(folder(), 'HEAD'));
    const id = named.startsWith('ref: ') ? textOf(join(commonFolder(), named.slice(5))) : named;
    if (/^[0-9a-f]{40,}$/.test(id)) return id;
    const { status, stdout } = spawn(['rev-parse', '--quiet', '--verify', 'HEAD']);
    return status === 0 ? stdout.toString().trim() : undefined;
  }

  return {
    top,
    run: (args, input) => bytes(args, input).toString(),
    search: (args, input) => bytes(args, input, 1).toString(),
    askAhead: (args, input) =>
      new Promise((settle) => {
        const { stdin } = childProcess().execFile(
          'git',
          [...PLAIN_PATHS, ...args],
          options(),
          (error, stdout, stderr) => {
            const status = error ? error.code : 0;
            // A git that could not start, or was killed, is run again by whoever asks.
            if (typeof status === 'number') answered.set(keyOf(args, input), { status, stdout, stderr });
            settle();
          },
        );
        if (input !== undefined) stdin?.on('error', () => {}).end(input);
      }),
    folder,
    commonFolder,
    head,
    isShallow,
    isPartial() {
      const packs = join(commonFolder(), 'objects/pack');
      return existsSync(packs) && readdirSync(packs).some((name) => name.endsWith('.promisor'));
    },
    shallowCommits: () => (isShallow() ? readFileSync(join(commonFolder(), 'shallow'), 'utf8') : ''),
    localRules: () =>
      ['exclude', 'attributes'].map((name) => textOf(join(commonFolder(), 'info', name))).join('\n'),
    isLarge: () =>
      (statSync(join(folder(), 'index'), { throwIfNoEntry: false })?.size ?? 0) > LARGE_INDEX_BYTES,
    cache: openAnswerCache(root),
    isMerging: () => existsSync(join(folder(), 'MERGE_HEAD')),
    attempt(args, input) {
      const { status, stdout } = spawn(args, input);
      return status === 0 ? stdout.toString() : undefined;
    },
    blobs(names) {
      const asked = names.filter((name) => !name.includes('\n'));
      const blobs = new Map<string, Buffer>();
      if (asked.length === 0) return blobs;
      const output = bytes(['cat-file', '--batch=%(objectsize)'], `${asked.join('\n')}\n`);
      let at = 0;
      for (const name of asked) {
        const lineEnd = output.indexOf(10, at);
        const size = Number(output.toString('utf8', at, lineEnd));
        at = lineEnd + 1;
        if (Number.isNaN(size)) continue;
        blobs.set(name, output.subarray(at, at + size));
        at += size + 1;
      }
      return blobs;
    },
  };
}

/** Splits the output of a git command that was given `-z`. */
export function splitNul(output: string): string[] {
  return output === '' ? [] : output.slice(0, -1).split('\0');
}
