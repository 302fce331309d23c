import type { Kind } from '@tackroom/schemas/names';
import { CannotRun } from '../cannot-run.ts';
import { locate } from '../discovery/discover.ts';
import { isArchivedSpec, isMarkdown } from '../discovery/kinds.ts';
import type { Document } from '../document/document.ts';
import type { Project } from '../project.ts';
import { byPath, isWithin } from '../workspace/paths.ts';

/** The documents that lint reads when it is given no path. */
export function lintedDocuments(project: Project): Document[] {
  return project.harness().flatMap(({ path, archived }) => (archived ? [] : project.document(path)));
}

function namedDocument(project: Project, path: string, kind: Kind | undefined): Document[] {
  const real = locate(project, path);
  if (real === undefined)
    throw new CannotRun(`${path} ${project.workspace.snapshot ? 'is not staged' : 'does not exist'}.`);
  // Only the whole harness shows whether instructions import a file.
  if (!kind && !project.kindOf(real) && !project.kindOf(path) && isMarkdown(real)) project.harness();
  const found = kind ?? project.kindOf(real) ?? project.kindOf(path);
  if (!found || (!kind && (project.isIgnored(real) || (found === 'spec' && isArchivedSpec(real))))) return [];
  project.assignKind(real, found);
  return [project.document(real)];
}

/**
 * The harness documents among some files and folders. A named file is linted even where discovery
 * would skip it, as in a fixture, unless the config ignores it.
 */
export function documentsAt(project: Project, paths: readonly string[], kind?: Kind): Document[] {
  const { workspace } = project;
  const documents = paths.flatMap((path) => {
    if (workspace.typeOf(path) !== 'folder') return namedDocument(project, path, kind);
    const folder = workspace.realPath(path) ?? path;
    const named = (files: readonly string[]) =>
      files.filter(isMarkdown).flatMap((file) => namedDocument(project, file, kind));
    if (kind)
      return named(workspace.files().filter((file) => isWithin(folder, file) && workspace.typeOf(file)));
    const found = lintedDocuments(project).filter((document) => isWithin(folder, document.path));
    // A folder that git ignores, such as a memory store, is read when it is named.
    return found.length > 0 || folder === '.'
      ? found
      : named(workspace.list(folder).map((name) => `${folder}/${name}`));
  });
  return [...new Set(documents)].sort((a, b) => byPath(a.path, b.path));
}
