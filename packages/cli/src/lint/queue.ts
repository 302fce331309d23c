import type { HarnessFile } from '@tackroom/linters/discovery/discover';
import type { LintFinding } from '@tackroom/linters/engine/linter';
import type { LintOptions, LintPlan } from '@tackroom/linters/lint';
import type { Config } from '@tackroom/schemas/config';

/** All that a thread needs to open the same project without asking git again. */
export interface Assignment {
  root: string;
  files: readonly string[];
  harness: readonly HarnessFile[];
  config: Config;
  base: string | undefined;
  options: LintOptions;
  /** Sorted by kind. */
  queue: readonly string[];
  /** Shared: how many files have been taken in all, from the front, and from the back. */
  taken: Int32Array;
}

/** Checks files until none is left. Threads work from opposite ends, so that each warms up the rules of fewer kinds. */
export function drain({ queue, taken }: Assignment, plan: LintPlan, end: 'front' | 'back'): LintFinding[] {
  const found: LintFinding[][] = [];
  while (Atomics.add(taken, 0, 1) < queue.length) {
    const index = end === 'front' ? Atomics.add(taken, 1, 1) : queue.length - 1 - Atomics.add(taken, 2, 1);
    found.push(plan.checkFile(queue[index]!));
  }
  return found.flat();
}
