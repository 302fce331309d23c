import type { Span } from '@tackroom/schemas/common';
import { matchesIn } from '@tackroom/repo/text/patterns';
import { type Block, blockAt } from '../markdown/outline.ts';
import type { Document } from '../project/document.ts';
import { type Argument, callsIn, parseShell } from '../shell/parse.ts';
import { type Target, targetsOf, TASK_RUNNERS } from '../shell/targets.ts';
import { codeSpanAt } from './path-mentions.ts';
import { isPlainFence, isPowerShellFence, isShellFence } from '../markdown/fence-languages.ts';

export interface CommandMention extends Span {
  /** The program and its arguments. */
  words: string[];
  targets: Target[];
}

const PROGRAM = `(?:${[...TASK_RUNNERS, 'uv', 'poetry', 'pdm', 'pipenv'].join('|')}) `;
const WRAPPER = String.raw`(?:(?:uv|poetry|pdm|pipenv) run |uvx |mise (?:exec|x) -- |bundle exec |python3? -m )?(?:\.\/)?(?:bin\/)?`;
/** A program's name, where a command may start. */
const CALL = new RegExp(
  String.raw`${PROGRAM}(?<=(?:^|[\`;&|$(]|\b[A-Z_]+=\S{0,80})[ \t]{0,40}${WRAPPER}${PROGRAM})`,
  'gm',
);
const ARGUMENTS = /[^\r\n`;&|#()]{1,200}/y;
// Two spaces, a dash, a slash or an arrow start a remark; a bracket, a blank to fill in.
const REMARK = /\s{2}.*|\s(?:[-–—]|->|→|\/\/?)\s.*|\s\d?[<>[].*|\s\\$/;

/** Most mentions are plain words, which are not worth starting the shell parser for. */
function wordsOf(source: string): Argument[] | undefined {
  if (/^[\w:./@=,+ -]+$/.test(source)) return source.split(' ').map((value) => ({ value, literal: true }));
  return callsIn(parseShell(source).script)[0]?.words;
}

/** What reads as a call of a task runner or a package manager, found without parsing the document. */
export function commandMentionsIn(text: string, folder: string): CommandMention[] {
  return matchesIn(text, CALL).flatMap(({ 0: program, index }) => {
    ARGUMENTS.lastIndex = index + program.length;
    const source = (program + (ARGUMENTS.exec(text)?.[0] ?? '')).replace(REMARK, '').trimEnd();
    const words = wordsOf(source);
    if (!words || words.length < 2) return [];
    const targets = /[<>[\]{}*…]|\.\.\./.test(source.split(' -')[0] ?? '') ? [] : targetsOf(words, folder);
    return { start: index, end: index + source.length, words: words.map(({ value }) => value), targets };
  });
}

/** The block of a mention that is code for a shell. `make sure` and `just run` are also English. */
export function commandBlockOf(document: Document, { start, words }: CommandMention): Block | undefined {
  const block = blockAt(document, start);
  if (block?.node.type !== 'code')
    return block && block.type !== 'html' && codeSpanAt(document, block, start) ? block : undefined;
  const lineStart = document.lines.spanOf(document.lines.lineAt(start)).start;
  if (/#|\/\/|["']/.test(document.text.slice(Math.max(lineStart, start - 200), start))) return undefined;
  const isTerse =
    words.length === 2 ||
    words.some((word) => /^--\w/.test(word)) ||
    !/^(?:make|just|task|rails|composer|cargo|gradle)$/.test(words[0] ?? '');
  const isShell = isShellFence(block.node) || isPowerShellFence(block.node);
  return isShell || (isPlainFence(block.node) && isTerse) ? block : undefined;
}
