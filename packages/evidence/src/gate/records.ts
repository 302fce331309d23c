import { isMarkdown, isSkipped, kindByPlace } from '@tackroom/linters/discovery/kinds';
import { cachedBy } from '@tackroom/linters/memo';
import { splitNul } from '@tackroom/linters/workspace/git';
import { CONFIG_FILE } from '@tackroom/schemas/names';
import type { Change } from './change.ts';

const CLOSED = /^[ *_|-]*status[ *_:|]+(?:shipped|superseded|draft)\b/im;

/**
 * The markdown files that may be specs or packets with a say in this change. They are picked by
 * their text alone, so that an ordinary diff never loads the parser.
 */
export function candidateRecords({ git, after, paths }: Change, needsWaivers: boolean): string[] {
  const isCustomised = /"(?:kinds|labels)"/.test(after.read(CONFIG_FILE).text ?? '');
  const tracked = after.snapshot ? after.files() : splitNul(git.run(['ls-files', '-z', '--', '*.md']));
  const mayBeRecord = (path: string) =>
    isMarkdown(path) &&
    (isCustomised || (/^(?:spec|report)$/.test(kindByPlace(path, after) ?? '') && !isSkipped(path)));
  const records = [...new Set([...paths, ...tracked])].filter(mayBeRecord);
  after.prefetch?.(records);
  const changed = new Set(paths);
  const textOf = cachedBy((path) => after.read(path).text ?? '');
  const involved = records.filter((path) => {
    if (changed.has(path)) return true;
    const text = textOf(path);
    const hasScope = isCustomised || (/acceptance[ _-]evidence/i.test(text) && /scope/i.test(text));
    return hasScope && !CLOSED.test(text) && (isCustomised || kindByPlace(path, after) === 'spec');
  });
  const waiving =
    needsWaivers || involved.length > 0 ? records.filter((path) => /waived/i.test(textOf(path))) : [];
  // An accepted packet ends the waivers of its spec.
  const accepting = waiving.length > 0 ? records.filter((path) => /accepted/i.test(textOf(path))) : [];
  return [...new Set([...involved, ...waiving, ...accepting])];
}
