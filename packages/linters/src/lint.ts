import type { Kind, Preset } from '@tackroom/schemas/names';
import type { Document } from './document/document.ts';
import { Linter, type LintResult } from './engine/linter.ts';
import { documentsAt, lintedDocuments } from './engine/select.ts';
import type { Project } from './project.ts';
import { rules } from './rules/index.ts';
import { isWithin } from './workspace/paths.ts';

export interface LintOptions {
  /** Files and folders, from the root. Default: the whole project. */
  paths?: readonly string[] | undefined;
  preset?: Preset | undefined;
  /** The kind of the named files. */
  kind?: Kind | undefined;
}

export function filesOf(documents: readonly Document[]): LintResult['files'] {
  return documents.map(({ path, kind }) => ({ path, kind: kind ?? '' }));
}

/** Lints a project with every rule. Findings that the baseline holds are left out. */
export function lint(project: Project, { paths, preset, kind }: LintOptions = {}): LintResult {
  const linter = new Linter(project, rules, preset);
  const documents = paths ? documentsAt(project, paths, kind) : lintedDocuments(project);
  const folders = (paths ?? ['.']).filter((path) => project.workspace.typeOf(path) === 'folder');
  const named = new Set(documents.map(({ path }) => path));
  const findings = linter
    .lint(documents, folders.length > 0)
    .filter(({ path }) => named.has(path) || folders.some((folder) => isWithin(folder, path)));
  return { files: filesOf(documents), findings };
}
