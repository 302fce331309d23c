// Names that history knows nothing of. Most are a library's, so each sort needs its own sign that it was meant to be ours.
import { oncePer } from '@tackroom/repo/memo';
import type { Workspace } from '@tackroom/repo/workspace/workspace';
import type { Span } from '@tackroom/schemas/common';
import { type History, historyOf } from '../history/history.ts';
import { blockAt } from '../markdown/outline.ts';
import type { Document } from '../project/document.ts';
import { contextAt, type Flags, NOT_A_FACT } from '../prose/context.ts';
import { HEDGED, isInAnotherRepository } from '../references/doubts.ts';
import { isAboutThisRepository, isNote, isRules } from '../references/guidance.ts';
import { isPlaceholder } from '../references/placeholders.ts';
import { companyOf, knowsTheCode, markedNamesOf } from './company.ts';
import { guidanceOf, missingFrom } from './in-code.ts';
import { nameMentionsOf } from './mentions.ts';
import { filesGivenFor, onlyFileAmong } from './placed.ts';
import { relativesIn, wordsOfName } from './relatives.ts';
import { absentToday, editsOf } from './today.ts';

export interface UnknownName {
  at: Span;
  name: string;
  /**
   * `slip` and `relative`: the real name that is nearly the same.
   * `owner`: the class that lacks it. `file`: where it is said to be.
   */
  sign: 'slip' | 'relative' | 'owner' | 'file';
  other: string;
}

const isStandIn = (name: string) => isPlaceholder(name) || /Xxx|Foo|Your|My[A-Z]|[a-z]X$/.test(name);

const isAboutThisCode = (document: Document) => isAboutThisRepository(document) && !isNote(document);

/** The names of several words that a document sets apart and the code lacks. */
function compoundsIn(document: Document) {
  return markedNamesOf(document).filter(
    ({ name, start }) =>
      missingFrom(document)(name) &&
      // A member, as in `os.OpenInRoot`, may be any library's.
      document.text[start - 1] !== '.' &&
      wordsOfName(name).length > 1 &&
      !name.startsWith('_') &&
      !isStandIn(name),
  );
}

const fileStemsIn = oncePer(
  (workspace: Workspace) => new Set(workspace.files().flatMap((path) => path.split(/[/.]/))),
);

/** Tests, modules and programs go by the names of their files and folders, which no line of code need have. */
const namesAFile = ({ project }: Document, name: string) => fileStemsIn(project.workspace).has(name);

/** A slip in an example is still a slip. */
const NO_SLIP: Flags = {
  before: ['negated', 'made'],
  sentence: ['absent', 'past', 'planned', 'elsewhere'],
  leadIn: ['absent', 'past', 'planned', 'elsewhere', 'negated'],
  heading: ['past', 'planned', 'negated'],
};

function withRelatives(history: History, document: Document): UnknownName[] {
  const mentions = compoundsIn(document);
  const relativeOf = history.answers(
    'near names',
    history.tip,
    mentions.map(({ name }) => name),
    (missing) => {
      const others = guidanceOf(document.project).filter(isAboutThisCode).flatMap(compoundsIn);
      return relativesIn(history, [...new Set([...missing, ...others.map(({ name }) => name)])]);
    },
  );
  const isMissing = missingFrom(document);
  return mentions.flatMap((at) => {
    const relative = relativeOf(at.name);
    if (!relative || namesAFile(document, at.name)) return [];
    const company = companyOf(document, at);
    const strangers = company.filter((name) => isMissing(name) && !relativeOf(name));
    // Its sentence may make up names to show a convention, or give some other code's.
    if (strangers.length > (relative.isSlip ? company.length / 3 : 0) || company.includes(relative.name))
      return [];
    const context = contextAt(document, at);
    const isMeant = relative.isSlip
      ? !context.has(NO_SLIP) && (company.length > 0 || wordsOfName(at.name).length > 2)
      : isRules(document) && !context.has(HEDGED);
    if (!isMeant || !knowsTheCode(document)) return [];
    return { at, name: at.name, sign: relative.isSlip ? 'slip' : 'relative', other: relative.name };
  });
}

function members(_history: History, document: Document): UnknownName[] {
  const calls = nameMentionsOf(document).filter(
    ({ key, name, end }) => key !== name && document.text[end] === '(',
  );
  return calls.flatMap((at) =>
    (missingFrom(document)(at.key) || editsOf(document.project.workspace).removedWords.has(at.name)) &&
    blockAt(document, at.start)?.type !== 'code' &&
    !contextAt(document, at).has(NOT_A_FACT)
      ? { at, name: at.key, sign: 'owner' as const, other: at.key.slice(0, -at.name.length - 1) }
      : [],
  );
}

/** Names that are given with the source file that has them. */
function placed(_history: History, document: Document): UnknownName[] {
  return nameMentionsOf(document).flatMap((at) => {
    const { key, name } = at;
    if (key !== name || !/[a-z\d][A-Z]|[^_]_[^_]/.test(name) || !missingFrom(document)(name)) return [];
    const files = filesGivenFor(document, at);
    if (files.length === 0 || isStandIn(name) || contextAt(document, at).has(HEDGED)) return [];
    // A sentence in quotation marks is a sample of what to write.
    if (contextAt(document, at).has({ sentence: ['quoted'] })) return [];
    const other = onlyFileAmong(document, files);
    return other ? { at, name, sign: 'file' as const, other } : [];
  });
}

/** The names that guidance gives as this repository's, and that it does not have. */
export function unknownNamesOf(document: Document): UnknownName[] {
  const { workspace } = document.project;
  const history = isAboutThisCode(document) ? historyOf(workspace) : undefined;
  if (!history) return [];
  const found = [withRelatives, ...(isRules(document) ? [members] : []), placed]
    .flatMap((find) => find(history, document))
    .filter(({ at }) => blockAt(document, at.start)?.type !== 'html' && !isInAnotherRepository(document, at));
  if (found.length === 0) return [];
  const isAbsent = absentToday(
    history,
    workspace,
    found.map(({ name }) => name),
  );
  return found.filter(({ name }) => isAbsent(name));
}
