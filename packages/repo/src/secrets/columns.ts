import type { Span } from '@tackroom/schemas/common';
import { matchesIn } from '../text/patterns.ts';
import { isPlaceholder, secretKindOf } from './names.ts';

/** A line with one of these words, in two parts. It is found from the word, which is quicker. */
const MAY_BE_HEADER = /(?:pass|pwd|token|secret|key)(?<=^(.{0,500}))(.*)/gim;
const LONGEST_HEADER = 500;
const HEADING = /^[\p{L}\d_ #/()-]{0,40}$/u;
const ROW = /\r?\n(.+)/y;

interface Cell extends Span {
  text: string;
}

/** A row's cells, without their padding, quotes and emphasis. `+` and `-` may be a diff's. */
function cellsOf(row: string, offset: number, separator: string): Cell[] {
  const cell = new RegExp(String.raw`[${separator}]("[^"]*"|(?:\\.|[^${separator}])*)`, 'dg');
  return matchesIn(separator + row.replace(/^[+-]/, ' '), cell).map(({ 1: padded = '', indices }) => {
    const lead = /^[\s"`*]*/.exec(padded)?.[0].length ?? 0;
    const text = padded.slice(lead).replace(/(?<![\s"`*])[\s"`*]+$/, '');
    const start = offset - 1 + (indices?.[1]?.[0] ?? 0) + lead;
    return { start, end: start + text.length, text };
  });
}

/** A column named Token may list a theme's or a parser's, so a token must also look like one. */
const isValue = (text: string, kind: ReturnType<typeof secretKindOf>) =>
  !isPlaceholder(text) &&
  (kind === 'password'
    ? /^(?!:?-+:?$)\S{4,}$/.test(text)
    : kind === 'token' && /^(?=.*\d)(?=.*[a-z])\w\S{7,}$/i.test(text));

/** Each value in a column that is headed Password, API key or the like, in a markdown table or in CSV. */
export function columnSecretsIn(text: string): Span[] {
  const found: Span[] = [];
  let end = 0;
  for (const { 0: fromWord, 1: opening = '', 2: rest = '', index: word } of matchesIn(text, MAY_BE_HEADER)) {
    const header = opening + rest;
    const index = word + fromWord.length - header.length;
    const separator = ['|', '\t', ';', ','].find((each) => header.includes(each));
    if (index < end || header.length > LONGEST_HEADER || !separator) continue;
    // Most such lines are prose, with no row below them.
    ROW.lastIndex = index + header.length;
    if (!ROW.exec(text)?.[1]?.includes(separator)) continue;
    const headings = cellsOf(header, index, separator);
    if (!headings.every((heading) => HEADING.test(heading.text))) continue;
    const kinds = headings.map((heading) => secretKindOf(heading.text));
    // A list of names in code ends each line with its separator.
    if (!kinds.some(Boolean) || /[,;]\s*$/.test(header)) continue;
    const rows: Cell[][] = [];
    ROW.lastIndex = index + header.length;
    for (let row = ROW.exec(text); row?.[1]?.includes(separator); row = ROW.exec(text)) {
      end = ROW.lastIndex;
      rows.push(cellsOf(row[1], end - row[1].length, separator));
    }
    // Only its rule tells a table's heading from a row that names a secret.
    if (separator === '|' && !rows[0]?.every((cell) => /^[:-]*$/.test(cell.text))) continue;
    for (const cells of rows)
      found.push(...cells.filter((cell, column) => isValue(cell.text, kinds[column])));
  }
  return found;
}
