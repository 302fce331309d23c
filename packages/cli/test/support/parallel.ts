import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { BIN, type Scratch } from '../../../../test/support/scratch.ts';

/** Starts the built CLI once for each list of arguments, all at once. Rejects if any fails. */
export function runTogether(repo: Scratch, runs: string[][]) {
  return Promise.all(
    runs.map((args) => promisify(execFile)(process.execPath, [BIN, ...args], { cwd: repo.root })),
  );
}
