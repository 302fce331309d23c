import type { Span } from '@tackroom/schemas/common';
import { matchesIn } from '@tackroom/repo/text/patterns';
import { hideCode, type Passage } from '../markdown/inline.ts';
import { fold } from './typography.ts';
import { CODE, hasFlag, isA, isGrammar, isInflected, isMark, type Word, wordsIn } from './words.ts';

/** Finds where a firm order may be, in folded text. */
export const ORDER_WORD = /must|never(?<!whenever)|always|don't|do[\s_*]{1,12}not/i;

const EVERY_ORDER_WORD = new RegExp(ORDER_WORD, 'gi');
const LONE_ORDER_WORD = new RegExp(`^(?:${ORDER_WORD.source})$`);
const isQuestion = (text: string) => /\?[*_]*$/.test(text.slice(-4));

/** The word that makes a sentence a firm order: must, never, always or do not. Its comments must be blanked. */
export function firmOrderIn(sentence: Passage): Span | undefined {
  const folded = fold(sentence.text);
  const final = matchesIn(folded, EVERY_ORDER_WORD).at(-1);
  if (!final || isQuestion(folded)) return undefined;
  // Only the next word after an order word matters, unless a quotation may close further on.
  const text = hideCode(folded).slice(0, folded.includes('"') ? undefined : final.index + 60);
  const words = wordsIn({ ...sentence, text }, { hasCues: false });
  const lastWord = words.findLastIndex((word) => !isMark(word));
  for (let at = 0; at < lastWord; at++) {
    const word = words[at]!;
    const last = word.text === 'do' && words[at + 1]?.text === 'not' ? at + 1 : at;
    // Alone, as in `**Never:**` or a table's cell, the word heads the rules and is not one.
    if (word.isQuoted || last >= lastWord || (last === at && !LONE_ORDER_WORD.test(word.text))) continue;
    const span = { start: word.start, end: words[last]!.end };
    const written = sentence.text.slice(span.start - sentence.start, span.end - sentence.start);
    if (written === written.toUpperCase()) return span;

    const previous = words[at - 1];
    const isAddressed = /^(?:you|we|agents?|should|shall)$/.test(previous?.text ?? '');
    if (isA(words[at - (isAddressed || previous?.text === 'they' ? 2 : 1)], 'subordinating')) continue;
    const opensLine =
      previous &&
      sentence.text.slice(previous.end - sentence.start, word.start - sentence.start).includes('\n');
    const opensClause =
      isMark(previous) ||
      isA(previous, 'abbreviation') ||
      opensLine ||
      isAddressed ||
      isA(previous, 'conjunction');
    const next = words[last + 1]!;
    const describes =
      isInflected(next) ||
      /^(?:true|false)$/.test(next.text) ||
      (isA(next, 'linking', 'article') && !/^(?:be|have|look)$/.test(next.text));
    if (word.text === 'must' || (opensClause && !describes)) return span;
  }
  return undefined;
}

/** Whether some words open with a verb that has no subject: "Flag any mutable default", "Please keep it short". */
export function opensWithImperative(words: readonly Word[]): boolean {
  const at = words.findIndex(
    (word) =>
      (!isMark(word) && !isA(word, 'conjunction', 'adverb') && !/..ly$/.test(word.text)) || isA(word, 'verb'),
  );
  const [verb, next, third] = at < 0 ? [] : words.slice(at, at + 3);
  if (!verb || !next || verb.isQuoted || verb.text === CODE || /\d|ing$/.test(verb.text)) return false;
  if (isGrammar(verb) || isInflected(verb) || isA(verb, 'subordinating')) return false;
  if (isA(next, 'determiner') || /^(?:it|them|\w+thing)$/.test(next.text)) return true;
  const hasPredicate = [next, third].some((word) => isA(word, 'linking') || hasFlag(word, 'required'));
  // "Flag defaults" orders and "Mutable defaults" does not, which only the list of verbs can tell.
  return !isMark(next) && !hasPredicate && (isA(verb, 'verb') || !isInflected(next));
}

/** Whether a sentence, or the part after its label or condition, gives a bare order. */
export function isImperative(sentence: Passage): boolean {
  const words = isQuestion(sentence.text)
    ? []
    : wordsIn({ ...sentence, text: hideCode(fold(sentence.text)) });
  return words.some(
    (_, at) =>
      (at === 0 || (words[at - 1]!.ends && isMark(words[at - 1]))) &&
      opensWithImperative(words.slice(at, at + 8)),
  );
}
