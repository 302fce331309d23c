import type { Project } from '../project.ts';
import { lessonsById } from '../records/lessons.ts';
import { today } from '../text/dates.ts';
import { idAfter } from './id.ts';

export function nextLessonId(project: Project): string {
  return idAfter(lessonsById(project).keys(), today());
}
