import { lstatSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { Script } from 'node:vm';
import { privateFolder } from '@tackroom/repo/private-folder';

// Node's own compile cache needs Node 22, and is taken before a file runs, when V8 has compiled none of its functions.
// This one is taken as the process ends. It holds our compiled code, and nothing of a repository.
// V8 does not say whether a run compiled more than it was given, so a run adds to an entry when its task is new to it.

const MOST_TASKS = 64;
/** An entry is the longest processor time of the runs that wrote it, a hash of each one's task, and then the code twice. */
const HEADER_BYTES = 8 + 4 * MOST_TASKS;
/** A run that works this much longer has compiled more, whatever its task. */
const LONGER = 1.5;
const KEPT_MS = 30 * 24 * 60 * 60 * 1000;

interface Entry {
  work: number;
  tasks: number[];
  code: Buffer;
}

/** A cache that cannot be read or written, as on a full disk, costs time and nothing else. */
function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

const folder = process.env.NODE_DISABLE_COMPILE_CACHE ? undefined : attempt(() => privateFolder('code'));

/** V8 takes only what its own version compiled under the same flags, and says which at the head of its data. */
const engineTag = new Script('').createCachedData().toString('hex', 0, 20);

/** Damaged code would crash V8 in every run. Comparing two copies is quicker than loading a module that has a checksum. */
function read(path: string): Entry | undefined {
  const bytes = readFileSync(path);
  const middle = (HEADER_BYTES + bytes.length) / 2;
  const code = bytes.subarray(HEADER_BYTES, middle);
  if (!code.equals(bytes.subarray(middle))) return undefined;
  const tasks = new Int32Array(new Uint8Array(bytes.subarray(8, HEADER_BYTES)).buffer);
  return { work: bytes.readDoubleLE(), tasks: Array.from(tasks).filter(Boolean), code };
}

function write(path: string, { work, tasks, code }: Entry): void {
  const header = Buffer.alloc(HEADER_BYTES);
  header.writeDoubleLE(work);
  new Int32Array(header.buffer, 8).set(tasks);
  const draft = `${path}.${process.pid}.${Math.random()}`;
  try {
    writeFileSync(draft, Buffer.concat([header, code, code]));
    renameSync(draft, path);
  } catch {
    rmSync(draft, { force: true });
  }
}

/** Each version of Tackroom and of Node leaves entries behind. One that is still in use is written again. */
function dropOldEntries(): void {
  for (const name of readdirSync(folder!)) {
    const path = `${folder}/${name}`;
    if (Date.now() - lstatSync(path).mtimeMs > KEPT_MS) rmSync(path, { force: true });
  }
}

let task = 1;

/** Says more of what this run works on. Its folder and arguments are known. */
export function noteTask(words: readonly string[]): void {
  for (const letter of words.join()) task = (Math.imul(task, 31) + letter.charCodeAt(0)) | 0;
}

attempt(() => noteTask([process.cwd(), ...process.argv.slice(2)]));

/** Each says whether it wrote an entry. */
const savers: (() => boolean)[] = [];

/** Keeps what this run has compiled. A thread must call it, since the process may end before the thread does. */
export function saveCode(): void {
  if (savers.splice(0).map(attempt).includes(true)) attempt(dropOldEntries);
}

process.on('exit', saveCode);

/** Compiles a script with what earlier runs compiled of it. `key` must change whenever its source does. */
export function compile(source: string, filename: string, key: string): Script {
  if (folder === undefined) return new Script(source, { filename });
  const path = `${folder}/${key}-${engineTag}`;
  const entry = attempt(() => read(path));
  const script = new Script(source, { filename, cachedData: entry?.code });
  const { work: earlierWork = 0, tasks = [] } = (!script.cachedDataRejected && entry) || {};
  savers.push(() => {
    const work = process.cpuUsage().user;
    const isNew = tasks.length < MOST_TASKS && !tasks.includes(task);
    if (!isNew && work <= earlierWork * LONGER) return false;
    write(path, {
      work: Math.max(work, earlierWork),
      tasks: isNew ? [...tasks, task] : tasks,
      code: script.createCachedData(),
    });
    return true;
  });
  return script;
}
