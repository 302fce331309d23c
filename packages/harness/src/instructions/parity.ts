import type { Span } from '@tackroom/schemas/common';
import { isMarkdown } from '../discovery/kinds.ts';
import type { Document } from '../project/document.ts';
import { blockAt } from '../markdown/outline.ts';
import { append } from '@tackroom/repo/lists';
import { oncePer } from '@tackroom/repo/memo';
import type { Project } from '../project/project.ts';
import { matchesIn } from '@tackroom/repo/text/patterns';
import { byPath } from '@tackroom/repo/workspace/paths';
import { filesWithMarkers } from './parity-search.ts';

export interface ParityBlock {
  name: string;
  path: string;
  /** The comment that opens it. */
  marker: Span;
  line: number;
  /** Without their shared indent and trailing space. Absent when the block is never closed. */
  lines: string[] | undefined;
}

const MARKER =
  /^([ \t]*)(?:<!--|\{?\/\*+|\{#|\/\/+|#+|--|;+|%+)[ \t]*(?:parity:[ \t]*([\w./-]*\w)|\/parity(?::?[ \t]+[\w./-]*\w)?)[ \t]*(?:(?:-->|\*\/\}?|#\})[ \t]*)?$/gim;

/** Each level of nesting holds its own copy of the lines, so blocks further out count as never closed. */
const MAX_OPEN = 20;

function dedented(body: string): string[] {
  const lines = body.split('\n').map((line) => line.trimEnd());
  const indent = lines.reduce((least, line) => (line ? Math.min(least, line.search(/\S/)) : least), Infinity);
  const kept = lines.map((line) => line.slice(indent));
  return kept.slice(Math.max(0, kept.findIndex(Boolean)), kept.findLastIndex(Boolean) + 1);
}

export const parityBlocksOf = oncePer((document: Document): ParityBlock[] => {
  const { text, path } = document;
  const blocks: ParityBlock[] = [];
  const open: ParityBlock[] = [];
  const mayHaveMarker = (!isMarkdown(path) || text.includes('<')) && /parity:/i.test(text);
  for (const { 0: marker, 1: indent = '', 2: name, index } of mayHaveMarker ? matchesIn(text, MARKER) : []) {
    const start = index + indent.length;
    // In markdown, a marker in a fence is an example of one.
    if (isMarkdown(path) && blockAt(document, start)?.type !== 'html') continue;
    if (name === undefined) {
      const block = open.pop();
      if (block) block.lines = dedented(text.slice(block.marker.end, index));
      continue;
    }
    const block = {
      name,
      path,
      marker: { start, end: index + marker.trimEnd().length },
      line: document.lines.lineAt(start),
      lines: undefined,
    };
    blocks.push(block);
    if (open.push(block) > MAX_OPEN) open.shift();
  }
  return blocks;
});

/** The marked blocks of every file, by name. `also` may hold text that is not yet saved. */
export function parityGroupsOf(project: Project, also?: Document): Map<string, ParityBlock[]> {
  const groups = new Map<string, ParityBlock[]>();
  for (const path of [...new Set([...markedFilesOf(project), ...(also ? [also.path] : [])])].sort(byPath)) {
    for (const block of parityBlocksOf(project.document(path))) append(groups, block.name, block);
  }
  return groups;
}

const markedFilesOf = oncePer(({ workspace, isIgnored }: Project) => {
  const paths = filesWithMarkers(workspace).filter(
    (path) => !isIgnored(path) && workspace.realPath(path) === path,
  );
  workspace.prefetch?.(paths);
  return paths;
});
