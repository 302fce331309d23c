import type { Span } from '@tackroom/schemas/common';
import type { QaRow } from '@tackroom/schemas/logs';
import { QA_CATEGORIES, QA_VERDICTS } from '@tackroom/schemas/loop-names';
import { defineVocabulary, labelKey } from '../fields/labels.ts';
import { joinLines, type Line } from '../fields/lines.ts';
import { readFields } from '../fields/read-fields.ts';
import { isBlank, isNone } from '../fields/values.ts';
import { cachedBy, oncePer } from '@tackroom/repo/memo';
import type { Project } from '../project/project.ts';
import type { Problem } from '../project/problem.ts';
import { readDate } from '../prose/dates.ts';
import { excerpt, oneLine, type Passage, plainText } from '../markdown/inline.ts';
import { spanOf } from '@tackroom/repo/text/positions';
import {
  choiceIn,
  dateInName,
  isDelimiterRow,
  ISO_DATE_HINT,
  logLinesOf,
  type LogSource,
  type Reading,
  useOneOf,
} from './log-lines.ts';
import { cellsOf } from '../markdown/cells.ts';

const LABELS = {
  Date: ['Day', 'When', 'Timestamp'],
  Agent: ['Subagent', 'Agent name'],
  Verdict: ['Result', 'Outcome', 'Status'],
  Category: ['Failure category', 'Failure type', 'Type'],
  Note: ['Notes', 'Detail', 'Details', 'Issue', 'Comment', 'Description', 'Reason'],
};
type Label = keyof typeof LABELS;
const USUAL_COLUMNS: Label[] = ['Date', 'Agent', 'Verdict', 'Category', 'Note'];
const vocabularyOf = defineVocabulary<Label>(LABELS);

/** One row or field record, before its values are judged. */
interface Written extends Span {
  values: Partial<Record<Label, Passage>>;
  /** The heading above it, which may give the date. */
  heading: Passage | undefined;
  /** Set under a table header that has our own names for the columns. */
  isOurs?: boolean;
}

const ANY_VERDICT = new RegExp(String.raw`\b(?:${QA_VERDICTS.join('|')})\b`);
/** Other spellings of a category or a verdict, by `labelKey`. */
const SPELLED: Record<string, string> = {
  voicetone: 'voice',
  tone: 'voice',
  scopedrift: 'scope',
  scopecreep: 'scope',
  hallucinations: 'hallucination',
  formatting: 'format',
  passed: 'PASS',
  revised: 'REVISE',
  failed: 'FAIL',
};

/** One spelling for a name, so that `Code Reviewer` and `code-reviewer` are the same agent. */
export function agentName(markdown: string): string {
  return plainText(markdown).toLowerCase().replace(/^@/, '').replace(/[ _]/g, '-');
}

export function qaCategoriesOf(project: Project): string[] {
  return [...QA_CATEGORIES, ...(project.config.evolve?.categories ?? [])];
}

export function qaCategoryIn(markdown: string, project: Project): string | undefined {
  const key = labelKey(markdown.replace(/\([^()]*\)/g, ''));
  return qaCategoriesOf(project).findLast((name) => labelKey(name) === key || name === SPELLED[key]);
}

export function qaVerdictIn(markdown: string): QaRow['verdict'] | undefined {
  return choiceIn(SPELLED[labelKey(markdown)] ?? markdown, QA_VERDICTS);
}

function fieldRecords(lines: readonly Line[], heading: Passage | undefined, project: Project): Written[] {
  const records: Written[] = [];
  for (const field of readFields(lines, vocabularyOf(project))) {
    let record = records.at(-1);
    if (!record || field.label in record.values)
      records.push((record = { ...spanOf(field.opener), values: {}, heading }));
    record.values[field.label] =
      field.lines.length > 0 ? joinLines(field.lines) : { ...field.labelSpan, text: '' };
  }
  const loose = lines
    .filter((line) => isLooseRecord(line, project))
    .map((line) => ({ ...spanOf(line), values: { Date: line }, heading }));
  return [...records.filter(({ values }) => isRecord(values, project)), ...loose];
}

/** A date, a verdict and a category in a list item with no labels. It cannot be read, and must not pass unseen. */
function isLooseRecord({ bullet, text }: Line, project: Project): boolean {
  if (!bullet || !ANY_VERDICT.test(text) || readDate(text)?.start !== 0) return false;
  return text.split(' ', 12).some((word) => qaCategoryIn(word, project));
}

/** A summary has these labels too, so a record with no agent needs both a known verdict and a known category. */
function isRecord({ Agent, Verdict, Category }: Written['values'], project: Project): boolean {
  if (Agent) return (Verdict ?? Category) !== undefined;
  return Boolean(qaVerdictIn(Verdict?.text ?? '') && qaCategoryIn(Category?.text ?? '', project));
}

function* writtenRecords(source: LogSource): Generator<Written> {
  const vocabulary = vocabularyOf(source.project);
  let columns: (Label | undefined)[] | undefined;
  let heading: Line | undefined;
  let datedHeading: Line | undefined;
  let section: Line[] = [];
  let hasHeader = false;
  let isOurs = false;
  const lines = logLinesOf(source);
  for (const [index, line] of lines.entries()) {
    if (line.type === 'heading') {
      yield* fieldRecords(section, heading, source.project);
      section = [];
      if (readDate(line.text)) datedHeading = line;
      else if (line.depth <= (datedHeading?.depth ?? 0)) datedHeading = undefined;
      heading = datedHeading;
      continue;
    }
    if (isDelimiterRow(line)) continue;
    const cells = line.text.includes('|') && !line.bullet ? cellsOf(line) : [];
    const next = lines[index + 1];
    const isHeader = next !== undefined && isDelimiterRow(next);
    hasHeader ||= isHeader;
    if (isHeader || (!columns && cells.length > 2)) {
      const labels = cells.map(({ text }) => vocabulary(text));
      columns =
        labels.includes('Verdict') && (labels.includes('Agent') || labels.includes('Category'))
          ? labels
          : undefined;
      const names = cells.map(({ text }) => labelKey(text));
      isOurs = ['agent', 'verdict', 'category'].every((name) => names.includes(name));
      if (columns) continue;
      // A day's file that was started by appending a row has no header.
      const [date, , verdict] = cells.map(({ text }) => text);
      if (!hasHeader && readDate(date ?? '') && qaVerdictIn(verdict ?? '')) columns = USUAL_COLUMNS;
    }
    // Rows are appended, so one after a blank line or a heading still belongs to the last table.
    if (!columns || (line.type !== 'row' && cells.length < Math.max(3, columns.length - 1))) {
      section.push(line);
      continue;
    }
    const values: Written['values'] = {};
    for (const [at, label] of columns.entries()) if (label) values[label] ??= cells[at];
    const isBlankRow = cells.every(({ text }) => text === '');
    if (!columns.includes('Agent') && !isRecord(values, source.project)) continue;
    if (!isBlankRow && vocabulary(values.Verdict?.text ?? '') !== 'Verdict')
      yield { start: line.start, end: line.end, values, heading, isOurs };
  }
  yield* fieldRecords(section, heading, source.project);
}

function rowReader(source: LogSource): (written: Written) => QaRow | Problem {
  const { project, path, lines } = source;
  const fileDate = dateInName(source);
  const dateOf = cachedBy(readDate);
  const agentOf = cachedBy(agentName);
  const verdictOf = cachedBy(qaVerdictIn);
  const categoryOf = cachedBy((text) => qaCategoryIn(text, project));
  const isEmpty = cachedBy((text) => isBlank(text) || isNone(text));

  return (written) => {
    const given = (label: Label) =>
      isEmpty(written.values[label]?.text ?? '') ? undefined : written.values[label];
    const unknown = (label: Label, hint: string): Problem => {
      const value = given(label);
      const message = value
        ? `"${excerpt(value.text)}" is not a ${label.toLowerCase()}.`
        : `This record has no ${label.toLowerCase()}.`;
      return { at: spanOf(value ?? written), message, hint };
    };

    const dated = given('Date') ?? written.heading;
    const read = dated && dateOf(dated.text);
    if (dated && read?.problem) return { at: spanOf(dated), message: read.problem, hint: ISO_DATE_HINT };
    const date = dated ? read?.date : fileDate;
    if (date === undefined) return unknown('Date', ISO_DATE_HINT);
    const agent = agentOf(given('Agent')?.text ?? '');
    if (agent === '') return unknown('Agent', 'Name the agent whose work was judged.');
    const verdictText = given('Verdict')?.text ?? '';
    const verdict = verdictOf(verdictText);
    if (!verdict) return unknown('Verdict', useOneOf(verdictText.toUpperCase(), QA_VERDICTS));
    const categoryText = given('Category')?.text ?? '';
    const category = categoryOf(categoryText);
    if (category === undefined && (verdict !== 'PASS' || categoryText !== '')) {
      const hint = useOneOf(categoryText, qaCategoriesOf(project));
      return unknown('Category', `${hint} Add your own under "evolve.categories" in tackroom.json.`);
    }
    const note = oneLine(written.values.Note?.text ?? '').replaceAll('\\|', '|');
    return { path, line: lines.lineAt(written.start), date, agent, verdict, category, note };
  };
}

/** A verdict such as PASS is in many formats. A QA log also has our column or file name, a known category, or every column. */
function isInOurFormat({ isOurs = false, values }: Written, { path, project }: LogSource): boolean {
  const { Agent, Verdict, Category } = values;
  if (isOurs || !Agent || !Category) return isOurs;
  if (/(?:^|\/)qa-log-\d{8}\.md$/i.test(path)) return true;
  const isWhole = Object.keys(values).length === USUAL_COLUMNS.length;
  return Boolean(Verdict && (qaCategoryIn(Category.text, project) ?? (isWhole && qaVerdictIn(Verdict.text))));
}

/** The rows of a QA log, from its tables and its field records. */
export const qaLogOf = oncePer((source: LogSource): Reading<QaRow> => {
  const reading: Reading<QaRow> = { records: [], problems: [], isOurs: false };
  const read = rowReader(source);
  for (const written of writtenRecords(source)) {
    const row = read(written);
    if ('message' in row) reading.problems.push(row);
    else reading.records.push(row);
    reading.isOurs ||= isInOurFormat(written, source);
  }
  return reading;
});
