import type { Span } from '@tackroom/schemas/common';
import { wasWrittenBefore } from '../history/written.ts';
import { blockAt } from '../markdown/outline.ts';
import { isMemoryIndex } from '../memory/memory-index.ts';
import type { Document } from '../project/document.ts';
import { contextAt, type Flags, NOT_A_FACT } from '../prose/context.ts';
import { leadsOf } from '../prose/surroundings.ts';
import { foldedTextOf } from '../prose/typography.ts';
import { isRules } from './guidance.ts';
import { hasFileEnding, type PathMention } from './path-mentions.ts';
import { COMMON_NAME } from './placeholders.ts';

/** It is said to be gone, or must not be made. This silences even a path that git saw leave. */
export const GONE: Flags = { sentence: ['absent', 'past'], leadIn: ['absent', 'past'], heading: ['past'] };

/** Its own clause says that it is created, written or built. */
export const MADE: Flags = { clause: ['made', 'planned', 'future'] };

export const EXAMPLE: Flags = { sentence: ['example'] };

/** The reader is sent to it: "see X". */
export const POINTED_AT: Flags = { before: ['pointed'] };

/** Any doubt at all, for a path of which git knows nothing. */
export const HEDGED: Flags = {
  sentence: [...NOT_A_FACT.sentence, 'negated', 'made', 'future', 'conditional', 'vague'],
  leadIn: [...NOT_A_FACT.leadIn, 'made', 'future', 'conditional', 'vague'],
  heading: NOT_A_FACT.heading,
};

function sentenceOrRowAt(document: Document, at: Span): string {
  const block = blockAt(document, at.start);
  const { start, end } = block?.type === 'row' ? block : contextAt(document, at).sentence;
  return foldedTextOf(document).slice(Math.max(start, at.start - 1000), Math.min(end, at.end + 1000));
}

/** A sentence or a row that has the new name beside the old one tells of the change. */
export function namesToo(document: Document, at: Span, other: string): boolean {
  return sentenceOrRowAt(document, at).includes(other);
}

/** A repository by its name: `acme/web` or web-sdk before the word, a link to one, or a checkout beside this one. */
const NAMED_REPOSITORY =
  /(?:[`*\])]|\w[-/]\w+|\b[Tt]he (?!whole|entire|current|same|git|main)\w+) repo(?:sitory)?\b|\b[Rr]epo(?:sitory)?:? [`*[]+[\w.-]+[/`*\]]|\b(?:github|gitlab)\.com\/[\w.-]+\/|\b[Ii]n \*{0,2}`?[\w-]+\/[\w-]+`?\*{0,2}[,:]|`(?:\.\.|~)\/[\w./-]*[\w/]`(?<!\.\w{1,4}`)/;

/** Whether the words around a path, its lead-in or its heading name some other repository. */
export function isInAnotherRepository(document: Document, at: Span): boolean {
  const block = blockAt(document, at.start);
  if (!block) return false;
  const around = [block.type === 'paragraph' && block, ...leadsOf(document, block).leads, block.heading];
  const texts = around.map((each) =>
    each ? foldedTextOf(document).slice(each.start, Math.min(each.end, each.start + 1000)) : '',
  );
  return [sentenceOrRowAt(document, at), ...texts].some((text) => NAMED_REPOSITORY.test(text));
}

/** Whether the words say that a thing is gone. In a line older than the commit that took it, only its own clause can mean that. */
export function isSaidToBeGone(document: Document, at: Span, commit: string | undefined): boolean {
  const context = contextAt(document, at);
  if (!context.has(GONE)) return false;
  return (
    context.has({ clause: ['absent', 'past'], heading: ['past'], leadIn: ['past'] }) ||
    !wasWrittenBefore(document, at.start, commit)
  );
}

/** Even while it was there, the words did not rely on that. */
export const NEVER_A_FACT: Flags = {
  ...NOT_A_FACT,
  sentence: ['planned', 'optional', 'example', 'elsewhere'],
};

/** "See `guides/setup.md`" vouches for a file whose folder is gone too. A bare name must be a guide's, such as `DESIGN.md`, or a note's. */
export function isFileToRead(document: Document, mention: PathMention): boolean {
  const { path, written } = mention;
  if (!hasFileEnding(path) || COMMON_NAME.test(path)) return false;
  if (isMemoryIndex(document))
    return /^[\w-]+\.md$/.test(path) && contextAt(document, mention).has(POINTED_AT);
  if (!isRules(document)) return false;
  const isInAFolder = /^(?:\.\/)?[\w-]+\//.test(written);
  if (!isInAFolder && !/^(?!MEMORY)[A-Z][A-Z_-]+\.md$/.test(path)) return false;
  const context = contextAt(document, mention);
  // An agent that is told to update `STATE.md` starts the file if there is none.
  return context.has(POINTED_AT) && (isInAFolder || context.before[0]?.text !== 'update');
}
