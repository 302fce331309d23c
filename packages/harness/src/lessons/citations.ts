import { LESSONS_FILE } from '@tackroom/schemas/names';
import { idsIn, shapeOf, type WrittenId } from './id.ts';
import { oncePer } from '@tackroom/repo/memo';
import type { Project } from '../project/project.ts';
import { ignoredAmong } from '@tackroom/repo/workspace/base';
import { unlessMissing } from '@tackroom/repo/workspace/git';
import { entriesOf, entryIdsOf, lessonsById } from './lessons.ts';

/** The IDs that head lessons in their usual file. Most citations are of one, and a hook then need not list the repository. */
const usualIds = oncePer((project: Project) => {
  const isLessons = project.isDiscovered()
    ? project.harness().some(({ path, kind }) => path === LESSONS_FILE && kind === 'lessons')
    : project.workspace.realPath(LESSONS_FILE) === LESSONS_FILE &&
      project.kindOf(LESSONS_FILE) === 'lessons' &&
      !project.isIgnored(LESSONS_FILE) &&
      (project.workspace.isHurried ||
        !unlessMissing(() => ignoredAmong(project.workspace, [LESSONS_FILE]).size));
  const entries = isLessons ? entriesOf(project.document(LESSONS_FILE)).entries : [];
  return new Set(entries.filter(({ form }) => form === 'heading').map(({ written }) => written.id));
});

/** Whether a lesson has this ID, or formerly had it. */
export function isLessonId(id: string, project: Project): boolean {
  return usualIds(project).has(id) || lessonsById(project).has(id);
}

/** Read without a tree, since most texts that hold something like an ID cite no lesson. */
const shapesInUse = oncePer((project: Project) => {
  const documents = project.documents('lessons');
  const hasFormerIds =
    project.config.labels !== undefined || documents.some(({ text }) => /formerly/i.test(text));
  const ids = hasFormerIds ? [...lessonsById(project).keys()] : entryIdsOf(documents);
  return new Set(ids.map(shapeOf));
});

/** The IDs in a text that have the prefix and width of this project's, with offsets into the text. */
export function citationsIn(text: string, project: Project): WrittenId[] {
  return idsIn(text).filter(({ id }) => usualIds(project).has(id) || shapesInUse(project).has(shapeOf(id)));
}
