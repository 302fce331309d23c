// Two branches may each issue the same ID. The lesson that reached the default branch first keeps it.
import { append, groupBy } from '@tackroom/repo/lists';
import { oncePer } from '@tackroom/repo/memo';
import type { Git } from '@tackroom/repo/workspace/git';
import { isWithin } from '@tackroom/repo/workspace/paths';
import { STATE_FOLDER } from '@tackroom/schemas/names';
import type { Document } from '../project/document.ts';
import type { Fix } from '../project/problem.ts';
import type { Project } from '../project/project.ts';
import type { Entry } from './entries.ts';
import { seriesFolderOf } from './id-faults.ts';
import { historyOf } from './id-history.ts';
import { idsIn } from './id.ts';
import { entriesOf, idSpanOf } from './lessons.ts';
import { issuingRef } from './git-changes.ts';
import { nextLessonId } from './next-id.ts';

/** A lesson with an ID, and the folder in which its IDs are numbered. */
interface Holder {
  document: Document;
  entry: Entry;
  series: string;
}

const titleLineOf = (text: string) => text.trim().split('\n', 1)[0]?.trim();

/** The lines that hold an ID, by file: in a commit, or with none in the working copy. */
function linesWith(git: Git, id: string, commit?: string): Map<string, string[]> {
  const plain = ['--no-full-name', '--no-line-number', '--no-column', '--no-color'];
  const args = ['grep', '-z', '-I', '-F', '-i', ...plain, '-e', id];
  const rows = git.search([...args, commit ?? '--untracked', '--']).split('\n');
  const lines = new Map<string, string[]>();
  for (const [name = '', line] of rows.map((row) => row.split('\0'))) {
    const path = commit ? name.slice(commit.length + 1) : name;
    if (line !== undefined) append(lines, path, line.trim());
  }
  return lines;
}

/** Renumbers the later lesson and its citations: the uses of the ID that were not there at commit `before`. */
function editsFor(later: Holder, holders: readonly Holder[], git: Git, before: string, next: string) {
  const { project } = later.document;
  const { id } = later.entry.written;
  const older = linesWith(git, id, before);
  const nearestSeries = (path: string) =>
    holders
      .map(({ series }) => series)
      .filter((series) => isWithin(series, path))
      .sort((a, b) => b.length - a.length)[0];
  const isOtherLesson = (document: Document, start: number) =>
    holders.some(
      (each) =>
        each !== later && each.document === document && idSpanOf(each.entry, document).start === start,
    );
  return [...linesWith(git, id).keys()]
    .filter((path) => !isWithin(STATE_FOLDER, path) && nearestSeries(path) === later.series)
    .map((path) => {
      const document = project.document(path);
      const lineAt = (start: number) => document.lines.textOf(document.lines.lineAt(start)).trim();
      const uses = idsIn(document.text).filter(
        (use) =>
          use.id === id &&
          !older.get(path)?.includes(lineAt(use.start)) &&
          !isOtherLesson(document, use.start),
      );
      return { path, edits: uses.map(({ start, end }) => ({ start, end, text: next })) };
    })
    .filter(({ edits }) => edits.length > 0);
}

/** The one lesson that must give up an ID, and the last commit of the default branch without it. */
function laterAmong(rivals: readonly Holder[], project: Project, tip: string) {
  const { shared, ahead } = historyOf(project);
  const steps = [...shared, ...ahead];
  const arrivalOf = ({ document, entry }: Holder) => {
    const title = titleLineOf(entriesOf(document).lines[entry.first] ?? '');
    const index = steps.findIndex(({ added }) => added.some(({ text }) => titleLineOf(text) === title));
    return index < 0 ? Infinity : index;
  };
  const [first, second, ...others] = rivals.toSorted((a, b) => arrivalOf(a) - arrivalOf(b));
  if (!first || others.length > 0) return undefined;
  // With no clash in this branch, the ID must have been taken on the default branch since the two parted.
  if (!second) {
    const isIssuedIn = (some: typeof steps) =>
      some.some(({ added }) => added.some(({ id }) => id === first.entry.written.id));
    return arrivalOf(first) === Infinity && isIssuedIn(ahead) && !isIssuedIn(shared)
      ? { later: first, before: tip }
      : undefined;
  }
  if (arrivalOf(first) === arrivalOf(second)) return undefined;
  const step = steps[arrivalOf(second)];
  return { later: second, before: step ? `${step.commit}^` : tip };
}

/** For each lesson that shares its ID with an earlier one: a new ID for it and for what cites it. Ask only once a clash is known. */
export const renumberingsOf = oncePer((project: Project): Map<Entry, Fix> => {
  const { git, snapshot } = project.workspace;
  const tip = git && snapshot === undefined ? issuingRef(git, project.base) : undefined;
  const fixes = new Map<Entry, Fix>();
  if (!git || tip === undefined) return fixes;
  const all = project.documents('lessons').flatMap((document) =>
    entriesOf(document).entries.map((entry) => ({
      document,
      entry,
      series: seriesFolderOf(document.path, project),
    })),
  );
  const issued: string[] = [];
  for (const holders of groupBy(all, ({ entry }) => entry.written.id).values()) {
    const headed = holders.filter(({ entry }) => entry.form === 'heading');
    const lessons = headed.length > 0 ? headed : holders;
    for (const rivals of groupBy(lessons, ({ series }) => series).values()) {
      const { later, before = '' } = laterAmong(rivals, project, tip) ?? {};
      if (!later) continue;
      const next = nextLessonId(project, issued);
      const files = editsFor(later, lessons, git, before, next);
      const own = files.find(({ path }) => path === later.document.path);
      if (!own) continue;
      issued.push(next);
      fixes.set(later.entry, {
        title: `Number this lesson ${next}, here and where it is cited`,
        edits: own.edits,
        elsewhere: files.filter((file) => file !== own),
        safe: true,
      });
    }
  }
  return fixes;
});
