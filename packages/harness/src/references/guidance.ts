import type { Kind } from '@tackroom/schemas/names';
import { isVendored } from '../clients/vendored.ts';
import { isAmongRules } from '../discovery/kinds.ts';
import { isMemoryIndex } from '../memory/memory-index.ts';
import type { Document } from '../project/document.ts';

/** The kinds that an agent takes to be true of the repository today. */
export const GUIDANCE_KINDS: readonly Kind[] = [
  'instructions',
  'skill',
  'skill-page',
  'subagent',
  'memory',
  'lessons',
];

/** `CHANGELOG.md` and `review-log.md`. A log's entries were true on their day, and nobody rewrites them. */
const LOG = /(?:\bchangelog|[_-](?:log|history))\.md$/i;

/** Lessons tell of the past, so they count only where a client loads them as rules. */
export function describesTheCode({ kind, path }: { kind: Kind | undefined; path: string }): boolean {
  if (kind !== 'skill' && kind !== 'subagent' && LOG.test(path)) return false;
  return kind === 'lessons' ? isAmongRules(path) : kind !== undefined && GUIDANCE_KINDS.includes(kind);
}

/** Instructions, and lessons that are loaded with them. */
export function isRules({ kind }: { kind: Kind | undefined }): boolean {
  return kind === 'instructions' || kind === 'lessons';
}

/** A skill or subagent that was written in a client's own folder is about this project. Any other may be made for any project. */
export function isAboutThisRepository(document: Document): boolean {
  const isInItsPlace =
    isRules(document) || document.kind === 'memory' || /(?:^|\/)\.\w+\//.test(document.path);
  return isInItsPlace && !isVendored(document);
}

/** A memory note, unlike its index, mostly tells how something was found out. What it cites on the way need not be there still. */
export function isNote(document: Document): boolean {
  return document.kind === 'memory' && !isMemoryIndex(document);
}
