import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

export const PROJECT_ROOT = join(import.meta.dirname, '../..');
export const BIN = join(PROJECT_ROOT, 'packages/cli/bin/tackroom.js');

/** File contents by path; `null` deletes the file. */
type Files = Record<string, string | Uint8Array | null>;

const made: string[] = [];

export function removeScratchFolders() {
  for (const root of made.splice(0)) rmSync(root, { recursive: true, force: true, maxRetries: 3 });
}

/** A temporary folder, removed when the test file ends. */
export class Scratch {
  root: string;

  constructor(files: Files = {}, parent = tmpdir()) {
    this.root = realpathSync(mkdtempSync(join(parent, 'tackroom-test-')));
    made.push(this.root);
    this.write(files);
  }

  path(path: string) {
    return join(this.root, path);
  }

  write(files: Files) {
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(this.path(path)), { recursive: true });
      if (content === null) rmSync(this.path(path), { recursive: true });
      else
        writeFileSync(this.path(path), content, { mode: String(content).startsWith('#!') ? 0o755 : 0o644 });
    }
    return this;
  }

  read(path: string) {
    return readFileSync(this.path(path), 'utf8');
  }

  /** For tests that start from one state that is slow to reach. */
  copy() {
    const copy = new Scratch();
    cpSync(this.root, copy.root, { recursive: true });
    return copy;
  }

  git(...args: string[]) {
    return execFileSync('git', args, { cwd: this.root, encoding: 'utf8', stdio: 'pipe' }).trim();
  }

  init() {
    this.git('init', '--quiet', '--initial-branch=main');
    return this;
  }

  commit(files: Files = {}, message = 'Change') {
    this.write(files).git('add', '--all');
    this.git('commit', '--quiet', '--allow-empty', '--message', message);
    return this;
  }

  /** Runs the built CLI. */
  run(
    args: string[],
    { cwd = '.', input = '', env = {} }: { cwd?: string; input?: string; env?: object } = {},
  ) {
    const options = {
      cwd: this.path(cwd),
      input,
      env: { ...process.env, ...env },
      encoding: 'utf8',
      maxBuffer: Infinity,
    } as const;
    const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args], options);
    return { status, stdout, stderr };
  }

  /** Runs the built CLI with `--format json`, and adds what it printed to its exit status. */
  json(args: string[], options = {}) {
    const { status, stdout, stderr } = this.run([...args, '--format', 'json'], options);
    if (!stdout) throw new Error(`Exit ${status} with no report: ${stderr}`);
    return { ...JSON.parse(stdout), status };
  }
}

export const folder = (files?: Files) => new Scratch(files);

/** A git repository on `main`, with the files in its first commit. */
export const repository = (files?: Files) => new Scratch(files).init().commit();
