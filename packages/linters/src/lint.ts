import type { Kind, Preset } from '@tackroom/schemas/names';
import { baselineOf, subtract, unusedEntryFindings } from './baseline.ts';
import type { Document } from './document/document.ts';
import { byPosition, Linter, type LintResult } from './engine/linter.ts';
import { documentsAt, lintedDocuments } from './engine/select.ts';
import type { Project } from './project.ts';
import { rules } from './rules/index.ts';
import { unusedSuppression } from './rules/unused-suppression.ts';
import { isWithin } from './workspace/paths.ts';

export interface LintOptions {
  /** Files and folders, from the root. Default: the whole project. */
  paths?: readonly string[] | undefined;
  preset?: Preset | undefined;
  /** The kind of the named files. */
  kind?: Kind | undefined;
  /** `false` reports what the baseline holds as well. */
  baseline?: boolean | undefined;
}

export function filesOf(documents: readonly Document[]): LintResult['files'] {
  return documents.map(({ path, kind }) => ({ path, kind: kind ?? '' }));
}

/** Lints a project with every rule. Findings that the baseline holds are left out. */
export function lint(
  project: Project,
  { paths, preset, kind, baseline = true }: LintOptions = {},
): LintResult {
  const linter = new Linter(project, rules, preset);
  const documents = paths ? documentsAt(project, paths, kind) : lintedDocuments(project);
  const folders = (paths ?? ['.']).filter((path) => project.workspace.typeOf(path) === 'folder');
  const named = new Set(documents.map(({ path }) => path));
  const all = linter
    .lint(documents, folders.length > 0)
    .filter(({ path }) => named.has(path) || folders.some((folder) => isWithin(folder, path)));

  const { fresh, unused } = subtract(project, all, baseline ? baselineOf(project) : []);
  const { level } = linter.settings(unusedSuppression, '.');
  // Only the run that the baseline was made for shows which of its entries are spent.
  const isUsualRun = folders.includes('.') && (preset ?? project.config.preset) === project.config.preset;
  const spent =
    isUsualRun && level !== 'off' && unused.length > 0 ? unusedEntryFindings(project, unused, level) : [];
  return {
    files: filesOf(documents),
    findings: [...fresh, ...spent].sort(byPosition),
    baselined: all.length - fresh.length,
  };
}
