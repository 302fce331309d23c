import { linesOfTask, tasksIn } from '../formats/tasks.ts';
import { departuresOf } from '../history/departures.ts';
import { historyOf } from '../history/history.ts';
import { logOf } from '../history/log.ts';
import { blockAt } from '../markdown/outline.ts';
import type { Document } from '../project/document.ts';
import { contextAt, type Flags } from '../prose/context.ts';
import { isInAnotherRepository } from './doubts.ts';
import { formOf, isSpeltOut, type PathMention, pathMentionsIn } from './path-mentions.ts';
import { isPlaceholder, NOT_SOURCE } from './placeholders.ts';
import { Reference } from './reference.ts';

/** The task does not say that this file was made here. */
const NOT_ITS_WORK: Flags = {
  clause: ['negated'],
  sentence: ['absent', 'past', 'planned', 'optional', 'example', 'elsewhere', 'conditional', 'vague'],
};

/** The files that ticked tasks name, and that no commit ever had. */
export function neverMadeIn(document: Document): PathMention[] {
  const { workspace } = document.project;
  const ticked = /\[[xX]\]/.test(document.text)
    ? tasksIn(document).filter(({ state }) => state === 'done')
    : [];
  const mentions = ticked.flatMap((task) =>
    pathMentionsIn(linesOfTask(document, task))
      .filter(({ path }) => isSpeltOut(path) && !NOT_SOURCE.test(path) && !isPlaceholder(path))
      .map((mention) => ({
        ...mention,
        start: task.span.start + mention.start,
        end: task.span.start + mention.end,
      })),
  );
  return mentions.filter((mention) => {
    const { path, written, start } = mention;
    const reference = new Reference(document, ['.'], mention);
    // A hidden folder is mostly what the product writes in its users' projects.
    if (/^[./]/.test(path) || written.startsWith('/') || reference.anchored.length === 0 || reference.isThere)
      return false;
    const history = historyOf(workspace);
    if (!history || !logOf(history).isWhole()) return false;
    if (departuresOf(workspace).endingWith(path).length > 0 || reference.isDeeper || reference.isLeftOff)
      return false;
    const block = blockAt(document, start);
    if (!block || block.type === 'code' || !formOf(document, block, mention)) return false;
    return !contextAt(document, mention).has(NOT_ITS_WORK) && !isInAnotherRepository(document, mention);
  });
}
