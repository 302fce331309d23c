import { readDate } from '../text/dates.ts';
import type { Version } from './replay.ts';

/** What a lesson says, as far as is needed to know it again after an edit. */
export interface Gist {
  words: Set<string>;
  date: string | undefined;
}

const UNTELLING = new Set(
  `the a an and or but not no of to in on at by for from with as is are was were be been it its this that we you i so if
  when then than has have had do does did must never always every each before after into todo none id
  date cost symptom cause root rule recovery recurrence formerly retired logged priority status area summary details`.split(
    /\s+/,
  ),
);

export function gistOf({ id, text }: Version): Gist {
  const date = readDate(text);
  const rest = (date ? text.slice(0, date.start) + text.slice(date.end) : text)
    .toUpperCase()
    .replaceAll(id, '');
  // Chinese and Japanese have no spaces, so two characters stand for a word.
  const words =
    rest.toLowerCase().match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]{1,2}|[\p{L}\p{N}]+/gu) ?? [];
  const stems = words
    .filter((word) => !UNTELLING.has(word))
    .map((word) => (/\d/.test(word) ? word : word.replace(/(?<=.{3})(?:ing|ed|es|e|s)$/, '').slice(0, 7)));
  return { words: new Set(date?.date ? [...stems, date.date] : stems), date: date?.date };
}

export interface Likeness {
  /** The share of all their telling words that both have, from 0 to 1. */
  score: number;
  /** Whether they are so unlike that no rewording explains it. */
  isOther: boolean;
}

const FEWEST_WORDS = 6;

/**
 * Compares a lesson with one that takes its place, at once or `afterGap`. A word that most lessons
 * have, as from a template, tells nothing.
 */
export function compare(
  old: Gist,
  next: Gist,
  isCommon: (word: string) => boolean,
  afterGap: boolean,
): Likeness {
  const before = [...old.words].filter((word) => !isCommon(word));
  const after = [...next.words].filter((word) => !isCommon(word));
  const shared = before.filter((word) => next.words.has(word)).length;
  const fewer = Math.min(before.length, after.length);
  const score = shared / Math.max(1, before.length + after.length - shared);
  if (fewer === 0) return { score, isOther: false };

  const kept = shared / fewer;
  const isRedated = old.date !== undefined && next.date !== undefined && old.date !== next.date;
  if (afterGap || isRedated) return { score, isOther: kept < 0.35 };
  const keepsDate = old.date !== undefined && old.date === next.date && !isCommon(old.date);
  const saysEnough = Math.min(old.words.size, next.words.size) >= FEWEST_WORDS;
  return { score, isOther: kept < 0.15 && saysEnough && !keepsDate };
}
