// A name is judged by those around it. Among the project's own it is meant as one, and among invented ones it is invented too.
import { oncePer } from '@tackroom/repo/memo';
import type { Span } from '@tackroom/schemas/common';
import type { Block } from '../markdown/outline.ts';
import type { Document } from '../project/document.ts';
import { contextAt } from '../prose/context.ts';
import { isMainInstructions, isWrittenForThisProject } from '../references/own-guidance.ts';
import { missingFrom } from './in-code.ts';
import { type NameMention, nameMentionsOf } from './mentions.ts';
import { wordsOfName } from './relatives.ts';

/** The names that a text sets apart: in a code span that is no more than a name or a call, or alone in a table's cell. */
export const markedNamesOf = oncePer((document: Document) =>
  nameMentionsOf(document).filter(({ key, name, start, end }) => {
    const before = document.text.slice(Math.max(0, start - 40), start);
    const after = document.text.slice(end, end + 2);
    const isMarked = /^[`(]/.test(after)
      ? /`(?:\w+(?:\.|::))?$/.test(before)
      : after === ' |' && before.endsWith('| ');
    return isMarked && key === name;
  }),
);

const within = (mentions: readonly NameMention[], { start, end }: Span) =>
  mentions.filter((mention) => mention.start >= start && mention.end <= end);

const distinct = (mentions: readonly NameMention[]) => [...new Set(mentions.map(({ name }) => name))];

const tallyOf = oncePer((document: Document) => {
  const names = distinct(markedNamesOf(document));
  return { all: names.length, missing: names.filter(missingFrom(document)).length };
});

/** Whether the code has most of what a document sets apart, one missing name aside. A guide to some other code fails this. */
export function knowsTheCode(document: Document): boolean {
  if (isMainInstructions(document)) return true;
  const { all, missing } = tallyOf(document);
  return all - missing >= 3 * Math.max(1, missing - 1);
}

/** The other names that its sentence sets apart. */
export function companyOf(document: Document, at: NameMention): string[] {
  const names = distinct(within(markedNamesOf(document), contextAt(document, at).sentence));
  return names.filter((name) => name !== at.name);
}

/** The names of several words, among these, that the code is not known ever to have had. */
function strangersAmong(document: Document, mentions: readonly NameMention[], dead: ReadonlySet<string>) {
  return distinct(mentions).filter(
    (name) => wordsOfName(name).length > 1 && !dead.has(name) && missingFrom(document)(name),
  );
}

/** Whether a fence calls several functions that are made up. */
export function isPseudocode(document: Document, fence: Block, dead: ReadonlySet<string>): boolean {
  const calls = within(nameMentionsOf(document), fence).filter(({ end }) => document.text[end] === '(');
  return strangersAmong(document, calls, dead).length > 1;
}

/** Whether a document is about other code, so that a name which this repository once had is in it by chance. */
export function isAboutOtherCode(document: Document, dead: ReadonlySet<string>): boolean {
  const mentions = nameMentionsOf(document);
  const { length } = strangersAmong(document, mentions, dead);
  return length >= 3 && length * 3 > distinct(mentions).length && !isWrittenForThisProject(document);
}
