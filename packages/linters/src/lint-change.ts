import type { Config } from '@tackroom/schemas/config';
import { CONFIG_FILE, type Preset } from '@tackroom/schemas/names';
import { BASELINE_FILE, baselineOf, entriesOf, subtract } from './baseline.ts';
import { loadConfig } from './config/load.ts';
import type { LintResult } from './engine/linter.ts';
import { lint, planLint } from './lint.ts';
import { projectIn } from './open-project.ts';
import type { Project } from './project.ts';
import { changedPaths, commitOf, resolveBase } from './workspace/base.ts';
import { INDEX, requireGit, snapshotWorkspace } from './workspace/snapshot.ts';
import type { Workspace } from './workspace/workspace.ts';

export interface ChangeOptions {
  /** The index against HEAD, and not the working copy against the base. */
  staged?: boolean | undefined;
  base?: string | undefined;
  preset?: Preset | undefined;
  /** Leave out what was there before the change in the changed files too. */
  onlyNew?: boolean | undefined;
}

const MAX_FILES_READ = 200;

/** Two rules read all of history or all of the tree, which a change that cannot concern them need not wait for. */
function withoutIdleRules(project: Project, changed: readonly string[]): Config {
  const { workspace, config } = project;
  if (changed.length > MAX_FILES_READ) return config;
  workspace.prefetch?.(changed);
  const rules = { ...config.rules };
  if (!changed.some((path) => project.kindOf(path) === 'lessons')) rules['lesson-ids'] = 'off';
  if (!changed.some((path) => /parity/i.test(workspace.read(path).text ?? 'parity')))
    rules['parity-fence'] = 'off';
  return { ...config, rules };
}

/**
 * Lints a change: the harness files that it touches, and whatever it newly breaks in the others,
 * such as a spec whose script it deletes. `project` holds the content that was linted.
 */
export function lintChange(
  disk: Workspace,
  { staged = false, base, preset, onlyNew }: ChangeOptions = {},
): LintResult & { project: Project } {
  const git = requireGit(disk, staged ? '--staged' : '--changed');
  const before = staged && base === undefined ? commitOf(git, 'HEAD') : resolveBase(git, base);
  const changed = new Set(changedPaths(git, before, staged));
  const workspace = staged ? snapshotWorkspace(disk, INDEX) : disk;
  // A config that is not committed yet still applies.
  const config = withoutIdleRules(
    projectIn(workspace, { config: loadConfig(workspace.typeOf(CONFIG_FILE) ? workspace : disk) }),
    [...changed],
  );
  const project = projectIn(workspace, { config, base });
  if (changed.size === 0) return { project, files: [], findings: [] };

  const { files, findings: found } = lint(project, { preset });
  // Whether the baseline's entries are spent is for a lint of everything to say.
  let findings = found.filter(({ path }) => path !== BASELINE_FILE);
  const suspects = new Set(findings.map(({ path }) => path).filter((path) => onlyNew || !changed.has(path)));
  if (before !== undefined && suspects.size > 0) {
    const earlier = projectIn(snapshotWorkspace(disk, before), { config, base });
    const plan = planLint(earlier, { preset, baseline: false });
    const inFiles = plan.files.flatMap(({ path }) => (suspects.has(path) ? plan.checkFile(path) : []));
    const linted = plan.conclude([
      ...inFiles,
      ...plan.checkProject().filter(({ path }) => suspects.has(path)),
    ]);
    const old = subtract(earlier, linted.findings, baselineOf(project)).fresh;
    findings = subtract(project, findings, entriesOf(earlier, old)).fresh;
  }
  const reported = new Set(findings.map(({ path }) => path));
  return { project, findings, files: files.filter(({ path }) => changed.has(path) || reported.has(path)) };
}
