import type { Span } from '@tackroom/schemas/common';
import type { Nodes } from 'mdast';
import type { Document } from '../project/document.ts';
import { spanOfNode } from '../markdown/outline.ts';
import { matchesFrom } from '@tackroom/repo/text/patterns';
import { lastStartingBy } from '@tackroom/repo/text/positions';
import { decoded } from '@tackroom/repo/workspace/paths';

export interface LocalLink extends Span {
  /** Decoded; empty for a link within the page. */
  path: string;
  /** Where the path is written, without its query or anchor. */
  pathSpan: Span;
  anchor: string | undefined;
  isFromRoot: boolean;
}

const TARGET =
  /\](?:\(|:(?<=^ {0,3}\[[^[\]^\n]{1,200}\]:))[ \t]*(?:<([^<>\n]{1,500})>|((?:[^\s()<]|\([^\s()]{0,100}\)){1,500}))/dmy;
const NOT_LOCAL = /^(?:[a-z][\w+.-]*:|\/\/|~|www\.)|[{}$*<>|…]|\[/i;

const unescaped = (part: string) => decoded(part.replace(/\\(?=\W)/g, ''));

/** What looks like the target of a relative link, found without parsing. `isLink` tells whether it is one. */
export function localLinksIn(text: string): LocalLink[] {
  return matchesFrom(text, ']', TARGET).flatMap((match) => {
    const [from = 0, end = 0] = match.indices?.[1] ?? match.indices?.[2] ?? [];
    // Cursor writes a link from the root as `mdc:path`, and others as `@path`.
    const start = from + (/^(?:mdc:|@\/?)/.exec(text.slice(from, from + 4))?.[0].length ?? 0);
    const written = text.slice(start, end);
    if (NOT_LOCAL.test(written)) return [];
    const path = /^[^#?]*/.exec(written)?.[0] ?? '';
    const anchor = /#(.*)/.exec(written)?.[1];
    return {
      start,
      end,
      isFromRoot: start > from || path.startsWith('/'),
      path: unescaped(path),
      pathSpan: { start, end: start + path.length },
      anchor: anchor && unescaped(anchor),
    };
  });
}

const LINKS = new Set<Nodes['type']>(['link', 'image', 'definition']);

export function isLink({ skeleton }: Document, { start, end }: Span): boolean {
  for (let node: Nodes | undefined = skeleton; node && start < spanOfNode(node).end;) {
    const children: readonly Nodes[] = 'children' in node ? node.children : [];
    const label = children.at(-1);
    if (LINKS.has(node.type) && (!label || spanOfNode(label).end <= start))
      return end <= spanOfNode(node).end;
    node = children[lastStartingBy(children, start, (child) => spanOfNode(child).start)];
  }
  return false;
}
