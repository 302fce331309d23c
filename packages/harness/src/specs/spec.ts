import type { Check, Spec } from '@tackroom/schemas/spec';
import { isArchivedSpec, isPlan } from '../discovery/kinds.ts';
import { partsOf, type SpecFolder, specFolderOf } from '../discovery/spec-folders.ts';
import { reportWrittenBy } from '../formats/commands.ts';
import { readFormat } from '../formats/read.ts';
import type { Document } from '../project/document.ts';
import { outlineOf, titleSpanOf } from '../markdown/outline.ts';
import { defineVocabulary, mayHaveLabel } from '../fields/labels.ts';
import { type Line, linesInCode, linesOf } from '../fields/lines.ts';
import { type Field, readFields, valuesByLabel } from '../fields/read-fields.ts';
import { hasPlaceholder, isNone, pathsIn } from '../fields/values.ts';
import { once, oncePer, withLazy } from '@tackroom/repo/memo';
import type { Project } from '../project/project.ts';
import { plainText } from '../markdown/inline.ts';
import { contains } from '@tackroom/repo/text/positions';
import { nameOf } from '@tackroom/repo/workspace/paths';
import { checkLinesOf } from './check-lines.ts';
import { readChecks } from './checks.ts';
import { CONTRACT_LABELS, evidenceOf } from '../packets/evidence.ts';
import { fold } from '../prose/typography.ts';

const vocabularyOf = defineVocabulary({
  ...CONTRACT_LABELS,
  'Acceptance criteria': ['Acceptance checks', 'Acceptance tests', 'Acceptance'],
  Scope: [],
  Creates: [],
  Tier: ['Review tier'],
  Feature: [],
  Status: [],
  Report: ['Test report'],
  Patches: ['Patch'],
  Critic: [],
  'Next contract': [],
});

const SUPERSEDED =
  '(?:superseded|superceded|replaced|obsolete|deprecated|abandoned|withdrawn|rejected|cancell?ed|archived)';

const STATUS_WORDS: readonly (readonly [Spec['status'], RegExp])[] = [
  ['draft', /^(?:draft|proposed|proposal|wip|in review|pending|idea)\b/],
  ['approved', /^(?:approved|accepted|active|ready|in[ -]progress|planned|todo)\b/],
  ['shipped', /^(?:shipped|done|implemented|completed?|released|merged|landed)\b/],
  ['superseded', new RegExp(String.raw`^${SUPERSEDED}\b`)],
];

export function specStatusOf(markdown: string): Spec['status'] | undefined {
  const words = fold(plainText(markdown))
    .toLowerCase()
    .replace(/^\P{L}+/u, '');
  return STATUS_WORDS.find(([, pattern]) => pattern.test(words))?.[0];
}

export function tierOf(markdown: string): Spec['tier'] {
  const digit = /^(?:tier[ -]?|t)?([123])(?!\d|\.\d)/i.exec(fold(plainText(markdown)))?.[1];
  return digit === undefined ? undefined : (Number(digit) as Spec['tier']);
}

const CHECKS = 'Acceptance evidence';
const hasContract = (fields: readonly Field[]) => fields.some(({ label }) => label === CHECKS);

/** "Acceptance criteria" are usually prose. They are checks when they hold commands and the spec is laid out as a contract. */
function areChecks({ lines }: Field, fields: readonly Field[], runners: readonly string[]): boolean {
  const has = (label: string) => fields.some((field) => field.label === label);
  if (!hasContract(fields) && !has('Outcome') && !has('Status')) return false;
  const checks = readChecks(lines, runners);
  const isRunnable = ({ commandSpan }: Check) => commandSpan !== undefined;
  if (!checks.some(isRunnable)) return false;
  const isAllRunnable = checks.every((check) => isRunnable(check) || check.manual);
  return hasContract(fields) ? isAllRunnable : has('Outcome') || (has('Status') && isAllRunnable);
}

function ownFields(lines: readonly Line[], project: Project): Field[] {
  const [vocabulary, runners] = [vocabularyOf(project), project.config.runners ?? []];
  const all = readFields(lines, vocabulary);
  const next = all.findIndex(({ label }) => label === 'Next contract');
  const fields = next < 0 ? all : all.slice(0, next);
  const lists = new Map<Field, Field>();
  for (const field of fields.filter(({ label }) => label.startsWith('Acceptance'))) {
    const whole = { ...field, lines: checkLinesOf(field, { lines, fields, vocabulary, runners }) };
    if (field.label === CHECKS || areChecks(whole, fields, runners))
      lists.set(field, { ...whole, label: CHECKS });
  }
  // A check that opens with a word such as `Scope:` is no field.
  const taken = new Set([...lists.values()].flatMap((list) => list.lines.map(({ start }) => start)));
  return fields.flatMap((field) => lists.get(field) ?? (taken.has(field.opener.start) ? [] : field));
}

function contractFields(document: Document): Field[] {
  const evidence = evidenceOf(document);
  const lines = linesOf(document).filter(({ start }) => !evidence.some(({ span }) => contains(span, start)));
  const fields = ownFields(lines, document.project);
  if (hasContract(fields)) return fields;
  // A fence is a template, unless it holds the only contract.
  for (const line of lines) {
    const fenced = line.type === 'code' ? ownFields(linesInCode(line), document.project) : [];
    if (hasContract(fenced)) return [...fenced, ...fields];
  }
  return fields;
}

const [mayHaveEvidence, mayHaveCriteria, mayHaveOutcome] = [
  mayHaveLabel(CHECKS),
  mayHaveLabel('Acceptance'),
  mayHaveLabel('Outcome'),
];
/** An "Acceptance criteria" heading with a command in the first lines below it. */
const CRITERIA_WITH_CODE = /acceptance[^\n]{0,40}\n(?:[^\n`]*\n){0,2}[^\n`]*`|acceptance[^\n]{0,40}`/i;
const mayHaveContract = (document: Document) =>
  mayHaveEvidence(document) ||
  (mayHaveCriteria(document) && (mayHaveOutcome(document) || CRITERIA_WITH_CODE.test(document.text)));
const mayHaveStatus = mayHaveLabel('Status');
/** A comment or a long run of spaces may stand between the label and its value, so either calls for a full read. */
const NEAR_STATUS = new RegExp(String.raw`status[^]{0,400}?(?:${SUPERSEDED}|<!--|\s{100})`, 'i');
const mayBeSuperseded = ({ text, project }: Document) =>
  project.config.labels !== undefined || NEAR_STATUS.test(text);

/** Headings that a template gives every spec. */
const NO_NAME =
  /^(?:(?:bug ?fix )?(?:requirements?|design|bug ?fix)(?: (?:document|specification))?|why|purpose|introduction|overview|proposal|tasks|implementation plan|要件定義書?|需求文档|요구 ?사항 문서|\[.*\])$/i;

function titleOf(document: Document, isOwnFormat: boolean): string | undefined {
  const heading = outlineOf(document).headings.find(({ title }) => !vocabularyOf(document.project)(title));
  const title = heading?.title.replace(
    /^(?:(?:feature )?spec(?:ification)?|change|proposal|(?:bugfix )?requirements(?: document)?)(?:[:：]| [-–—] )\s*/i,
    '',
  );
  if (!title || NO_NAME.test(title)) return undefined;
  if (isOwnFormat) return title;
  return heading?.depth === 1 ? title.replace(/ (?:Specification|Implementation Plan)$/, '') : undefined;
}

/** What both a contract and another tool's spec may say in fields. */
function fieldsOf(document: Document, found: () => Field[]) {
  const fields = once(() => valuesByLabel(found()));
  const textOf = (label: string) => fields()[label]?.text ?? '';
  return {
    fields,
    textOf,
    titleSpan: () => titleSpanOf(document),
    tier: () => tierOf(textOf('Tier')),
    feature() {
      const feature = plainText(textOf('Feature'));
      return feature === '' || isNone(feature) || hasPlaceholder(feature) ? undefined : feature;
    },
    creates: () => pathsIn(textOf('Creates')),
    patches: () => pathsIn(textOf('Patches')),
  };
}

const STATUS_LINE = /^[-*> \t]*status[*_ ]*[:：][*_ ]*(.*)|^#+ status[ \t]*\s+(.*)/im;
const REPORT_LINE = /^[-*> \t]*(?:test )?report[*_ ]*[:：](.*\.(?:xml|tap)\b.*)/im;
/** Another tool's own markup. Its "Acceptance Criteria" are prose, whatever code they quote. */
const TOOLS_MARKUP = /^### (?:Requirement|User Story)\b|^- \*\*FR-\d/m;

/** Another tool's spec. It is not parsed until its title or fields are asked for, and its "Scope" is prose, not paths. */
function readOtherTools(document: Document, folder: SpecFolder | undefined, found: () => Field[]): Spec {
  const { path, project, text } = document;
  const slug = nameOf(folder?.folder ?? path.replace(/\.\w+$/, ''));
  const { textOf, ...common } = fieldsOf(document, found);
  const stated = STATUS_LINE.exec(text.slice(0, 2000));
  const status =
    specStatusOf(project.config.labels ? textOf('Status') : (stated?.[1] ?? stated?.[2] ?? '')) ?? 'approved';
  const contents = readFormat(document, folder);
  const live = !isArchivedSpec(path) && status !== 'superseded';
  return withLazy(
    { path, slug, format: folder?.format ?? 'plan', status, live, scope: [] },
    {
      ...common,
      ...contents,
      parts: () => (folder ? partsOf(folder, project.workspace) : [path]),
      title: () => titleOf(document, false) ?? slug,
      report: () => pathsIn(REPORT_LINE.exec(text)?.[1] ?? '')[0] ?? reportWrittenBy(contents.checks()),
    },
  );
}

function readSpec(document: Document): Spec | undefined {
  const { path, project, text } = document;
  const folder = specFolderOf(path, project.workspace);
  const found = once(() => contractFields(document));
  const mayBeContract =
    folder && (folder.lead !== path || TOOLS_MARKUP.test(text)) ? mayHaveEvidence : mayHaveContract;
  const isContract = mayBeContract(document) && hasContract(found());
  if (!isContract && folder)
    return folder.lead === path ? readOtherTools(document, folder, found) : undefined;
  if (!isContract && isPlan(path, text)) return readOtherTools(document, undefined, found);

  const { textOf, ...common } = fieldsOf(document, found);
  const slug = folder?.lead === path ? nameOf(folder.folder) : nameOf(path).replace(/\.\w+$/, '');
  const status = once(() => (mayHaveStatus(document) && specStatusOf(textOf('Status'))) || 'approved');
  const known = {
    path,
    slug,
    format: isContract ? ('contract' as const) : ('other' as const),
    live: !isArchivedSpec(path) && !(mayBeSuperseded(document) && status() === 'superseded'),
    checks: (isContract ? found() : [])
      .filter(({ label }) => label === CHECKS)
      .flatMap(({ lines }) => readChecks(lines, project.config.runners ?? [])),
    requirements: [],
    tasks: [],
    clarifications: [],
  };
  return withLazy(known, {
    ...common,
    status,
    parts: () => (folder?.lead === path ? partsOf(folder, project.workspace) : [path]),
    title: () => titleOf(document, true) ?? slug,
    scope: () => pathsIn(textOf('Scope')),
    report: () => pathsIn(textOf('Report'))[0],
  });
}

/** A document read as a spec, whatever its kind. Nothing for the other files of a spec that is a folder. */
export const specOf = oncePer((document: Document) =>
  document.failure === undefined ? readSpec(document) : undefined,
);

/** Every spec of a project, archived and superseded ones included. */
export const specsOf = oncePer((project: Project) =>
  project.documents('spec').flatMap((document) => specOf(document) ?? []),
);

/** The specs with this slug, in any letter case. A slug is part of its spec's path, so the others are not read. */
export function specsWithSlug(project: Project, slug: string): Spec[] {
  const wanted = slug.toLowerCase();
  return project
    .harness()
    .filter(({ kind, path }) => kind === 'spec' && path.toLowerCase().includes(wanted))
    .flatMap(({ path }) => specOf(project.document(path)) ?? [])
    .filter((spec) => spec.slug.toLowerCase() === wanted);
}
