import { oncePer } from '@tackroom/repo/memo';
import type { Task } from '@tackroom/schemas/requirements';
import type { Document } from '../project/document.ts';
import { entriesOf, visibleTextOf } from './entries.ts';
import { type Citation, citationsIn } from './ids.ts';

/** A box with one mark or none, which is no link. Kiro's star after it makes the task optional. */
const TASK =
  /^\[\s*(?!\s)([^\]\s]?)\s*\](?![([])(\\?\*(?!\S))?\s*(?:(\*\*)?\[?(T-?\d+(?:\.\d+)*[a-z]?|\d+(?:\.\d+)*[a-z]?(?=\.|\s))(?![\w-])\]?[.:]?(\*\*:?)?\s*)?/;

/** Every box of a file, nested ones included, but none in a fence or a comment. */
export const tasksIn = oncePer((document: Document): Task[] => {
  const tasks: Task[] = [];
  let enclosing: { task: Task; indent: number }[] = [];
  let group: string | undefined;
  for (const { type, text, depth, start, end } of entriesOf(document)) {
    if (type === 'heading') [group, enclosing] = [text, []];
    while (enclosing.length > 0 && enclosing.at(-1)!.indent >= depth) enclosing.pop();
    const box = type === 'item' && text.startsWith('[') && TASK.exec(text);
    // spec-kit's notes explain `[P]`. OpenSpec counts any mark.
    if (!box || (/[a-wyz\d]/i.test(box[1]!) && !document.path.includes('openspec/'))) {
      if (enclosing.length > 0) enclosing.at(-1)!.task.end = end;
      continue;
    }
    const mark = box[1];
    const task: Task = {
      id: box[4],
      text: (box[3] && !box[5] ? '**' : '') + text.slice(box[0].length),
      state: mark === '' ? 'open' : mark === 'x' || mark === 'X' ? 'done' : 'started',
      optional: box[2] !== undefined || /\(optional\)/i.test(text),
      depth: enclosing.length,
      group,
      path: document.path,
      span: { start, end },
      end,
    };
    // What follows a nested task belongs to no task above it, so that their lines never overlap.
    enclosing = [...enclosing.map(({ indent }) => ({ task: { ...task }, indent })), { task, indent: depth }];
    tasks.push(task);
  }
  return tasks;
});

/** A task's own line and the notes below it. */
export const linesOfTask = (document: Document, { span, end }: Task) =>
  visibleTextOf(document).slice(span.start, end);

/** The requirements that a task cites, with offsets into its file. */
export function citedBy(document: Document, task: Task): Citation[] {
  const from = task.span.start;
  return citationsIn(linesOfTask(document, task)).map((cited) => ({
    ...cited,
    start: from + cited.start,
    end: from + cited.end,
  }));
}
