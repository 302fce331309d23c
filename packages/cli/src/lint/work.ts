import type { LintFinding } from '@tackroom/linters/engine/linter';
import { planLint } from '@tackroom/linters/lint';
import { projectIn } from '@tackroom/linters/open-project';
import { diskWorkspace } from '@tackroom/linters/workspace/disk';
import { type Assignment, drain } from './queue.ts';

/** A further thread's share of a lint. */
export function work(assignment: Assignment): LintFinding[] {
  const { root, files, harness, config, base, options } = assignment;
  const project = projectIn({ ...diskWorkspace(root), files: () => files }, { config, base, harness });
  return drain(assignment, planLint(project, options), 'back');
}
