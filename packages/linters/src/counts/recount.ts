import type { Pin } from '@tackroom/schemas/instruction';
import type { Document } from '../document/document.ts';
import { cachedBy, oncePer } from '../memo.ts';
import { globMatcher } from '../workspace/globs.ts';
import { folderOf, joinPath } from '../workspace/paths.ts';
import type { Workspace } from '../workspace/workspace.ts';

export type Query = NonNullable<Pin['query']>;

export interface Recount {
  count: number;
  files: string[];
  /** A file that could not be read, and why. */
  failure?: string;
}

const filesUnderGlobs = oncePer((workspace: Workspace) =>
  cachedBy((joined) => {
    const matches = globMatcher(joined.split('\0'));
    return workspace.files().filter((file) => matches(file) && workspace.typeOf(file) === 'file');
  }),
);

/** Globs start at the root or, if nothing matches there, at the document's folder. */
function filesMatching(globs: readonly string[], { project: { workspace }, path }: Document): string[] {
  const matching = (folder: string) =>
    filesUnderGlobs(workspace)(
      globs.map((glob) => glob.replace(/[^!].*/, (rest) => joinPath(folder, rest))).join('\0'),
    );
  const fromRoot = matching('.');
  return fromRoot.length > 0 || folderOf(path) === '.' ? fromRoot : matching(folderOf(path));
}

export function recount({ method, literal = '', globs }: Query, document: Document): Recount {
  const { workspace } = document.project;
  const files = filesMatching(globs, document);
  if (method === 'files') return { count: files.length, files };
  workspace.prefetch?.(files);
  let count = 0;
  for (const file of files) {
    const { text, failure } = workspace.read(file);
    if (text === undefined) return { count, files, failure: `${file} ${failure}` };
    const isUnfinished = method === 'lines' && text !== '' && !text.endsWith('\n');
    count += text.split(method === 'lines' ? '\n' : literal).length - (isUnfinished ? 0 : 1);
  }
  return { count, files };
}
