import type { Check } from '@tackroom/schemas/spec';
import { type Item, itemsOf, withChildren } from '../fields/items.ts';
import { isHeaderRow, type Line } from '../fields/lines.ts';
import { isBlank, isUnwritten } from '../fields/values.ts';
import { parseShell } from '../shell/parse.ts';
import { readsAsCommand } from '../shell/runners.ts';
import { asCode, codeSpansIn, oneLine, type Passage, slicePassage } from '../markdown/inline.ts';
import { spanOf } from '@tackroom/repo/text/positions';
import { clausesOf } from '../prose/sentences.ts';
import { parseCheck, type Step } from './check-grammar.ts';
import { checksUnknownProgram, commandIn, continuesCheck } from './check-scan.ts';
import { leadingId } from '../fields/check-id.ts';
import {
  announcesOutput,
  expectingCommentOn,
  isOtherShell,
  partsOfFence,
  partsOfRow,
  scriptOf,
} from './check-parts.ts';
import { type CheckPart, CheckText } from './check-text.ts';

/** One check as it is laid out, before its words are read. */
interface Entry {
  /** What a finding marks and a packet quotes. It has no text when the check is a fence. */
  passage: Passage;
  parts: CheckPart[];
  /** Set once it is known to be manual or to have a command, which adding to it cannot undo. */
  isAnswerable?: boolean;
}

const MANUAL =
  /^[*_[(]{0,3}manual(?:ly| check)?(?:[*_]{0,3}\s?[:：]|[\])]|\s+[—–-]\s|[*_]{0,3}(?=\s?\()|\.\*\*|\s*\|)[*_:]{0,3}\s*/i;
const REASON =
  /\(([^()\p{L}\p{N}]*[\p{L}\p{N}][^()]*)\)|(?:\s[—–-]\s|[;:,.]\s|\b(?=(?:because|since|needs?|requires?|cannot|can't|no way)\b))(\S.*)/iu;
/** A command that only prepares the shell, or starts a server, for the commands after it. */
const PREPARES = /^(?:cd|pushd|export|source|\.|set|unset) [^;&|]*$|^\w+=\S*$|[^&]&$/;

const withoutId = (passage: Passage) => slicePassage(passage, leadingId(passage.text).length);
const isManual = ({ passage }: Entry) => MANUAL.test(withoutId(passage).text);
const entryOf = (passage: Passage): Entry => ({ passage, parts: [withoutId(passage)] });

function isAnswerable(entry: Entry, runners: readonly string[]): boolean {
  return (entry.isAnswerable ||=
    isManual(entry) || commandIn(new CheckText(entry.parts), runners) !== undefined);
}

function manualReason(text: string): string | undefined {
  const [, bracketed, stated] =
    REASON.exec(oneLine(text.replace(MANUAL, '').replace(/(?<!\\)\|(?=.)/g, ' — '))) ?? [];
  const reason = bracketed ?? stated;
  return reason && !isUnwritten(reason) ? reason : undefined;
}

function runnable(command: string): Pick<Check, 'command' | 'script' | 'shellError'> {
  const { error } = parseShell(command);
  if (error !== undefined) return { shellError: error };
  return {
    command,
    script: command.replace(/^(?=[\w-][\w.-]*\.(?:sh|bash|zsh|py|rb|pl|[cm]?[jt]s)(?:\s|$))/, './'),
  };
}

/** A search that must find nothing exits 1. */
function defaultExit({ terms }: Step, command: string): number {
  const isSilent = terms.some(
    ({ test, text, stream }) => test === 'is' && text === '' && stream !== 'stderr',
  );
  return isSilent &&
    /(?:^|[|&;] *)(?:git grep|e?grep|rg) [^|&;]*$/.test(command.replace(/"[^"]*"|'[^']*'/g, ''))
    ? 1
    : 0;
}

/** A check for each of an entry's commands. The first has the entry's ID and words. */
function checksOf(entry: Entry, runners: readonly string[]): Check[] {
  const { passage, parts } = entry;
  const { id } = leadingId(passage.text);
  const written = withoutId(passage).text;
  const text = oneLine(
    passage.text.startsWith('|')
      ? written
          .replace(/\|$/, '')
          .replace(/(?<!\\)\|/g, '·')
          .replaceAll('\\|', '|')
      : written,
  );
  const { steps, unclear: unread, ...shared } = parseCheck(new CheckText(parts), runners);
  const [comment] = steps.flatMap(
    ({ command }) => (command?.kind === 'code' && expectingCommentOn(command.value)) || [],
  );
  const unclear = unread ?? comment;
  const plain: Check = { id, text, span: spanOf(passage), exits: 0, prints: [], writes: [], ...shared };
  if (isManual(entry)) return [{ ...plain, manual: { reason: manualReason(written) } }];

  const checks: Check[] = [];
  let prepared = '';
  for (const step of steps) {
    const { command: literal, exits, prints, writes, terms } = step;
    if (!literal) return [{ ...plain, exits: exits ?? 0, prints, writes }];
    const own = literal.value.replace(/^\$ +/, '');
    if (step !== steps.at(-1) && PREPARES.test(own)) {
      prepared += own.endsWith('&') ? `${own} ` : `${own} && `;
      continue;
    }
    const command = prepared + own;
    checks.push({
      ...plain,
      ...(checks.length > 0 && {
        id: undefined,
        text: asCode(oneLine(command)) + (id ? `, part of ${id}` : ''),
      }),
      ...(text === '' && { text: oneLine(command) }),
      ...runnable(command),
      commandSpan: literal.span,
      exits: exits ?? defaultExit(step, command),
      prints,
      writes,
      ...(terms.length > 0 && { terms }),
      ...(unclear !== undefined && { unclear }),
    });
  }
  // Where the words are unclear, so is which commands they ask for.
  return unclear === undefined ? checks : checks.slice(0, 1);
}

/** A bullet's own words, then the bullets and fences below it. */
function partsOfBullet(item: Item, runners: readonly string[]): CheckPart[] {
  const below = item.children.flatMap((child, index) =>
    child.type === 'code'
      ? partsOfFence(child, (item.children[index - 1] ?? item).text, runners)
      : partsOfBullet(child, runners),
  );
  return [withoutId(item), ...below];
}

/** A bullet is one check, unless it only heads a group of them. */
function entriesOfBullet(item: Item, runners: readonly string[]): Entry[] {
  const hasOwn =
    isAnswerable(entryOf(item), runners) || item.children.some((child) => scriptOf(child, runners));
  const bullets = item.children.filter(({ type }) => type === 'bullet');
  const isValueList = announcesOutput(item.text);
  const nested = bullets.map((child) => ({ child, entries: entriesOfBullet(child, runners) }));
  const below = nested.filter(
    ({ entries }) => !isValueList && entries.some((each) => isAnswerable(each, runners)),
  );
  if (!hasOwn && below.length > 1) {
    const group: Entry[] = [];
    for (const entry of nested.flatMap(({ entries }) => entries)) addTo(group, entry, runners);
    return group.map((entry) => withLead(withoutId(item), entry));
  }

  const separate = hasOwn ? below : [];
  const kept = {
    ...item,
    children: item.children.filter((child) => !separate.some((each) => each.child === child)),
  };
  const passage = withChildren({ ...kept, children: kept.children.filter(({ type }) => type !== 'code') });
  return [{ passage, parts: partsOfBullet(kept, runners) }, ...separate.flatMap(({ entries }) => entries)];
}

/** "Each of these exits 2:" holds for the checks that it introduces. */
const withLead = (lead: Passage | undefined, entry: Entry): Entry =>
  lead ? { ...entry, parts: [lead, ...entry.parts] } : entry;

/** Whether an entry is the rest of the check before it, as "Expected: `42`" is. */
function isContinuation(entry: Entry, last: Entry | undefined, runners: readonly string[]): last is Entry {
  return (
    last !== undefined &&
    leadingId(entry.passage.text).id === undefined &&
    !isAnswerable(entry, runners) &&
    !isManual(last) &&
    isAnswerable(last, runners) &&
    continuesCheck(new CheckText(entry.parts))
  );
}

function addTo(entries: Entry[], entry: Entry, runners: readonly string[]): void {
  const last = entries.at(-1);
  if (isContinuation(entry, last, runners)) last.parts.push(...entry.parts);
  else entries.push(entry);
}

function entriesOfParagraph(paragraph: Passage, runners: readonly string[]): Entry[] {
  const entries: Entry[] = [];
  for (const clause of clausesOf(paragraph).filter(({ text }) => !isBlank(text))) {
    const last = entries.at(-1);
    // An ID or `Manual.` ends in a full stop too.
    const isOpening = last !== undefined && /^$|^\W*manual\W*$/i.test(withoutId(last.passage).text);
    if (last && (isOpening || isContinuation(entryOf(clause), last, runners)))
      Object.assign(
        last,
        entryOf(slicePassage(paragraph, last.passage.start - paragraph.start, clause.end - paragraph.start)),
      );
    else entries.push(entryOf(clause));
  }
  return entries;
}

export function startsCheck({ text }: Line): boolean {
  return leadingId(text).id !== undefined || MANUAL.test(text);
}

/** Plain lines that each open with a command are a list without bullets. */
function isCommandPerLine(lines: readonly Line[], runners: readonly string[]): boolean {
  const opensWithCommand = ({ text }: Line) =>
    text.startsWith('`') && readsAsCommand(codeSpansIn(text)[0]?.value ?? '', runners);
  return lines.length > 1 && lines.every((line) => opensWithCommand(line) || startsCheck(line));
}

function entriesOf(lines: readonly Line[], runners: readonly string[]): Entry[] {
  const perLine = isCommandPerLine(lines, runners);
  // A waiver of a gate finding is often put at the end of the list.
  const items = itemsOf(lines, (line) => perLine || startsCheck(line)).filter(
    ({ text }) => !/^\W{0,3}\[waived\]/i.test(text),
  );
  const hasList = items.some(
    (item) => item.type !== 'paragraph' && (item.type !== 'code' || scriptOf(item, runners)),
  );
  const headers = lines.filter(isHeaderRow);
  const entries: Entry[] = [];
  /** The sentence that introduces what follows it, and whether the last check may still be added to. */
  let [lead, isOpen] = [undefined as Passage | undefined, false];

  function addProse(item: Item, followsFence: boolean): void {
    lead = undefined;
    for (const [index, entry] of entriesOfParagraph(item, runners).entries()) {
      const last = isOpen ? entries.at(-1) : undefined;
      const introduces = /[:：]\W{0,3}$/.test(entry.passage.text) && !announcesOutput(entry.passage.text);
      const isCheck =
        isAnswerable(entry, runners) ||
        checksUnknownProgram(new CheckText(entry.parts)) ||
        leadingId(entry.passage.text).id ||
        (item.type === 'bullet' && index === 0 && !item.line.bullet);
      if (!isCheck && introduces && hasList) [lead, isOpen] = [entry.passage, false];
      else if (last && !isCheck && (followsFence || isContinuation(entry, last, runners)))
        last.parts.push(...entry.parts);
      // Beside a list, prose with no command is commentary.
      else if (isCheck || !hasList) isOpen = entries.push(entry) > 0;
      else [lead, isOpen] = [announcesOutput(entry.passage.text) ? entry.passage : undefined, false];
    }
  }

  for (const [index, item] of items.entries()) {
    const previous = items[index - 1];
    const last = isOpen ? entries.at(-1) : undefined;
    if (
      item.type === 'paragraph' ||
      (item.type === 'bullet' && !item.line.bullet && item.children.length === 0)
    ) {
      addProse(item, previous?.type === 'code' && item.type === 'paragraph');
      continue;
    }
    if (isOtherShell(item)) entries.push({ passage: item, parts: [] });
    else if (item.type === 'code') {
      const parts = partsOfFence(item, last ? (previous?.text ?? '') : '', runners);
      const isScript = parts.some((part) => 'kind' in part && part.kind === 'script');
      if (last && (!isScript || (previous?.type === 'bullet' && !isAnswerable(last, runners))))
        last.parts.push(...parts);
      else if (isScript) entries.push(withLead(lead, { passage: { ...item, text: '' }, parts }));
      else continue;
    } else if (item.type === 'row') {
      const header = headers.findLast(({ start }) => start < item.start);
      entries.push(withLead(lead, { passage: item, parts: partsOfRow(item, header) }));
    } else {
      for (const entry of entriesOfBullet(item, runners)) {
        if (
          isContinuation(entry, last, runners) &&
          /^\W*(?:expect|output|result|then|std|exit)/i.test(item.text)
        )
          last.parts.push(...entry.parts);
        else entries.push(withLead(lead, entry));
      }
    }
    isOpen = true;
  }
  return entries;
}

/** The checks in the value of `Acceptance evidence`. */
export function readChecks(lines: readonly Line[], runners: readonly string[]): Check[] {
  return entriesOf(lines, runners).flatMap((entry) => checksOf(entry, runners));
}
