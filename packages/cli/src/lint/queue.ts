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
  queue: readonly string[];
  /** Shared: the index of the next file that no thread has taken. */
  next: Int32Array;
}

export function drain({ queue, next }: Assignment, plan: LintPlan): LintFinding[] {
  const found: LintFinding[][] = [];
  for (let path = queue[Atomics.add(next, 0, 1)]; path !== undefined; path = queue[Atomics.add(next, 0, 1)]) {
    found.push(plan.checkFile(path));
  }
  return found.flat();
}
