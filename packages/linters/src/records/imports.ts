import type { Span } from '@tackroom/schemas/common';
import type { Document } from '../document/document.ts';
import { blockAt, passageOf } from '../document/outline.ts';
import { oncePer } from '../memo.ts';
import { hideCode } from '../text/inline.ts';
import { folderOf, joinPath } from '../workspace/paths.ts';

export interface Import extends Span {
  /** What follows the `@`, up to white space. It may be a handle or a package's name. */
  written: string;
  /** The file that it loads, if there is one inside the root. */
  target: string | undefined;
}

const MENTION = /(?<=^|\s)@((?:\\ |[^\s`])+)/g;

/** Every `@path` in a document's prose. */
export const importsOf = oncePer((document: Document): Import[] => {
  const { workspace } = document.project;
  const imports: Import[] = [];
  let searchedTo = 0;
  for (const candidate of document.text.matchAll(MENTION)) {
    const block = candidate.index < searchedTo ? undefined : blockAt(document, candidate.index);
    if (!block || block.type === 'code') continue;
    searchedTo = block.end;
    for (const match of hideCode(passageOf(document, block).text).matchAll(MENTION)) {
      const written = match[1] ?? '';
      const path = joinPath(folderOf(document.path), written.replaceAll('\\ ', ' ').replace(/#.*/, ''));
      const isInside = !/^[~/]/.test(written) && workspace.typeOf(path) === 'file';
      const start = block.start + match.index;
      imports.push({
        start,
        end: start + match[0].length,
        written,
        target: isInside ? workspace.realPath(path) : undefined,
      });
    }
  }
  return imports;
});
