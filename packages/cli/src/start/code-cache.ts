import { lstatSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { Script } from 'node:vm';

// Node's own compile cache needs Node 22, and is taken before a file runs, when V8 has compiled none of its functions.
// This one is taken as the process ends. It holds our compiled code, and nothing of a repository.

/** Each entry starts with the processor time of the run that wrote it. */
const HEADER_BYTES = 8;
/** A run that works this much longer has compiled more, and replaces the entry. */
const LONGER = 1.5;

/** What is read from the folder is run, so it must be this user's alone. */
function privateFolder(): string | undefined {
  const user = process.getuid?.();
  const folder = `${tmpdir()}/tackroom-code-${user ?? 'cache'}`;
  try {
    const stats = lstatSync(folder, { throwIfNoEntry: false });
    if (!stats) mkdirSync(folder, 0o700);
    else if (user !== undefined && (stats.uid !== user || stats.mode & 0o077)) return undefined;
    return folder;
  } catch {
    return undefined;
  }
}

const folder = process.env.NODE_DISABLE_COMPILE_CACHE ? undefined : privateFolder();

/** V8 takes only what its own version compiled under the same flags, and says which at the head of its data. */
const engineTag = () => new Script('').createCachedData().toString('hex', 0, 20);

function read(path: string): Buffer | undefined {
  try {
    return readFileSync(path);
  } catch {
    return undefined;
  }
}

function write(path: string, work: number, code: Buffer): void {
  const header = Buffer.alloc(HEADER_BYTES);
  header.writeDoubleLE(work);
  const draft = `${path}.${process.pid}.${Math.random()}`;
  try {
    writeFileSync(draft, Buffer.concat([header, code]), { flush: true });
    renameSync(draft, path);
  } catch {
    // A full disk costs the next run time, and nothing else.
    rmSync(draft, { force: true });
  }
}

const savers: (() => void)[] = [];
process.on('exit', () => savers.forEach((save) => save()));

/** Compiles a script with what earlier runs compiled of it. `key` must change whenever its source does. */
export function compile(source: string, filename: string, key: string): Script {
  if (folder === undefined) return new Script(source, { filename });
  const tag = engineTag();
  const path = `${folder}/${key}-${tag}`;
  const entry = read(path);
  const script = new Script(source, { filename, cachedData: entry?.subarray(HEADER_BYTES) });
  const earlierWork =
    entry && entry.length > HEADER_BYTES && !script.cachedDataRejected ? entry.readDoubleLE() : 0;
  savers.push(() => {
    const work = process.cpuUsage().user;
    if (work > earlierWork * LONGER && engineTag() === tag) write(path, work, script.createCachedData());
  });
  return script;
}
