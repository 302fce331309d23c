import type { Span } from '@tackroom/schemas/common';
import type { Lesson, Recurrence } from '@tackroom/schemas/lesson';
import type { Document } from '../project/document.ts';
import { itemsOf, withChildren } from '../fields/items.ts';
import { defineVocabulary, headingLabel, type Vocabulary } from '../fields/labels.ts';
import { isHeaderRow, joinLines, type Line, linesOf } from '../fields/lines.ts';
import { type Field, readFields, valueOf, valuesByLabel } from '../fields/read-fields.ts';
import { isNone } from '../fields/values.ts';
import { type Entry, entriesFrom } from './entries.ts';
import { idsIn, type WrittenId } from './id.ts';
import { oncePer } from '@tackroom/repo/memo';
import type { Project } from '../project/project.ts';
import { readDate } from '../prose/dates.ts';
import { fold } from '../prose/typography.ts';
import { oneLine, plainText } from '../markdown/inline.ts';
import { lastStartingBy, spanOf } from '@tackroom/repo/text/positions';
import { linksIn } from '../markdown/inline-links.ts';
import { cellsOf } from '../markdown/cells.ts';

export const LESSON_FIELDS = ['Date', 'Cost', 'Symptom', 'Cause', 'Rule', 'Recovery'] as const;

const vocabularyOf = defineVocabulary({
  Date: ['Logged', 'Datum', '日期', '發生時間'],
  Cost: ['Impact'],
  Symptom: ['Symptoms', 'Problem', 'What happened', '情況', '问题', '問題'],
  Cause: ['Causes', 'Root cause', 'Ursache', '根因', '原因'],
  Rule: ['Rules', 'Prevention', 'Suggested action', 'Regel', '教訓', '教训'],
  Recovery: ['Fix', '解法'],
  RECURRENCE: ['Recurrences', 'Recurred'],
  Retired: [],
  Formerly: [],
});

const RETIRED_IN_TITLE =
  /[([—–·:]\s*[*_]{0,2}retired\b[*_]{0,2}(?:\s*[:：—–,]\s*([^)\]]*)|\s*(?=[)\]]|$))[)\]]?/i;
const FORMERLY_IN_TITLE = /[([—–·]\s*formerly\b:?([^)\]]*)[)\]]?/i;

function linesWithin(lines: readonly Line[], { start, end }: Span): Line[] {
  const before = (offset: number) => lastStartingBy(lines, offset - 1, (line) => line.start) + 1;
  return lines.slice(before(start), before(end));
}

/** The rows of a table take their labels from its header. */
function fieldsOfRow(row: Line, document: Document, vocabulary: Vocabulary): Field[] {
  const start = row.block?.parent.position?.start.offset ?? 0;
  const header = linesWithin(linesOf(document), { start, end: start + 1 }).find(isHeaderRow);
  const cells = cellsOf(row);
  return (header ? cellsOf(header) : []).flatMap(({ text }, column) => {
    const name = headingLabel(text)?.name ?? '';
    const label = vocabulary(name);
    const cell = cells[column];
    // A column that most lessons leave empty, such as Retired, says nothing by being there.
    if (!label || !cell || (cell.text === '' && !LESSON_FIELDS.some((each) => each === label))) return [];
    const lines = cell.text === '' ? [] : [{ ...row, ...cell, type: 'text' as const }];
    return { label, name, suffix: undefined, labelSpan: spanOf(cell), opener: row, lines };
  });
}

function recurrencesIn(fields: readonly Field[]): Recurrence[] {
  return fields
    .filter(({ label }) => label === 'RECURRENCE')
    .flatMap(({ lines, suffix }) =>
      (lines[0]?.bullet ? itemsOf(lines).map(withChildren) : [joinLines(lines)])
        .filter(({ text }) => text !== '' && !isNone(text))
        .map((passage) => ({
          date: readDate(`${suffix ?? ''} ${passage.text}`)?.date,
          text: oneLine(passage.text),
          span: spanOf(passage),
        })),
    );
}

export function titleOf(markdown: string, id: string | undefined): string {
  const plain = plainText(markdown.replace(/^#+|\s#+$/g, ''));
  const own = idsIn(plain).find((written) => written.id === id);
  const title = own
    ? plain.slice(0, own.start).replace(/^[^\p{L}\d]+$|[([]$|^lesson $/iu, '') + plain.slice(own.end + 1)
    : plain;
  return title
    .replace(RETIRED_IN_TITLE, '')
    .replace(FORMERLY_IN_TITLE, '')
    .replace(/^[\s·•:：—–|.-]+/, '')
    .trim();
}

function readLesson(document: Document, lines: readonly Line[], idAt?: WrittenId): Lesson | undefined {
  const [opener] = lines;
  if (!opener) return undefined;
  const vocabulary = vocabularyOf(document.project);
  const isRow = opener.type === 'row';
  const found = isRow
    ? fieldsOfRow(opener, document, vocabulary)
    : readFields(lines.slice(opener.type === 'front' ? 0 : 1), vocabulary);
  const fields = valuesByLabel(found);
  const head = (opener.type === 'front' && lines.find(({ type }) => type === 'heading')) || opener;
  const titleCell = (isRow ? cellsOf(head) : []).find(
    ({ text }, column) => column > 0 && readDate(text)?.start !== 0,
  );
  const retiredInTitle = RETIRED_IN_TITLE.exec(head.text.replaceAll('|', '·'));
  const formerly = found.filter(({ label }) => label === 'Formerly').map((field) => valueOf(field).text);
  const dateInId = /\D(20\d\d)(\d\d)(\d\d)\b/
    .exec(idAt?.id ?? '')
    ?.slice(1)
    .join('-');
  return {
    id: idAt?.id,
    path: document.path,
    title: titleOf(isRow ? (titleCell?.text ?? '') : head.text, idAt?.id),
    titleSpan: spanOf(idAt ?? head),
    span: { start: opener.start, end: lines.at(-1)?.end ?? opener.end },
    date: readDate(fields.Date?.text ?? dateInId ?? head.text)?.date,
    fields,
    recurrences: recurrencesIn(found),
    retired: fields.Retired
      ? oneLine(fields.Retired.text)
      : (retiredInTitle?.[1]?.trim() ?? (retiredInTitle ? '' : undefined)),
    formerly: idsIn([...formerly, FORMERLY_IN_TITLE.exec(head.text)?.[1] ?? ''].join(' ')).map(
      ({ id }) => id,
    ),
  };
}

/** A file's lines, and the entries in them. It needs no tree. */
export const entriesOf = oncePer(({ text }: Document): { lines: string[]; entries: Entry[] } => {
  const lines = text.split(/\r\n?|\n/);
  return { lines, entries: [...entriesFrom(lines)] };
});

/** The IDs of the entries in these documents. It needs no tree. */
export function entryIdsOf(documents: readonly Document[]): string[] {
  return documents.flatMap((document) => entriesOf(document).entries.map(({ written }) => written.id));
}

export function idSpanOf({ idLine, written }: Entry, document: Document): Span {
  const { start } = document.lines.spanOf(idLine + 1);
  return { start: start + written.start, end: start + written.end };
}

/** The lesson that each entry of a document holds. */
const lessonsByEntry = oncePer((document: Document): Map<Entry, Lesson> => {
  const lineStart = (index: number) => document.lines.spanOf(index + 1).start;
  const lessons = new Map<Entry, Lesson>();
  for (const entry of entriesOf(document).entries) {
    const lines = linesWithin(linesOf(document), {
      start: lineStart(entry.first),
      end: lineStart(entry.end),
    });
    const lesson = readLesson(document, lines, { id: entry.written.id, ...idSpanOf(entry, document) });
    if (lesson) lessons.set(entry, lesson);
  }
  return lessons;
});

/** The title of a section that explains the file, and holds no lesson. */
const NOT_A_LESSON =
  /^[# ]*(?:how to|template|(?:table of )?contents\W*$)(?!\w)|\b(?:format|template|how to)\W*$/i;

/** Sections that hold a lesson's fields or open with a date, else the file's list items. */
function lessonsWithoutId(document: Document, taken: readonly Lesson[]): Lesson[] {
  const vocabulary = vocabularyOf(document.project);
  const isTaken = ({ start }: Line) =>
    start < (taken[lastStartingBy(taken, start, ({ span }) => span.start)]?.span.end ?? 0);
  const lines = linesOf(document).filter((line) => line.type !== 'front' && !isTaken(line));
  const sections: Line[][] = [];
  for (const line of lines) {
    const label = line.type === 'heading' ? headingLabel(line.text) : undefined;
    const isField = label?.length === line.text.length && vocabulary(label.name) !== undefined;
    if (line.type === 'heading' && !isField) sections.push([line]);
    else sections.at(-1)?.push(line);
  }
  const headed = sections
    .filter(([heading]) => !NOT_A_LESSON.test(fold(heading?.text ?? '')))
    .flatMap((section) => readLesson(document, section) ?? [])
    .filter(({ fields, date, span, titleSpan }) => {
      const hasFields = fields.Symptom ?? fields.Cause ?? fields.Rule;
      const isTitle = span.start === lines[0]?.start;
      return hasFields !== undefined || (date !== undefined && !isTitle && span.end > titleSpan.end);
    });
  if (headed.length > 0 || taken.length > 0) return headed;
  return itemsOf(lines)
    .filter(({ line }) => /^[-*+]/.test(document.lines.textOf(document.lines.lineAt(line.start))))
    .filter(({ type, text }) => type === 'bullet' && linksIn(text)[0]?.start !== 0)
    .filter(({ line }) => typeof line.block?.item?.checked !== 'boolean')
    .filter(({ line }) => !NOT_A_LESSON.test(line.block?.heading?.title ?? ''))
    .flatMap((item) => readLesson(document, linesWithin(lines, withChildren(item))) ?? []);
}

/** The lessons in a document, in order. An index line or row for a lesson with a heading is not one. */
export const lessonsOf = oncePer((document: Document): Lesson[] => {
  const all = [...lessonsByEntry(document)];
  const headed = new Set(all.flatMap(([{ form }, { id }]) => (form === 'heading' ? id : [])));
  const withId = all.filter(([{ form }, { id }]) => form === 'heading' || !headed.has(id));
  const others = lessonsWithoutId(document, [...lessonsByEntry(document).values()]);
  return [...withId.map(([, lesson]) => lesson), ...others].sort((a, b) => a.span.start - b.span.start);
});

export const allLessonsOf = oncePer((project: Project) => project.documents('lessons').flatMap(lessonsOf));

/** The lesson that each ID leads to: the one that has it, else the one that formerly did. */
export const lessonsById = oncePer((project: Project): Map<string, Lesson> => {
  const all = project.documents('lessons').flatMap((document) => [...lessonsByEntry(document)]);
  const lessons = [
    ...all.filter(([{ form }]) => form === 'heading'),
    ...all.filter(([{ form }]) => form !== 'heading'),
  ].map(([, lesson]) => lesson);
  const byId = new Map<string, Lesson>();
  for (const lesson of lessons) if (lesson.id && !byId.has(lesson.id)) byId.set(lesson.id, lesson);
  for (const lesson of lessons) for (const id of lesson.formerly) if (!byId.has(id)) byId.set(id, lesson);
  return byId;
});
