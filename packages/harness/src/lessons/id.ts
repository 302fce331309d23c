import type { Span } from '@tackroom/schemas/common';
import { append } from '@tackroom/repo/lists';
import { execLong, LETTER_OR_DIGIT, matchesIn } from '@tackroom/repo/text/patterns';
import { fold } from '../prose/typography.ts';

export interface WrittenId extends Span {
  /** In upper case, with a plain hyphen. */
  id: string;
}

const ID = String.raw`([A-Za-z]{1,10}(?:-[A-Z]{1,10})?)([\-_]?)(\d+(?:-(?:\d+|(?=[A-Z]*\d)[A-Z\d]{3,4}))*)(?!${LETTER_OR_DIGIT}|\.\d)`;
const ID_AT = new RegExp(String.raw`(?<!${LETTER_OR_DIGIT})${ID}`, 'vy');
// Found from its first digit, since a search from every letter is slow.
const CANDIDATE = /\d(?<=(?<![A-Za-z\d])([A-Za-z]{1,10}(?:-[A-Z]{1,10})?[-_]?)\d)/g;
const LEADING_ID = new RegExp(
  String.raw`^(?:[^${LETTER_OR_DIGIT}]{0,8}?(?:\d{1,4}[.\)] +|\d{4}-\d\d-\d\d|[Ll]esson +))?[^${LETTER_OR_DIGIT}]{0,10}?${ID}`,
  'v',
);
const SEPARATOR = /^[*_`]{0,3}(?:\s*(?:$|[\]·•:：—–|(（])|\s+-\s|[.)](?:[\s*]|$))/;

/** Standards, products and trackers, whose names are shaped like an ID. */
const OTHER_SERIES =
  /^(?:UTF|ISO|IEEE|SHA|AES|RSA|CRC|RFC|PEP|CVE|CWE|GHSA|GPT|HTTP|TLS|ES|ECMA|BASE|COVID|PR|GH|ISSUE|JIRA|ADR|AC)$/;

function idOf({ 1: written = '', 2: hyphen, 3: digits = '' }: RegExpMatchArray): string | undefined {
  const prefix = written.toUpperCase();
  const isPadded = /^0\d/.test(digits);
  const isPlausible = hyphen
    ? written === prefix || isPadded || prefix === 'LESSON'
    : (isPadded && digits.length > 2) || /^(?:LL?|LRN)$/.test(written);
  return isPlausible && !OTHER_SERIES.test(prefix) ? `${prefix}${hyphen ? '-' : ''}${digits}` : undefined;
}

/** Everything in a text that could be a lesson's ID. */
export function idsIn(typed: string): WrittenId[] {
  const text = fold(typed);
  const ids: WrittenId[] = [];
  let readTo = 0;
  for (const { 1: lead = '', index } of matchesIn(text, CANDIDATE)) {
    const start = index - lead.length;
    ID_AT.lastIndex = start;
    const match = start < readTo ? null : execLong(ID_AT, text);
    if (!match) continue;
    readTo = ID_AT.lastIndex;
    const id = idOf(match);
    if (id !== undefined) ids.push({ id, start, end: readTo });
  }
  return ids;
}

/** The ID that a title opens with, and whether punctuation sets it off from the rest. */
export function openingId(typed: string): (WrittenId & { setOff: boolean }) | undefined {
  const title = fold(typed);
  const match = execLong(LEADING_ID, title);
  const id = match ? idOf(match) : undefined;
  if (!match || id === undefined) return undefined;
  const end = match[0].length;
  return { id, start: end - id.length, end, setOff: SEPARATOR.test(title.slice(end)) };
}

/** An ID's prefix and the width of its digits: `P-6` is not of the same series as `P-006`. */
export function shapeOf(id: string): string {
  return id.replace(/\d.*/, (digits) => digits.replace(/[^-]/g, '0'));
}

/** The ID after the highest of the series that most of these are in. A series with a date in it goes on from `today`. */
export function idAfter(ids: Iterable<string>, today: string): string {
  const series = new Map<string, string[]>();
  for (const id of ids) {
    const [, prefix = '', number = ''] = /^(\D*)(.*)$/.exec(id) ?? [];
    append(series, prefix, number);
  }
  const [prefix, numbers] = [...series].sort((a, b) => b[1].length - a[1].length)[0] ?? ['L-', ['000']];
  const sample = numbers.at(-1) ?? '';
  const day = /^20\d{6}(?:-|$)/.test(sample) ? `${today.replaceAll('-', '')}-` : undefined;
  const stem = day ?? /^.*-/.exec(sample)?.[0] ?? '';
  const serials = numbers
    .filter((number) => number.startsWith(stem))
    .map((number) => number.slice(stem.length))
    .filter((serial) => /^\d+$/.test(serial));
  const highest = serials.reduce((most, serial) => Math.max(most, Number(serial)), 0);
  const width = serials.find((serial) => Number(serial) === highest)?.length ?? 3;
  return prefix + stem + String(highest + 1).padStart(width, '0');
}
