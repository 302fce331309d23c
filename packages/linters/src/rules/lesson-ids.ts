import type { Document } from '@tackroom/harness/project/document';
import { titleSpanOf } from '@tackroom/harness/markdown/outline';
import type { Entry } from '@tackroom/harness/lessons/entries';
import { type IdFault, idFaultsOf, seriesFolderOf } from '@tackroom/harness/lessons/id-faults';
import { askHistoryAhead, historyOf } from '@tackroom/harness/lessons/id-history';
import { nextLessonId } from '@tackroom/harness/lessons/next-id';
import { renumberingsOf } from '@tackroom/harness/lessons/renumber';
import { append, groupBy } from '@tackroom/repo/lists';
import { oncePer } from '@tackroom/repo/memo';
import type { Project } from '@tackroom/harness/project/project';
import { entriesOf, entryIdsOf, idSpanOf, titleOf } from '@tackroom/harness/lessons/lessons';
import { borrowedAmong } from '@tackroom/harness/lessons/borrowed';
import { defineRule } from '../engine/rule.ts';
import { type Problem } from '@tackroom/harness/project/problem';
import { excerpt } from '@tackroom/harness/markdown/inline';

interface Place {
  document: Document;
  entry: Entry;
}

/** IDs clash only within one series. A row or an item never clashes with a heading, since it may be an index entry. */
function keyedEntriesOf(document: Document): [string, Entry][] {
  const series = seriesFolderOf(document.path, document.project);
  return entriesOf(document).entries.map((entry) => [`${series} ${entry.form} ${entry.written.id}`, entry]);
}

function placesIn(documents: readonly Document[]): Map<string, Place[]> {
  const places = new Map<string, Place[]>();
  for (const document of documents)
    for (const [key, entry] of keyedEntriesOf(document)) append(places, key, { document, entry });
  return places;
}

const projectPlaces = oncePer((project: Project) => placesIn(project.documents('lessons')));

const borrowedIn = oncePer((document: Document) => borrowedAmong(entryIdsOf([document])));
const borrowedToday = oncePer((project: Project) => borrowedAmong(entryIdsOf(project.documents('lessons'))));

const borrowedEver = oncePer((project: Project) => {
  const today = entryIdsOf(project.documents('lessons'));
  const past = new Set(historyOf(project).shared.flatMap(({ added }) => added.map(({ id }) => id)));
  for (const id of today) past.delete(id);
  return borrowedAmong([...today, ...past]);
});

function duplicatesIn(document: Document, strict: boolean): Problem[] {
  const { project } = document;
  const keyed = keyedEntriesOf(document);
  if (keyed.length === 0) return [];
  const isListed = project.documents('lessons').includes(document);
  const places = isListed ? projectPlaces(project) : placesIn([document]);
  const headed = new Set(keyed.flatMap(([, { form, written }]) => (form === 'heading' ? written.id : [])));
  return keyed.flatMap(([key, entry]) => {
    const { id } = entry.written;
    const all = places.get(key) ?? [];
    // A clash is reported in both files, since either may be the only one that is linted.
    const isFirst = all[0]?.entry === entry;
    const fix = all.length > 1 ? renumberingsOf(project).get(entry) : undefined;
    const other = isFirst ? (all.find((place) => place.document !== document) ?? (fix && all[1])) : all[0];
    if (!other || (entry.form !== 'heading' && headed.has(id))) return [];
    if (!strict && (other.document === document ? borrowedIn(document) : borrowedToday(project))(id))
      return [];
    const line = other.entry.idLine + 1;
    const where = other.document === document ? `on line ${line}` : `at ${other.document.path}:${line}`;
    return {
      at: idSpanOf(entry, document),
      message: `${id} is also the ID of the lesson ${where}. An ID names one lesson.`,
      hint: `Give the newer lesson the next free ID, ${nextLessonId(project)}. If both are one lesson, keep one.`,
      fix,
    };
  });
}

function wordingOf({ kind, id, owner, removedIn, path }: IdFault, project: Project): Omit<Problem, 'at'> {
  const title = `"${excerpt(titleOf(owner.text.split('\n').find((line) => line.trim() !== '---') ?? '', owner.id))}"`;
  const source = removedIn ? ` (\`git show ${removedIn.slice(0, 7)}^:./${owner.path}\` has it)` : '';
  const record = `or add "Formerly: ${id}" to this lesson and update what cites it.`;
  switch (kind) {
    case 'removed':
      return {
        message: `${id} ${title} was removed${project.workspace.typeOf(path) ? '' : ' with its file'}. An issued ID is kept for ever.`,
        hint: `Restore the lesson${source}. If it no longer applies, keep its heading with "Retired: why".`,
      };
    case 'renumbered':
      return {
        message: `${id} ${title} was renumbered to ${owner.id}. An issued ID never changes.`,
        hint: `Change it back to ${id}, ${record}`,
      };
    case 'swapped':
      return {
        message: `${id} ${title} swapped IDs with ${owner.id}, so what cites either now leads to the wrong lesson.`,
        hint: `Swap them back, ${record}`,
      };
    case 'reused':
      return {
        message: `${id} is reused: it was issued to ${title}, and now names another lesson.`,
        hint: `Give ${id} back to that lesson${source} and number this one ${nextLessonId(project)}, ${record}`,
      };
    case 'taken':
      return {
        message: `${id} is taken: since this branch left it, the default branch issued that ID to ${title}.`,
        hint: `Number this lesson ${nextLessonId(project)} before you merge.`,
      };
  }
}

function fixFor({ kind, id }: IdFault, document: Document) {
  const entries =
    kind === 'taken' ? entriesOf(document).entries.filter(({ written }) => written.id === id) : [];
  return entries.map((entry) => renumberingsOf(document.project).get(entry)).find(Boolean);
}

const missingHistoryOf = oncePer((project: Project): Omit<Problem, 'at'> | undefined => {
  const { failure } = historyOf(project);
  const unchecked = 'so IDs were not checked for removal, renumbering or reuse';
  if (failure !== undefined)
    return {
      message: `Git gave no history, ${unchecked}: ${failure}`,
      hint: 'Mend the cause, and lint again.',
    };
  if (!project.workspace.git?.isShallow()) return undefined;
  return {
    message: `This is a shallow clone, ${unchecked} before its oldest commit.`,
    hint: 'Run `git fetch --unshallow`. In CI, check out with `fetch-depth: 0` (GitHub) or `GIT_DEPTH: 0` (GitLab).',
  };
});

const faultsByPath = oncePer((project: Project) => groupBy(idFaultsOf(project), ({ path }) => path));

/** A file that was untracked and is now ignored was made private, and lost no lesson. A tracked one may match a pattern too. */
function unlessIgnoredFor({ kind, path }: IdFault, project: Project): string[] | undefined {
  const isListed = project.documents('lessons').some((document) => document.path === path);
  return kind === 'removed' && !isListed ? [path] : undefined;
}

const reportable = (faults: readonly IdFault[], project: Project, strict: boolean) =>
  faults.filter(({ id }) => strict || !borrowedEver(project)(id));

const ROUNDING = '## L-001 · Rounding lost a cent\n\n- **Cause:** Each share was rounded alone.\n';
const RETRIES = '## L-002 · A retry charged twice\n\n- **Cause:** The request had no idempotency key.\n';
const BOTH = { 'docs/lessons.md': `# Lessons\n\n${ROUNDING}\n${RETRIES}` };

export const lessonIds = defineRule({
  name: 'lesson-ids',
  summary: 'A lesson ID that is used twice, or was removed, renumbered, swapped or reused.',
  description: `Rules, commits and scripts cite lessons by ID, so an ID must lead to the same lesson for ever. It is issued when it
reaches the default branch, and may still change on a side branch. The rule follows each lesson through that branch's
first-parent history by what it says, so you can reword a lesson, reorder a file, rename it, or move lessons to another.

Each fault has a cure in today's files: restore the lesson, keep its heading with \`Retired: why\`, or record a
renumbering or reuse with \`Formerly: L-003\`. When two branches issued one ID, \`--fix\` renumbers the lesson that reached the default branch later, and what was
written to cite it. A shallow clone gets a warning, since its history is missing. A file that was untracked, and that git
now ignores, is left alone.

Under \`recommended\`, a ticket or error code that heads a lesson is not its ID: \`TASK-12\`, or a series whose numbers
lie far apart.`,
  levels: { recommended: 'error', doctrine: 'error' },
  kinds: ['lessons'],
  check({ document, project, strict, report }) {
    duplicatesIn(document, strict).forEach(report);
    for (const fault of reportable(faultsByPath(project).get(document.path) ?? [], project, strict))
      report({
        at: fault.at ?? titleSpanOf(document),
        ...wordingOf(fault, project),
        fix: fixFor(fault, document),
        unlessIgnored: unlessIgnoredFor(fault, project),
      });
    const missing = entriesOf(document).entries.length > 0 ? missingHistoryOf(project) : undefined;
    if (missing) report({ at: titleSpanOf(document), ...missing, mild: true });
  },
  prepare: askHistoryAhead,
  checkProject({ project, strict, report }) {
    for (const [path, faults] of faultsByPath(project)) {
      if (project.workspace.typeOf(path)) continue;
      for (const fault of reportable(faults, project, strict))
        report(path, {
          at: { start: 0, end: 0 },
          ...wordingOf(fault, project),
          unlessIgnored: unlessIgnoredFor(fault, project),
        });
    }
  },
  examples: [
    {
      title: 'Two lessons with one ID',
      files: { 'docs/lessons.md': `${ROUNDING}\n${RETRIES.replace('L-002', 'L-001')}` },
      findings: [{ text: 'L-001' }],
    },
    {
      title: 'A lesson is deleted, and the next takes its number',
      history: [BOTH],
      files: { 'docs/lessons.md': `# Lessons\n\n${RETRIES.replace('L-002', 'L-001')}` },
      findings: [{ text: 'L-001' }, { text: 'L-001' }],
    },
    {
      title: 'One lesson is retired, and the other is reworded and moved',
      history: [BOTH],
      files: {
        'docs/lessons.md':
          '# Lessons\n\n## L-001 · Rounding lost a cent\n\n- **Retired:** Amounts are now whole cents.\n',
        'docs/lessons-payments.md': RETRIES.replace('A retry charged twice', 'Double charges'),
      },
      findings: [],
    },
  ],
});
