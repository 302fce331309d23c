import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { lock } from 'proper-lockfile';

/** Reads and rewrites a file, which need not exist yet, with no other run in between. */
export async function whileLocked<Result>(path: string, change: () => Result): Promise<Result> {
  mkdirSync(dirname(path), { recursive: true });
  const release = await lock(path, {
    realpath: false,
    retries: { retries: 60, minTimeout: 50, maxTimeout: 500 },
  });
  try {
    return change();
  } finally {
    await release();
  }
}
