import type { MemoryFact, MemoryStore } from '@tackroom/schemas/memory';
import type { Document } from '../project/document.ts';
import { isOld } from '../history/age.ts';
import { frontMatterOf } from '../markdown/front-matter.ts';
import { defineVocabulary, mayHaveLabel } from '../fields/labels.ts';
import { linesOf } from '../fields/lines.ts';
import { readFields, valuesByLabel } from '../fields/read-fields.ts';
import { hasPlaceholder } from '../fields/values.ts';
import { oncePer } from '@tackroom/repo/memo';
import type { Project } from '../project/project.ts';
import { oneLine } from '../markdown/inline.ts';
import { folderOf } from '@tackroom/repo/workspace/paths';
import { factPathsIn, isMemoryIndex, memoryEntriesOf } from './memory-index.ts';

const vocabularyOf = defineVocabulary({ Provenance: ['Source', 'Sources'] });
const mayHaveProvenance = ['Provenance', 'Source'].map(mayHaveLabel);

function valueAt(data: unknown, key: string): unknown {
  if (typeof data !== 'object' || data === null) return undefined;
  return Object.entries(data).find(([name]) => name.replace(/[-_]/g, '').toLowerCase() === key)?.[1];
}

function textOf(value: unknown): string | undefined {
  const isText = typeof value === 'string' || typeof value === 'number' || Array.isArray(value);
  const text = isText ? oneLine(String(value)) : '';
  return text === '' || hasPlaceholder(text) ? undefined : text;
}

export const factOf = oncePer((document: Document): MemoryFact => {
  const front = frontMatterOf(document);
  const field = (key: string) =>
    textOf(valueAt(front?.data, key)) ?? textOf(valueAt(valueAt(front?.data, 'metadata'), key));
  const inBody = () =>
    mayHaveProvenance.some((mayHave) => mayHave(document))
      ? valuesByLabel(readFields(linesOf(document), vocabularyOf(document.project))).Provenance
      : undefined;
  return {
    path: document.path,
    name: field('name'),
    description: field('description'),
    type: field('type'),
    provenance: field('source') ?? field('originsessionid') ?? field('provenance') ?? textOf(inBody()?.text),
    body: document.text.slice(front?.end ?? 0).trim(),
  };
});

/** The store that a `MEMORY.md` is the index of. */
export const storeOf = oncePer((index: Document): MemoryStore => {
  const folder = folderOf(index.path);
  const facts = factPathsIn(folder, index.project).map((path) => factOf(index.project.document(path)));
  return { folder, index: index.path, entries: memoryEntriesOf(index), facts };
});

export const memoryStoresOf = oncePer((project: Project) =>
  project.documents('memory').filter(isMemoryIndex).map(storeOf),
);

const LOADED_BY_CLAUDE = /(?:^|\/)\.claude\/(?:agent-memory(?:-local)?|projects)\//;

/** Whether an old `MEMORY.md` heads plain documents, most with no type, in a place from which no client loads it. */
export const headsPlainNotes = oncePer((index: Document): boolean => {
  if (LOADED_BY_CLAUDE.test(index.path)) return false;
  const { facts } = storeOf(index);
  const typed = facts.filter(({ type }) => type !== undefined).length;
  return (typed === 0 || typed * 2 < facts.length) && isOld(index);
});
