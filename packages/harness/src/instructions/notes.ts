import type { Span } from '@tackroom/schemas/common';
import type { Stamp, TransferVerdict } from '@tackroom/schemas/instruction';
import { idsIn } from '../lessons/id.ts';
import type { Project } from '../project/project.ts';
import { citationsIn } from '../lessons/citations.ts';
import { readDate } from '../prose/dates.ts';
import { commentsIn, cover, hideCode, oneLine, type Passage } from '../markdown/inline.ts';
import { matchesIn } from '@tackroom/repo/text/patterns';
import { hideLinkTargets } from '../markdown/inline-links.ts';

/** What is said about a rule, in it or beside it. */
export interface Notes {
  stamps: Stamp[];
  verdicts: TransferVerdict[];
  /** The `origin:` stamps and the verdicts, in order: text that is no part of the rule's wording. */
  spans: Span[];
}

export const NOTE_WORD = /origin|transfer|VERIFIED|FAILED/i;
const MAY_HOLD_CITATION = /\d(?<=[A-Za-z][-_]?\d|[#/]\d|(?:ADR|ssue|PR|GH) \d|\d{4})/;
// A link's target is not a parenthesis.
const PARENTHESIS = /(?<!\])[(（](?:[^()（）]|\([^()]*\))*[)）]/g;
const ORIGIN = /(?:^|[;,]\s*)[*_]{0,2}origin[*_]{0,2}\s?[:：][*_]{0,2}\s*/i;
const BARE_ORIGIN = /(?<=^|[\n.—–]\s{0,8})[*_]{0,2}Origin[*_]{0,2}[:：][*_]{0,2}[ \t]*(\S.*)/g;
const STATE = String.raw`(?:pending|unverified|untested|verified|failed)\b`;
const TRANSFER = new RegExp(String.raw`\btransfer[*_]{0,2}\s?[:：]?[*_\s]{0,4}${STATE}[*_]{0,2}`, 'gi');
const STATUS =
  /\b(?:PENDING|VERIFIED|FAILED)\b|\bfailed (?:its|the|a) transfer\b|\b[Tt]ransfer (?:unverified|pending)\b/g;
export const REWORDED = /\bre-?(?:word|writ|phras)/i;
const ANY_CASE_STATUS = new RegExp(String.raw`\b${STATE}`, 'gi');
const OTHER_STATUS = /\b(?:PASS(?:ED)?|FAIL|OK|SUCCE\w+|ERROR|DONE|SKIPPED|UNVERIFIED|NOT|RUNNING|BLOCKED)\b/;

const CITATIONS: readonly (readonly [Stamp['kind'], RegExp])[] = [
  ['adr', /\bADR[- ]?\d+/],
  [
    'issue',
    /(?<![&#\w]|\b(?:[Ss]tep|[Rr]ule|[Ff]ix|[Ii]tem|[Oo]ption|colou?r) )(?:[\w.-]{1,40}\/[\w.-]{1,60})?#\d{1,7}\b|\/(?:issues|pull|merge_requests)\/\d+|\b(?:[Ii]ssue|PR|GH)[ -]\d+/,
  ],
  ['commit', /(?<=\bcommits?[ /]`?|[(（]`?|^`?)(?=[a-f]{0,39}\d)(?=\d{0,39}[a-f])[\da-f]{7,40}\b/],
];

const EACH_CITATION = CITATIONS.map(([kind, pattern]) => [kind, new RegExp(pattern, 'g')] as const);

const byStart = (a: { span: Span }, b: { span: Span }) => a.span.start - b.span.start;

function labelledStamp(value: string, span: Span): Stamp {
  const text = oneLine(value);
  const date = readDate(text);
  const [cited] = CITATIONS.find(([, pattern]) => pattern.test(text)) ?? [];
  const lessons = idsIn(hideLinkTargets(text)).map(({ id }) => id);
  const other = /:\/\/|\]\(|\.md\b|\b[A-Z]{2,}-\d/.test(text) ? 'other' : 'none';
  const kind = lessons.length > 0 ? 'lesson' : (cited ?? (date ? 'date' : other));
  return { kind, text, span, labelled: true, lessons, date: date?.date };
}

/** A citation that stands for a stamp: a lesson, an issue, an ADR, a commit, or a date in brackets. */
function citedStamps({ text, start }: Passage, asides: readonly Span[], project: Project): Stamp[] {
  const stamp = (kind: Stamp['kind'], from: number, to: number): Stamp => {
    const span = { start: start + from, end: start + to };
    return { kind, text: text.slice(from, to), span, labelled: false, lessons: [] };
  };
  const lessons = citationsIn(text, project).map((cited) => ({
    ...stamp('lesson', cited.start, cited.end),
    lessons: [cited.id],
  }));
  const prose = hideCode(text);
  const others = EACH_CITATION.flatMap(([kind, pattern]) =>
    matchesIn(kind === 'commit' ? text : prose, pattern).map((match) =>
      stamp(kind, match.index, match.index + match[0].length),
    ),
  );
  const dates = asides.flatMap((aside) => {
    const inside = prose.slice(aside.start, aside.end);
    const date = readDate(inside);
    if (!date?.date) return [];
    return { ...stamp('date', aside.start + date.start, aside.start + date.end), date: date.date };
  });
  return [...lessons, ...others, ...dates];
}

function statusOf(word: string): TransferVerdict['status'] {
  return /failed/i.test(word) ? 'FAILED' : /^verified/i.test(word) ? 'VERIFIED' : 'PENDING';
}

function verdictsIn(note: string, span: Span): TransferVerdict[] {
  if (!NOTE_WORD.test(note)) return [];
  const prose = hideCode(note).replace(/(?<![\w./-])[\w./-]+\.md\b/g, (path) => '`'.repeat(path.length));
  const labelled = /\btransfer\b/i.test(prose);
  const words = matchesIn(prose, prose.search(TRANSFER) < 0 ? STATUS : ANY_CASE_STATUS);
  const isListOfStates = OTHER_STATUS.test(prose) || /[A-Z]{4}(?:,? or | ?[/|→] ?|, )[A-Z]{4}/.test(prose);
  if (!labelled && (isListOfStates || words.every(([word]) => word === 'PENDING'))) return [];
  return words.map(({ 0: word, index }, at) => {
    const after = note.slice(index + word.length, words[at + 1]?.index);
    const before = prose.slice(words[at - 1]?.index ?? 0, index);
    return {
      status: statusOf(word),
      span,
      labelled,
      date: readDate(after.split(REWORDED)[0] ?? '')?.date,
      round: /(?<![\w./-])[\w./-]+\.md\b(?!\]\()/.exec(after)?.[0],
      reworded: REWORDED.test(before),
    };
  });
}

/** The parentheses and comments of a text, outside its code. */
function asidesIn(text: string): Span[] {
  const comments = commentsIn(text);
  const parentheses = matchesIn(cover(hideCode(text), comments, ' '), PARENTHESIS).map((match) => ({
    start: match.index,
    end: match.index + match[0].length,
  }));
  return [...comments, ...parentheses].sort((a, b) => a.start - b.start);
}

/** The stamps and verdicts in a block's source, its comments included. */
export function notesIn(passage: Passage, project: Project): Notes {
  const notes: Notes = { stamps: [], verdicts: [], spans: [] };
  const { text, start } = passage;
  if (!NOTE_WORD.test(text)) {
    if (MAY_HOLD_CITATION.test(text))
      notes.stamps = citedStamps(passage, asidesIn(text), project).sort(byStart);
    return notes;
  }
  const taken: Span[] = [];
  const take = (from: number, to: number, origin: string | undefined, verdictText: string) => {
    const span = { start: start + from, end: start + to };
    const verdicts = verdictsIn(verdictText, span);
    if (origin !== undefined) notes.stamps.push(labelledStamp(origin, span));
    notes.verdicts.push(...verdicts);
    if (origin !== undefined || verdicts.length > 0) taken.push({ start: from, end: to });
  };
  const untaken = () =>
    cover(
      text,
      taken.sort((a, b) => a.start - b.start),
      ' ',
    );

  const asides = asidesIn(text);
  for (const aside of asides) {
    const inner = text.slice(aside.start, aside.end).replace(/^<!--\s*\(?|^[(（]|(?:\) ?)?-->$|[)）]$/g, '');
    const label = ORIGIN.exec(hideCode(inner));
    const [origin, ...rest] = label
      ? inner.slice(label.index + label[0].length).split(/[;,]\s*(?=transfer\b)/i)
      : [];
    take(aside.start, aside.end, origin, label ? `${inner.slice(0, label.index)} ${rest.join('; ')}` : inner);
  }
  for (const { 0: whole, index } of matchesIn(hideCode(untaken()), TRANSFER)) {
    // "If the transfer failed, retry" is about something else.
    if (!/[A-Z]{6}|unverified|[:：]/.test(whole)) continue;
    const tail = /^(?:[ ,(]{1,2}(?:on |in |see )?(?:\d{4}-\d\d-\d\d|`?[\w./-]+\.md`?)\)?){0,2}\.?/;
    const end = index + whole.length + (tail.exec(text.slice(index + whole.length))?.[0].length ?? 0);
    take(index, end, undefined, text.slice(index, end));
  }
  for (const { 0: whole, 1: value = '', index } of matchesIn(hideCode(untaken()), BARE_ORIGIN)) {
    const end = index + whole.trimEnd().length;
    const origin = text.slice(index + whole.length - value.length, end);
    // `Origin: https://…` is an HTTP header.
    if (!/^(?:other|none)$/.test(labelledStamp(origin, passage).kind)) take(index, end, origin, '');
  }

  const rest = untaken();
  notes.stamps.push(...citedStamps({ ...passage, text: rest }, asides, project));
  notes.stamps.sort(byStart);
  notes.verdicts.sort(byStart);
  notes.spans = taken.map((span) => ({ start: start + span.start, end: start + span.end }));
  return notes;
}
