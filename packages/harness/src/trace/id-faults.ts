import type { Span } from '@tackroom/schemas/common';
import type { Spec } from '@tackroom/schemas/spec';
import { specFolderOf } from '../discovery/spec-folders.ts';
import { visibleTextOf } from '../formats/entries.ts';
import { type Citation, familyOf, keyOf } from '../formats/ids.ts';
import { citedBy, linesOfTask } from '../formats/tasks.ts';
import type { Document } from '../project/document.ts';
import { specOf } from '../specs/spec.ts';
import { keysOf } from './trace.ts';

/** The live spec whose folder a file is in. */
export function specAround({ path, project }: Document): Spec | undefined {
  const folder = specFolderOf(path, project.workspace);
  const spec = folder && specOf(project.document(folder.lead));
  return spec?.live ? spec : undefined;
}

/** Says that the ID is some other spec's or document's, or that it is gone. */
const POINTS_ELSEWHERE =
  /\b\d{3}(?:-[a-z]|'s\b|[/ :]+[A-Z]{2,3}-)|\b(?:[Ss]pec|[Ff]eature)s?[ /]\d|\bPRD\b|~~/;

/** The requirement that a criterion belongs to: 2 for 2.1, and FR3 for FR3A. */
const parentOf = (key: string) => key.replace(/\..*|(?<=\d)[A-Z]$/, '');

/** What a file's tasks cite, and their spec does not have. An ID of a kind that the spec never uses is not its own. */
export function unknownCitationsIn(document: Document, spec: Spec): Citation[] {
  const tasks = spec.format === 'openspec' ? [] : spec.tasks.filter(({ path }) => path === document.path);
  if (tasks.length === 0 || spec.requirements.length === 0) return [];
  const known = new Set(spec.requirements.flatMap(keysOf));
  const families = new Set([...known].map(familyOf));
  // With no numbered criteria, 2.1 can only mean a part of requirement 2.
  const undivided = new Set(
    spec.requirements.filter(({ scenarios }) => scenarios.length === 0).map(({ id }) => keyOf(id)),
  );
  const parents = new Set([...known].map(parentOf));
  const written = visibleTextOf(document.project.document(spec.requirements[0]!.path));
  const isUnknown = ({ id, isImplied }: Citation) => {
    const key = keyOf(id);
    if (isImplied || known.has(key) || parents.has(key) || !families.has(familyOf(key))) return false;
    // It may be laid out in a way that was not read.
    return !undivided.has(parentOf(key)) && !(familyOf(key) !== '' && written.includes(`**${id}`));
  };
  return tasks.flatMap((task) => {
    const unknown = citedBy(document, task).filter(isUnknown);
    return unknown.length > 0 && POINTS_ELSEWHERE.test(linesOfTask(document, task).replace(/[A-Z]+-?\d+/, ''))
      ? []
      : unknown;
  });
}

interface Named {
  id?: string | undefined;
  span: Span;
}

/** Each requirement, criterion or task of a file whose ID an earlier one has. */
export function repeatedIdsIn({ path }: Document, spec: Spec): { id: string; span: Span; first: Span }[] {
  const requirements = spec.requirements.filter((each) => each.path === path && each.role !== 'dropped');
  const repeatsIn = (all: readonly Named[], asKey: (id: string) => string) => {
    const firsts = new Map<string, Span>();
    return all.flatMap(({ id, span }) => {
      const first = id === undefined ? undefined : firsts.get(asKey(id));
      if (id !== undefined && !first) firsts.set(asKey(id), span);
      return id !== undefined && first ? { id, span, first } : [];
    });
  };
  return [
    ...repeatsIn(requirements, spec.format === 'openspec' ? String : keyOf),
    ...requirements.flatMap(({ scenarios }) => repeatsIn(scenarios, keyOf)),
    // A plain number may start over in each section.
    ...repeatsIn(
      spec.tasks.filter((task) => task.path === path && /^T|\./.test(task.id ?? '')),
      keyOf,
    ),
  ];
}
