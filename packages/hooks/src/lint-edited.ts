import { isError } from '@tackroom/schemas/severity';
import { CannotRun } from '@tackroom/repo/cannot-run';
import { resolveSettings } from '@tackroom/linters/engine/settings';
import { placedKindOf } from '@tackroom/harness/discovery/discover';
import { isArchivedSpec, isSkipped } from '@tackroom/harness/discovery/kinds';
import type { LintFinding } from '@tackroom/linters/engine/linter';
import { lint } from '@tackroom/linters/lint';
import { openProject, projectIn } from '@tackroom/harness/discovery/open-project';
import { rules } from '@tackroom/linters/rules/index';
import { diskWorkspace } from '@tackroom/repo/workspace/disk';
import { counted } from '@tackroom/repo/text/words';
import { CONFIG_FILE } from '@tackroom/schemas/names';
import type { Edited } from './post-edit.ts';
import type { Verdict } from './protocol/call.ts';
import { findingsText, safeLine } from './protocol/reply-text.ts';

function configFault(root: string): string | undefined {
  try {
    resolveSettings(openProject(root).config, rules);
    return undefined;
  } catch (error) {
    if (error instanceof CannotRun) return error.message;
    throw error;
  }
}

function findingsIn({ root, path, kind }: Edited): LintFinding[] {
  const project = projectIn({ ...diskWorkspace(root), isHurried: true });
  const known = project.configuredKindOf(path) ?? (isSkipped(path) ? undefined : placedKindOf(project, path));
  if (!(known ?? kind) || project.isIgnored(path) || (known === 'spec' && isArchivedSpec(path))) return [];
  return lint(project, { paths: [path], kind: known ?? kind }).findings;
}

/** Errors are flagged. Warnings alone only join the agent's context. */
export function lintEdited(edited: readonly Edited[]): Verdict | undefined {
  const fault = edited.map(({ root, path }) => path === CONFIG_FILE && configFault(root)).find(Boolean);
  if (fault)
    return {
      action: 'object',
      text: `The edit is saved, but Tackroom cannot run with it. ${safeLine(fault)}`,
    };

  const all = edited.flatMap(findingsIn);
  const crash = all.find(({ crashed }) => crashed);
  if (crash && all.every(({ crashed }) => crashed)) throw new CannotRun(`${crash.rule}: ${crash.message}`);
  if (all.length === 0) return undefined;
  const errors = all.filter(isError).length;
  const totals = `${counted(errors, 'error')} and ${counted(all.length - errors, 'warning')}`;
  return {
    action: all.some((finding) => isError(finding) && !finding.crashed) ? 'object' : 'inform',
    text: `The edit is saved. Tackroom finds ${totals} in what was edited:\n${findingsText(all)}`,
  };
}
