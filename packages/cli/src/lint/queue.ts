import type { HarnessFile } from '@tackroom/harness/project/project';
import type { LintFinding } from '@tackroom/linters/engine/linter';
import type { LintOptions } from '@tackroom/linters/lint';
import type { Config } from '@tackroom/schemas/config';

type End = 'front' | 'back';

interface Queue {
  /** Sorted by kind. */
  paths: readonly string[];
  /** Shared: how many files have been taken in all, from the front, and from the back. */
  taken: Int32Array;
}

/** All that a thread needs to open the same project without asking git again. */
export interface Assignment extends Queue {
  end: End;
  root: string;
  files: readonly string[];
  unwatchedFiles: readonly string[];
  /** Git's answer to `listUncommitted`. */
  uncommitted: string | undefined;
  harness: readonly HarnessFile[];
  config: Config;
  base: string | undefined;
  options: LintOptions;
}

/** Takes paths until none is left. Threads work from opposite ends, so that each warms up the rules of fewer kinds. */
function* takeFrom({ paths, taken }: Queue, end: End): Generator<string> {
  while (Atomics.add(taken, 0, 1) < paths.length)
    yield paths[end === 'front' ? Atomics.add(taken, 1, 1) : paths.length - 1 - Atomics.add(taken, 2, 1)]!;
}

const FILES_PER_TURN = 8;

/** Checks files from one end of the queue. Only between turns are git's answers heard, and the parser's memory freed. */
export async function checkShare(
  queue: Queue,
  end: End,
  checkFile: (path: string) => LintFinding[],
): Promise<LintFinding[]> {
  const found: LintFinding[][] = [];
  for (const path of takeFrom(queue, end)) {
    if (found.push(checkFile(path)) % FILES_PER_TURN === 0) await new Promise(setImmediate);
  }
  return found.flat();
}
