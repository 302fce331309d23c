import { once } from '@tackroom/repo/memo';
import { globMatcher } from '@tackroom/repo/workspace/globs';
import { Document } from '../project/document.ts';
import type { HarnessFile, Project, ProjectOptions } from '../project/project.ts';
import { discover, placedKindOf } from './discover.ts';
import { isMarkdown } from './kinds.ts';

/** `discovered` is the harness, where another thread has already found it. */
export function createProject(options: ProjectOptions, discovered?: readonly HarnessFile[]): Project {
  const { workspace, config } = options;
  const configured = Object.entries(config.kinds ?? {}).map(([kind, { files }]) => ({
    kind,
    matches: globMatcher(files),
  }));
  const documents = new Map<string, Document>();
  const discoveredKinds = once(() => new Map(project.harness().map(({ path, kind }) => [path, kind])));

  const project: Project = {
    ...options,
    isIgnored: globMatcher(config.ignore ?? []),
    configuredKindOf: (path) => configured.find(({ matches }) => matches(path))?.kind,
    kindOf: (path) =>
      (discovered && discoveredKinds().get(path)) ??
      placedKindOf(project, path) ??
      (isMarkdown(path) ? discoveredKinds().get(path) : undefined),
    document(path, tree) {
      let document = documents.get(path);
      if (!document)
        documents.set(path, (document = new Document(project, path, workspace.read(path), { tree })));
      return document;
    },
    harness: () => (discovered ??= discover(project)),
    isDiscovered: () => discovered !== undefined,
    documents: (...kinds) =>
      project
        .harness()
        .filter(({ kind }) => kinds.includes(kind))
        .map(({ path }) => project.document(path)),
    release(path) {
      documents.get(path)?.forget();
      documents.delete(path);
    },
    with: (changes) => createProject({ ...options, ...changes }),
  };
  return project;
}
