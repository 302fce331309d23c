import { append } from '@tackroom/repo/lists';
import { oncePer } from '@tackroom/repo/memo';
import { foldersAbove } from '@tackroom/repo/workspace/paths';
import type { Lesson } from '@tackroom/schemas/lesson';
import type { Project } from '../project/project.ts';
import { seriesFolderOf } from './id-faults.ts';
import { allLessonsOf, lessonsById } from './lessons.ts';

/** The lessons that have each ID, then those that formerly had it. */
const lessonsWithIdOf = oncePer((project: Project) => {
  const lessons = new Map<string, Lesson[]>();
  for (const lesson of allLessonsOf(project)) if (lesson.id) append(lessons, lesson.id, lesson);
  for (const lesson of allLessonsOf(project)) for (const id of lesson.formerly) append(lessons, id, lesson);
  return lessons;
});

/** The lesson that an ID means in a file: that of the nearest package, skill or domain around the file that has one. */
export function lessonCitedIn(path: string, id: string, project: Project): Lesson | undefined {
  const lessons = lessonsWithIdOf(project).get(id) ?? [];
  const inSeries = (folder: string) =>
    lessons.filter((lesson) => seriesFolderOf(lesson.path, project) === folder);
  const near = lessons.length > 1 ? foldersAbove(path).flatMap(inSeries) : [];
  return (
    near.find((lesson) => lesson.path === path && lesson.id === id) ?? near[0] ?? lessonsById(project).get(id)
  );
}
