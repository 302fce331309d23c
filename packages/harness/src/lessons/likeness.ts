import { readDate } from '../prose/dates.ts';
import { isGrammar } from '../prose/words.ts';
import type { Version } from './replay.ts';

/** A lesson's word stems and date, by which it is recognised after an edit. */
export interface Gist {
  words: Set<string>;
  date: string | undefined;
}

/** Any lesson may have these: the labels of the usual templates, and the words of a rule. */
const TEMPLATE_WORDS = new Set(
  `date cost symptom cause root rule recovery recurrence formerly retired logged priority status area summary details
  id todo none not must never always do does did`.split(/\s+/),
);

/** The lesson's own date is in its title or its Date field. A date in its body may be any lesson's. */
const OWN_DATE = /^\W{0,8}(?:DATE|LOGGED)\b\W{1,12}.*|(?<![^]).*\d{4}-\d\d-\d\d/m;

export function gistOf({ id, text }: Version): Gist {
  const body = text.toUpperCase().replaceAll(id, '');
  const date = readDate(OWN_DATE.exec(body)?.[0] ?? '')?.date;
  const rest = body.replace(/\d{4}-\d\d-\d\d(?:T[\d:.]+Z?)?/g, '');
  // Chinese and Japanese have no spaces, so two characters stand for a word.
  const words =
    rest.toLowerCase().match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]{1,2}|[\p{L}\p{N}]+/gu) ?? [];
  const stems = words
    .filter((word) => !isGrammar(word) && !TEMPLATE_WORDS.has(word))
    .map((word) => (/\d/.test(word) ? word : word.replace(/(?<=.{3})(?:ing|ed|es|e|s)$/, '').slice(0, 7)));
  return { words: new Set(date ? [...stems, date] : stems), date };
}

export interface Likeness {
  /** The weighted share of their words that both have, from 0 to 1. */
  score: number;
  /** Whether they are so unlike that no rewording explains it. */
  isOther: boolean;
}

const FEWEST_WORDS = 6;
const LONG_LESSON = 80;

/** Compares a lesson with its successor. `afterGap` says that commits without either lay between them. */
export function compare(
  old: Gist,
  next: Gist,
  weightOf: (word: string) => number,
  afterGap: boolean,
): Likeness {
  const weigh = (words: Iterable<string>) => [...words].reduce((sum, word) => sum + weightOf(word), 0);
  const [before, after] = [weigh(old.words), weigh(next.words)];
  const shared = weigh([...old.words].filter((word) => next.words.has(word)));
  if (before === 0 || after === 0) return { score: 0, isOther: false };
  const score = shared / (before + after - shared);

  const kept = shared / Math.min(before, after);
  // Long lessons from one project share more words by chance.
  const chance = 0.15 * Math.min(1, Math.max(old.words.size, next.words.size) / LONG_LESSON);
  const isRedated = old.date !== undefined && next.date !== undefined && old.date !== next.date;
  if (afterGap || isRedated) return { score, isOther: kept < 0.3 + chance };
  const keepsDate = old.date !== undefined && old.date === next.date && weightOf(old.date) > 0;
  const saysEnough = Math.min(old.words.size, next.words.size) >= FEWEST_WORDS;
  return { score, isOther: kept < 0.15 + chance && saysEnough && !keepsDate };
}
