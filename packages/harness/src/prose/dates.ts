import type { Span } from '@tackroom/schemas/common';
import { execLong } from '@tackroom/repo/text/patterns';
import { oneLine } from '../markdown/inline.ts';
import { fold } from './typography.ts';

/** A day as `YYYY-MM-DD`, or a sentence on why what looks like one is not. The span is within the text given. */
export type ReadDate = Span & ({ date: string; problem?: undefined } | { date?: undefined; problem: string });

const MONTHS = 'january february march april may june july august september october november december'.split(
  ' ',
);
const MONTH = String.raw`(?:${MONTHS.map((name) => `${name.slice(0, 3)}(?:${name.slice(3)})?`).join('|')}|sept)\.?`;
const ORDINAL = String.raw`(?:st|nd|rd|th|\.)?`;
const YEAR = String.raw`(?:19|20)\d\d`;
// `date` pads the day, and prose wraps.
const GAP = String.raw`\s{1,8}`;
const SPELLINGS = [
  String.raw`(${YEAR})(?:[-/.]|年 ?)(\d\d?)(?:[-/.]|月 ?)(\d\d?)日?`,
  String.raw`(20\d\d)([01]\d)([0-3]\d)(?![a-su-z])`,
  String.raw`(\d\d?)${ORDINAL}(?:${GAP}|-)(?:of${GAP})?(${MONTH})(?:,?${GAP}|-)(${YEAR})`,
  String.raw`(${MONTH})${GAP}(\d\d?)${ORDINAL},?${GAP}(${YEAR})`,
  String.raw`(\d\d?)([-/.])(\d\d?)[-/.](${YEAR})`,
  String.raw`\d\d?/\d\d?/\d\d(?!/)`,
];
const DATE = new RegExp(String.raw`(?<![a-z\d])(?:${SPELLINGS.join('|')})(?!\d)`, 'i');

const DAY_MS = 86_400_000;

const isoDay = (time: number) => new Date(time).toISOString().slice(0, 10);

function dayOf(year: string | number, month: string | number, day: string | number): string | undefined {
  const monthIndex = /^[a-z]/i.test(String(month))
    ? MONTHS.findIndex((name) => name.startsWith(String(month).slice(0, 3).toLowerCase()))
    : Number(month) - 1;
  const time = Date.UTC(Number(year), monthIndex, Number(day));
  return new Date(time).getUTCMonth() === monthIndex ? isoDay(time) : undefined;
}

/** The days that a match can mean: none, one, or two. */
function meaningsOf(parts: readonly string[]): (string | undefined)[] {
  const [first = '', second = '', third = '', fourth] = parts;
  if (fourth !== undefined) {
    // No country writes the month first with dots.
    return [dayOf(fourth, third, first), second === '.' ? undefined : dayOf(fourth, first, third)];
  }
  if (/^\d{4}$/.test(first)) return [dayOf(first, second, third)];
  return [/^\d/.test(first) ? dayOf(third, second, first) : dayOf(third, first, second)];
}

/** The first thing in a text that looks like a date, however it is spelled. An ambiguous one is never guessed at. */
export function readDate(text: string): ReadDate | undefined {
  // Every spelling has a year or a slash, and most texts have neither.
  const match = /\d{4}|\d\/\d/.test(text) && execLong(DATE, fold(text));
  if (!match) return undefined;
  const [whole, ...groups] = match;
  const written = oneLine(whole);
  const span = { start: match.index, end: match.index + whole.length };
  const parts = groups.filter((group) => group !== undefined);
  if (parts.length === 0) return { ...span, problem: `"${written}" does not say which part is the year.` };
  const [date, other] = new Set(meaningsOf(parts).filter((day) => day !== undefined));
  if (date === undefined) return { ...span, problem: `"${written}" is not a day in the calendar.` };
  return other ? { ...span, problem: `"${written}" could be ${date} or ${other}.` } : { ...span, date };
}

/** The local day of a moment. */
export function today(now = new Date()): string {
  return isoDay(now.getTime() - now.getTimezoneOffset() * 60_000);
}

export function addDays(date: string, days: number): string {
  return isoDay(Date.parse(date) + days * DAY_MS);
}
