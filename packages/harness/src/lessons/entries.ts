import { openingId, type WrittenId } from './id.ts';
import { fold } from '../prose/typography.ts';

/**
 * The lines of one lesson that has an ID. Entries are found in lines and not in a tree, so that
 * history can be followed diff by diff, by the reader that also reads today's file.
 */
export interface Entry {
  form: 'heading' | 'paragraph' | 'bullet' | 'row';
  /** The index of its first line, and of the line after its last. */
  first: number;
  end: number;
  /** The ID, with offsets into the line at `idLine`. */
  written: WrittenId;
  idLine: number;
  /** A heading's depth, or a bullet's indent. Front matter, which opens a whole file, has depth 0. */
  depth: number;
}

const HEADING = /^ {0,3}(#{1,6})[ \t]+/;
const BULLET = /^( {0,3})(?:[-*+]|\d{1,9}[.)])[ \t]+/;
const FENCE = /^[ \t>]*(?:(?:[-*+]|\d{1,9}[.)])[ \t]+)?(`{3,}(?!.*`)|~{3,})/;
const ID_FIELD = /^[-*+|\s]{0,6}(?:lesson )?id[*_]{0,2} ?[:：.|][*_]{0,2}\s*/i;
/** Every ID has a digit after a letter or a dash. */
const MAY_HOLD_ID = /\d(?<=[A-Za-z_\u2010-\u2013-]\d)/;
/** How far below its heading an `ID:` field may stand. */
export const FIELDS_BEFORE_ID = 12;

function idAt(line: string, column: number) {
  const found = openingId(line.slice(column));
  return found && { ...found, start: found.start + column, end: found.end + column };
}

/** An `ID:` field among the first lines below a heading, or in front matter. */
function idBelow(lines: readonly string[], index: number): Pick<Entry, 'written' | 'idLine'> | undefined {
  for (let idLine = index + 1; idLine <= index + FIELDS_BEFORE_ID; idLine++) {
    const line = lines[idLine] && fold(lines[idLine]!);
    if (line === undefined || /^\s*(?:#|---|```|~~~|<!--)/.test(line)) break;
    const label = ID_FIELD.exec(line)?.[0];
    const written = label === undefined ? undefined : idAt(line, label.length);
    if (written) return { written, idLine };
  }
  return undefined;
}

function headingEntry(lines: readonly string[], first: number, marks: string): Entry | undefined {
  const line = fold(lines[first] ?? '');
  const opening = idAt(line, marks.length);
  const isId = opening && (opening.setOff || /^L|\D0\d|\d{3}/.test(opening.id));
  const closing = /[([]((?:LL?|LRN)-\d+|[A-Z]{1,10}-0\d+)[)\]]\s*$/.exec(line);
  const written = isId ? opening : closing && idAt(line, closing.index);
  const found = written ? { written, idLine: first } : idBelow(lines, first);
  return found && { form: 'heading', first, end: first + 1, depth: marks.trim().length, ...found };
}

function lineEntry(lines: readonly string[], first: number): Entry | undefined {
  if (first > 0 && !MAY_HOLD_ID.test(lines[first] ?? '')) return undefined;
  const line = fold(lines[first] ?? '');
  if (first === 0 && line.trimEnd() === '---') {
    const found = idBelow(lines, first);
    return found && { form: 'heading', first, end: 1, depth: 0, ...found };
  }
  const [marker = '', indent = ''] = BULLET.exec(line) ?? [];
  const form = marker ? 'bullet' : line.startsWith('|') ? 'row' : 'paragraph';
  const written = /^[ \t>]/.test(line.slice(marker.length)) ? undefined : idAt(line, marker.length);
  if (!written) return undefined;
  const isPointer = /^[^[\]]*\]\(/.test(line.slice(written.end));
  const isBold = line.startsWith('**', marker.length);
  const isWrapped = form === 'paragraph' && !isBold && /[\p{L},]\s*$/u.test(lines[first - 1] ?? '');
  if (isPointer || isWrapped || !(written.setOff || isBold)) return undefined;
  return { form, first, end: first + 1, depth: indent.length, written, idLine: first };
}

/** Whether a line that is not a heading ends the open entry. */
function ends(open: Entry, line: string, next: Entry | undefined): boolean {
  if (open.form === 'row') return true;
  if (open.form === 'paragraph') return next?.form === 'paragraph';
  return open.form === 'bullet' && line.trim() !== '' && line.search(/\S/) <= open.depth && line[0] !== '\t';
}

/** Whether a heading ends the open entry. A deeper one belongs to it, unless it has an ID of its own. */
function endsAtHeading(open: Entry, depth: number, next: Entry | undefined): boolean {
  if (open.form !== 'heading' || depth <= open.depth) return true;
  return next !== undefined && next.written.id !== open.written.id;
}

/** The entries from a line onwards. That line must be the file's first, or an entry's. */
export function* entriesFrom(lines: readonly string[], from = 0): Generator<Entry> {
  let open: Entry | undefined;
  let closer: RegExp | undefined;
  for (let index = from; index < lines.length; index++) {
    const line = fold(lines[index] ?? '');
    if (closer) {
      if (closer.test(line)) closer = undefined;
      continue;
    }
    const marks = HEADING.exec(line)?.[0];
    const isInSection = open?.form === 'heading';
    const next = marks
      ? headingEntry(lines, index, marks)
      : isInSection
        ? undefined
        : lineEntry(lines, index);
    if (open && (marks ? endsAtHeading(open, marks.trim().length, next) : ends(open, line, next))) {
      yield { ...open, end: index };
      open = undefined;
    }
    open ??= next;

    const fence = FENCE.exec(line)?.[1];
    if (fence) closer = new RegExp(`^[ \\t>]*${fence}+\\s*$`);
    else if (/^\s*<!--/.test(line) && !line.includes('-->')) closer = /-->/;
  }
  if (open) yield { ...open, end: lines.length };
}

/** Whether any of these lines could open an entry. */
export function mayHoldEntry(typed: string): boolean {
  const line = fold(typed);
  return /[A-Za-z][-_]?\d/.test(line) && (line.startsWith('#') || ID_FIELD.test(line) || !!openingId(line));
}
