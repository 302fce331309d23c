import { decode } from '@tackroom/repo/workspace/workspace';
import type { Document } from '../project/document.ts';
import { type History, historyOf } from './history.ts';
import { logOf } from './log.ts';
import { isLongAgo, LONG_AGO, writtenIn } from './written.ts';

/** Counted back from the newest commit, so that a finding does not change with the clock. */
const OLD_AFTER_SECONDS = 14 * 86_400;

/** The branch's newest commit that is old. Nothing, if its history is too short. */
export function earlierTipOf(history: History): string | undefined {
  const { git, tip } = history;
  return history.answers<string>('earlier tip', tip, [''], () => {
    const most = `--max-count=${LONG_AGO + 1}`;
    const list = git.attempt(['rev-list', '--first-parent', '--timestamp', most, tip, '--']);
    if (list === undefined) return undefined;
    const limit = parseInt(list, 10) - OLD_AFTER_SECONDS;
    const [, , commit] =
      [...list.matchAll(/^(\d+) (\w+)/gm)].find(([, time], at) => at === LONG_AGO || Number(time) <= limit) ??
      [];
    return new Map(commit ? [['', commit]] : []);
  })('');
}

/** Each line with how often it has stood so far, so that a new "Verified." does not pass for an old one. */
function numbered(text: string): string[] {
  const times = new Map<string, number>();
  return text.split(/\r\n?|\n/).map((written) => {
    const line = written.trim();
    times.set(line, (times.get(line) ?? 0) + 1);
    return `${times.get(line)} ${line}`;
  });
}

/** Which of these offsets lie on a line that the document already had two weeks or ten commits before the newest one. */
export function oldAmong(document: Document, offsets: readonly number[]): Set<number> {
  const { project, path, lines, text } = document;
  const history = offsets.length > 0 ? historyOf(project.workspace) : undefined;
  const commit = history && earlierTipOf(history);
  if (!history || !commit) return new Set();
  const today = numbered(text);
  const keyOf = (offset: number) => today[lines.lineAt(offset) - 1] ?? '';
  const wasThere = history.answers<boolean>(`old lines ${path}`, commit, offsets.map(keyOf), (keys) => {
    const names = logOf(history)
      .versionsOf(path)
      .map((version) => `${commit}:./${version.path}`);
    const contents = [...history.read([...new Set(names)]).values()];
    const then = new Set(contents.flatMap((bytes) => numbered(decode(bytes).text ?? '')));
    return new Map(keys.map((key) => [key, then.has(key)]));
  });
  return new Set(offsets.filter((offset) => wasThere(keyOf(offset))));
}

/** Whether the line at an offset is old. With no offset, the first line speaks for the document. */
export const isOld = (document: Document, offset = 0) => oldAmong(document, [offset]).size > 0;

/** Whether a line was written before the newest commit, in a repository of more than ten. */
export function isSettled(document: Document, offset: number): boolean {
  const history = historyOf(document.project.workspace);
  if (!history || !isLongAgo(document, logOf(history).oldest)) return false;
  const commit = writtenIn(document, offset);
  return commit !== undefined && commit !== history.tip;
}
