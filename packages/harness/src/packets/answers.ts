import type { Answer, Waiver } from '@tackroom/schemas/evidence';
import type { Document } from '../project/document.ts';
import { type Item, itemsOf, withChildren } from '../fields/items.ts';
import { type Line, linesOf } from '../fields/lines.ts';
import { isBlank, personIn } from '../fields/values.ts';
import { oncePer } from '@tackroom/repo/memo';
import { readsAsCommand } from '../shell/runners.ts';
import { codeSpansIn, hideCode, oneLine, type Passage, plainText } from '../markdown/inline.ts';
import { spanOf } from '@tackroom/repo/text/positions';
import { fold } from '../prose/typography.ts';
import { leadingId } from '../fields/check-id.ts';
import { cellsOf } from '../markdown/cells.ts';

const TAG =
  /^[*_`]{0,2}\\?\[\s?(pass(?:ed)?|fail(?:ed)?|waived?|fail(?:ed)?\s?\/\s?waived|not[\s-]run|skip(?:ped)?)\s?\\?\](?!\()[*_`]{0,2}:?\s*/i;
export const SEPARATOR = /(?:(?<!\s)\s+)?→\s*|(?<!\s)\s+(?:—|–|--?>|=>)(?:\s+|$)/;
const GATE_RULE =
  /tests-(?:weakened|skipped|vacuous|frozen|flaky)|behaviour-changed|out-of-scope|governing-file|contract-changed/;
const GATE_WAIVER = new RegExp(
  String.raw`^\x60?(${GATE_RULE.source})\x60?:?\s+(?:\x60([^\x60]+)\x60|(\S.*?))(?:[:：](?:\s+|$)|\s+[—–-]\s+|\s*(?=\()|$)`,
);

function statusOf(tag: string): Answer['status'] {
  if (/waive/i.test(tag)) return 'waived';
  return /^pass/i.test(tag) ? 'pass' : /^fail/i.test(tag) ? 'fail' : 'not-run';
}

function parts(text: string): string[] {
  const found: string[] = [];
  let from = 0;
  for (const { 0: separator, index } of hideCode(text).matchAll(new RegExp(SEPARATOR, 'g'))) {
    found.push(text.slice(from, index));
    from = index + separator.length;
  }
  return [...found, text.slice(from)];
}

/** Splits "command → output", where a description may come first and the backticks may be missing. */
export function commandAndOutput(
  text: string,
  runners: readonly string[],
): Pick<Answer, 'command' | 'output'> {
  const pieces = parts(text);
  const present = (output: string) =>
    isBlank(output) && !output.includes('`') ? undefined : output.replace(/^[\s:,]+/, '').trim();
  const outputAfter = (index: number, tail = '') =>
    present(index + 1 < pieces.length ? pieces.slice(index + 1).join(' → ') : tail);
  for (const [index, piece] of pieces.entries()) {
    // Alone in the last part, code is the output: `go vet: ok`.
    if (index > 0 && index === pieces.length - 1 && codeSpansIn(piece).length < 2 && /^`.*`$/.test(piece))
      break;
    const span = codeSpansIn(piece).find(({ value, start }) => {
      const likelihood = readsAsCommand(value, runners);
      return likelihood === 'command' || (likelihood === 'maybe' && start === 0);
    });
    if (span) {
      const tail = piece.slice(span.end);
      return {
        command: span.value.replace(/^\$ +/, ''),
        output: outputAfter(index, /`|\d/.test(tail) ? tail : ''),
      };
    }
  }
  for (let index = Math.max(0, pieces.length - 2); index >= 0; index--) {
    const piece = pieces[index] ?? '';
    if (!piece.includes('`') && readsAsCommand(piece, runners))
      return { command: piece.replace(/^\$ +/, ''), output: outputAfter(index) };
  }
  // An unknown program, in the canonical place.
  const [, lone] = /^`([^`]+)`$/.exec(pieces[0] ?? '') ?? [];
  return { command: lone, output: outputAfter(0) };
}

export const isTagCell = (cell: string) => [cell, `[${plainText(cell)}]`].some((tag) => TAG.test(fold(tag)));

/** A row's cells in the order of a line: the tag, the ID, then the rest. */
function lineOfRow(row: Passage): string {
  const cells = cellsOf(row).map(({ text }) => text.replaceAll('\\|', '|'));
  const tag = cells.find(isTagCell);
  if (tag === undefined) return '';
  const [first = '', ...rest] = cells.filter((cell) => cell !== tag && cell !== '');
  const id = leadingId(`${first}:`);
  const body = id.length > first.length ? `${first}: ${rest.join(' → ')}` : [first, ...rest].join(' → ');
  return `${TAG.test(fold(tag)) ? tag : `[${plainText(tag)}]`} ${body}`;
}

function readAnswer(item: Item, runners: readonly string[]): Answer[] {
  const line = item.type === 'row' ? lineOfRow(item) : item.text;
  const [tag, word = ''] = TAG.exec(fold(line)) ?? [];
  const nested = item.children.flatMap((child) => readAnswer(child, runners));
  if (tag === undefined) return nested;
  const { id, length } = leadingId(line.slice(tag.length));
  const text = line
    .slice(tag.length + length)
    .replace(/(?<!\s)\s*\n\s*/g, ' ')
    .trim();
  const below = nested.length > 0 ? [] : item.children;
  const details = below.map((child) =>
    child.line.block?.node.type === 'code'
      ? `\`${oneLine(child.line.block.node.value).replaceAll('`', "'")}\``
      : oneLine(withChildren(child).text),
  );
  const run = commandAndOutput([text.replace(/(?<!\s)\s*(?:→|:)$/, ''), ...details].join(' → '), runners);
  const whole = below.length > 0 ? withChildren(item) : item;
  return [
    {
      status: statusOf(word),
      id,
      text,
      span: spanOf(whole),
      ...run,
      waivedBy: personIn(oneLine(whole.text), /waived[\s-]by/),
    },
    ...nested,
  ];
}

export function startsWithTag({ text }: Line): boolean {
  return TAG.test(fold(text));
}

/** Every line that starts with a status tag, gate waivers included. */
export function readAnswers(lines: readonly Line[], runners: readonly string[]): Answer[] {
  return itemsOf(lines, startsWithTag).flatMap((item) => readAnswer(item, runners));
}

/** A waiver's words without their closing `(waived by: …)`. */
export function withoutWaiverNote(text: string): string {
  return text.replace(/\(?waived\Wby\b.*/i, '').trim();
}

export function asWaiver({ status, text, span, waivedBy }: Answer): Waiver | undefined {
  const [lead, rule = '', quoted, bare = ''] = (status === 'waived' && GATE_WAIVER.exec(text)) || [];
  if (lead === undefined) return undefined;
  const reason = withoutWaiverNote(text.slice(lead.length));
  return { rule, target: (quoted ?? bare).replace(/^\.\//, ''), reason, waivedBy, span };
}

/** The gate findings that a spec or packet waives. One counts only with a reason and a name. */
export const waiversOf = oncePer((document: Document): Waiver[] =>
  /waived/i.test(document.text) && GATE_RULE.test(document.text)
    ? readAnswers(linesOf(document), []).flatMap((answer) => asWaiver(answer) ?? [])
    : [],
);
