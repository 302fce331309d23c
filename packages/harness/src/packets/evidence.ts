import type { Span } from '@tackroom/schemas/common';
import type { Evidence, Gap } from '@tackroom/schemas/evidence';
import { afterArchiving } from '../discovery/spec-folders.ts';
import type { Document } from '../project/document.ts';
import { titleSpanOf } from '../markdown/outline.ts';
import { itemsOf, withChildren } from '../fields/items.ts';
import { defineVocabulary, headingLabel, type Vocabulary } from '../fields/labels.ts';
import { type Line, linesInCode, linesOf } from '../fields/lines.ts';
import { type Field, fieldsByLabel, readFields, valuesByLabel } from '../fields/read-fields.ts';
import { isBlank, isNone, noteIn, pathsIn, personIn } from '../fields/values.ts';
import { oncePer } from '@tackroom/repo/memo';
import type { Project } from '../project/project.ts';
import { oneLine, plainText } from '../markdown/inline.ts';
import { spanOf } from '@tackroom/repo/text/positions';
import { folderOf, joinPath, leavesRoot } from '@tackroom/repo/workspace/paths';
import { asWaiver, readAnswers, startsWithTag } from './answers.ts';
import { linksIn } from '../markdown/inline-links.ts';

export const CONTRACT_LABELS = {
  Outcome: [],
  'Non-goals': ['Non-goal', 'Out of scope'],
  'Acceptance evidence': [],
} as const;

const SHARED_LABELS = { Critic: [], Author: [], Status: [], Receipt: [] } as const;

const VOCABULARIES: Record<Evidence['form'], (project: Project) => Vocabulary> = {
  packet: defineVocabulary({
    ...CONTRACT_LABELS,
    ...SHARED_LABELS,
    Spec: [],
    Changed: ['Files changed'],
    'Changed behaviour': ['Changed behavior'],
    Checks: [],
    'Eval delta': [],
    Gate: [],
    Screens: ['Screenshots'],
    'NOT verified': ['Unverified', 'Not tested'],
    'Next contract': [],
  }),
  ledger: defineVocabulary({
    ...SHARED_LABELS,
    Implemented: [],
    'Compiled & ran': ['Compiled/ran', 'Built & ran'],
    'Scenarios tested': [],
    'Not tested': ['NOT verified'],
    'Domain validity': [],
    'Production ready': ['Production readiness'],
  }),
};

/** Labels that other kinds of report do not use. */
const OWN_LABELS: Record<Evidence['form'], readonly string[]> = {
  packet: ['Spec', 'Checks', 'NOT verified', 'Eval delta', 'Next contract', 'Receipt'],
  ledger: [
    'Implemented',
    'Compiled & ran',
    'Scenarios tested',
    'Not tested',
    'Domain validity',
    'Production ready',
  ],
};

const COMMON_HEADING = /^#+ (?:checks|implemented)\s*$/i;

const TITLE =
  /^(?:#{1,6}\s+)?[^\p{L}]{0,8}evidence\s+(packet|ledger)[*_]{0,2}(?:\s*[:：(—–·]|\s+-\s|\s+for\s|[\s#.*]*$)(.*)/isu;

interface Section {
  form: Evidence['form'];
  title: Line | undefined;
  lines: readonly Line[];
}

/** A titled section runs to the next heading at its level that is not one of its own fields. */
function titledSections(lines: readonly Line[], project: Project): Section[] {
  const sections: Section[] = [];
  let open: (Section & { lines: Line[] }) | undefined;
  for (const line of lines) {
    const isTitleLike =
      line.type === 'heading' ||
      (line.type === 'text' && !line.bullet && (line.afterBlank || line === lines[0]));
    const form = isTitleLike && (TITLE.exec(line.text)?.[1]?.toLowerCase() as Evidence['form'] | undefined);
    if (form) sections.push((open = { form, title: line, lines: [] }));
    else if (open && line.type === 'heading' && line.depth <= (open.title?.depth || 6)) {
      if (VOCABULARIES[open.form](project)(headingLabel(line.text)?.name ?? '')) open.lines.push(line);
      else open = undefined;
    } else open?.lines.push(line);
  }
  return sections;
}

/** How many signs of a packet or ledger a section has: its own labels, and status tags. */
function signsIn({ form, lines }: Section, project: Project): number {
  const labels = new Set(readFields(lines, VOCABULARIES[form](project)).map(({ label }) => label));
  const hasTags = form === 'packet' && lines.some(startsWithTag);
  return OWN_LABELS[form].filter((label) => labels.has(label)).length + (hasTags ? 1 : 0);
}

function sectionsIn(lines: readonly Line[], document: Document, mayBeUntitled: boolean): Section[] {
  const { project, path, kind } = document;
  const isInPackets = /(?:^|\/)packets\//i.test(path);
  const titled = titledSections(lines, project);
  const whole = (form: Evidence['form']): Section => ({ form, title: undefined, lines });
  function isOurs(section: Section): boolean {
    const has = (test: (line: Line) => boolean) => section.lines.some(test);
    const byChance = has(({ type, text }) => type === 'heading' && COMMON_HEADING.test(text)) ? 1 : 0;
    if (signsIn(section, project) > byChance) return true;
    // With none of its labels, it is a stub. Researchers keep a table of sources under the same title.
    const isStub = section.lines.length < 3 && !has(({ type }) => type === 'row');
    return (
      section.title?.type === 'heading' && (isInPackets || isStub) && !has(({ type }) => type === 'code')
    );
  }
  const ours = titled.filter(isOurs);
  // Front matter belongs to a packet that is the whole file.
  const front = lines.filter(({ type }) => type === 'front');
  if (ours[0] && kind !== 'spec') ours[0] = { ...ours[0], lines: [...front, ...ours[0].lines] };
  if (ours.length > 0 || !mayBeUntitled) return ours;
  if (signsIn(whole('ledger'), project) >= 4) return [whole('ledger')];
  // Any handoff may have Spec, Checks and Not tested. Status tags are ours alone.
  const enough = isInPackets ? 2 : lines.some(startsWithTag) ? 3 : 4;
  return signsIn(whole('packet'), project) >= enough ? [whole('packet')] : [];
}

function gapsIn(field: Field | undefined): Gap[] {
  return itemsOf(field?.lines ?? [])
    .filter(
      ({ type, text }, index, all) =>
        type !== 'code' && !(type === 'paragraph' && text.endsWith(':') && index < all.length - 1),
    )
    .map(withChildren)
    .filter(({ text }) => !isNone(text) && !isBlank(text))
    .map((passage) => {
      const text = oneLine(passage.text);
      const closed = /\bclosed[:：]/i.test(text) ? noteIn(text, /closed(?=[:：])/) : undefined;
      return {
        text,
        span: spanOf(passage),
        acceptedBy: personIn(text, /accepted[\s-]by/),
        followUp: noteIn(text, /follow[\s-]?up/),
        closed,
      };
    });
}

/** A path may be written from the root, or as a link from the packet. */
function pathNamed(markdown: string | undefined, { path, project }: Document): string | undefined {
  const link = linksIn(markdown ?? '')[0]?.target.replaceAll('%20', ' ');
  const firstLine = markdown?.split('\n')[0] ?? '';
  const spaced = /^[^`[\]]*?\.(?:md|json)\b/.exec(firstLine)?.[0];
  const written = [link, spaced, ...pathsIn(firstLine)].flatMap((name) => name?.replace(/#.*/, '') || []);
  const candidates = written.flatMap((name) => {
    const [fromRoot, fromHere] = [joinPath('.', name.replace(/^\//, '')), joinPath(folderOf(path), name)];
    return (name.startsWith('../') ? [fromHere] : [fromRoot, fromHere]).filter((each) => !leavesRoot(each));
  });
  return candidates.find((each) => project.workspace.typeOf(each) === 'file') ?? candidates[0] ?? written[0];
}

export function packetStatusOf(markdown: string): Evidence['status'] | undefined {
  const word = /^\P{L}*(proposed|accepted|blocked)\b/u.exec(plainText(markdown).toLowerCase())?.[1];
  return word as Evidence['status'] | undefined;
}

function specNamedIn(text: string | undefined, document: Document): string | undefined {
  const path = pathNamed(text, document);
  return path && afterArchiving(path, document.project.workspace);
}

function readEvidence({ form, title, lines }: Section, document: Document): Evidence {
  const all = readFields(lines, VOCABULARIES[form](document.project));
  const nextAt = all.findIndex(({ label }) => label === 'Next contract');
  const belongsToNext = (field: Field, index: number) =>
    nextAt >= 0 &&
    index > nextAt &&
    (field.label in CONTRACT_LABELS ||
      (field.label === 'Status' && !packetStatusOf(field.lines[0]?.text ?? '')));
  const own = all.filter((field, index) => !belongsToNext(field, index));
  const nextLines =
    all[nextAt]?.lines.flatMap((line) => (line.type === 'code' ? linesInCode(line) : line)) ?? [];
  const next = [
    ...readFields(nextLines, VOCABULARIES.packet(document.project)),
    ...all.filter(belongsToNext),
  ];
  const fields = valuesByLabel(own);
  const gapField = fieldsByLabel(own)[form === 'packet' ? 'NOT verified' : 'Not tested'];

  // A check may follow its label on the same line, or stand in a fence below it.
  const checkLines = own.filter(({ label }) => label === 'Checks').flatMap((field) => field.lines);
  const taken = new Set([...checkLines, ...own.map(({ opener }) => opener)].map(({ end }) => end));
  const labelled = new Set(own.flatMap((field) => field.lines.map(({ end }) => end)));
  const strays = lines.filter(
    (line) => !taken.has(line.end) && (startsWithTag(line) || !labelled.has(line.end)),
  );
  const opened = checkLines.flatMap((line) =>
    line.type === 'code' && linesInCode(line).some(startsWithTag) ? linesInCode(line) : line,
  );
  const runners = document.project.config.runners ?? [];
  const answers = [...readAnswers(opened, runners), ...readAnswers(strays, runners)].sort(
    (a, b) => a.span.start - b.span.start,
  );

  const titleSpan: Span = title ? spanOf(title) : titleSpanOf(document);
  const isAboutItsOwnFile =
    form === 'packet' && document.kind === 'spec' && !/\.md\b/.test(fields.Spec?.text ?? '');
  return {
    form,
    path: document.path,
    title: plainText(TITLE.exec(title?.text ?? '')?.[2] ?? ''),
    titleSpan,
    span: {
      start: title?.start ?? lines[0]?.start ?? 0,
      end: Math.max(titleSpan.end, lines.at(-1)?.end ?? 0),
    },
    status: packetStatusOf(fields.Status?.text ?? '') ?? 'proposed',
    spec: isAboutItsOwnFile ? document.path : specNamedIn(fields.Spec?.text, document),
    receipt: pathNamed(fields.Receipt?.text, document),
    fields,
    checks: answers.filter((answer) => !asWaiver(answer)),
    gaps: gapsIn(gapField),
    next: valuesByLabel(next),
  };
}

export const mayHoldEvidence = oncePer(
  ({ kind, text }: Document) =>
    kind === 'report' || (kind === 'spec' && /evidence\s+(?:packet|ledger)/i.test(text)),
);

/** The packets and ledgers in a report or spec. In any other kind of document they are templates. */
export const evidenceOf = oncePer((document: Document): Evidence[] => {
  const isReport = document.kind === 'report';
  if (!mayHoldEvidence(document)) return [];
  const lines = linesOf(document);
  const read = (from: readonly Line[]) =>
    sectionsIn(from, document, isReport).map((section) => readEvidence(section, document));
  const unfenced = read(lines);
  if (
    unfenced.some(({ fields, checks }) => checks.length > 0 || fields['NOT verified'] || fields['Not tested'])
  )
    return unfenced;

  // A fence is a template, unless it holds the only packet.
  const holdsPacket = ({ type, text }: Line) =>
    type === 'code' &&
    /^[ \t*-]{0,12}(?:NOT verified|Not tested|Spec|Checks|Compiled & ran)\**:/im.test(text);
  const hasOwnTitle = isReport || lines.some(({ type, text }) => type === 'heading' && TITLE.test(text));
  return hasOwnTitle && lines.some(holdsPacket)
    ? read(lines.flatMap((line) => (holdsPacket(line) ? linesInCode(line) : line)))
    : unfenced;
});

/** Every packet and ledger of a project. */
export const allEvidenceOf = oncePer((project: Project) =>
  project.documents('report', 'spec').flatMap(evidenceOf),
);
