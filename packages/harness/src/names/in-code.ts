import { oncePer } from '@tackroom/repo/memo';
import { historyOf } from '../history/history.ts';
import type { Document } from '../project/document.ts';
import type { Project } from '../project/project.ts';
import { describesTheCode, isAboutThisRepository } from '../references/guidance.ts';
import { nameMentionsOf } from './mentions.ts';
import { absentInCommit } from './search.ts';

/** A skill for other projects is full of their code, so only the names that it sets apart may be this one's. */
export function keysIn(document: Document): string[] {
  const isOwn = isAboutThisRepository(document);
  const mentions = nameMentionsOf(document).filter(({ start }) => isOwn || document.text[start - 1] === '`');
  return [...new Set(mentions.map(({ key }) => key))];
}

/** The documents to ask about with any one of them, since one search of the code serves the whole harness. */
export function guidanceOf(project: Project): Document[] {
  const files = project.isDiscovered() ? project.harness().filter(describesTheCode) : [];
  return files.map(({ path }) => project.document(path));
}

/** Which keys of a document the newest commit lacks. None, where git cannot search. */
export const missingFrom = oncePer((document: Document): ((key: string) => boolean) => {
  const { project } = document;
  const history = historyOf(project.workspace);
  const others = () => guidanceOf(project).filter(isAboutThisRepository).flatMap(keysIn);
  const isAbsent = history && absentInCommit(history, keysIn(document), others);
  return (key) => isAbsent?.(key) ?? false;
});
