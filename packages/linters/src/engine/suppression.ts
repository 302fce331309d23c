import type { Span } from '@tackroom/schemas/common';
import type { Document } from '../document/document.ts';
import { type Block, blockAt, outlineOf, spanOfNode } from '../document/outline.ts';
import { oncePer } from '../memo.ts';
import { commentsIn, hideComments } from '../text/inline.ts';
import { contains, lastStartingBy } from '../text/positions.ts';

/** What one `ignore` or `disable` comment silences. */
export interface Suppression {
  comment: Span;
  /** Absent when the comment names no rule, and so covers them all. */
  rule: string | undefined;
  covers: Span;
  /** Rules that a later `enable` takes out of a comment that covers them all, and from where. */
  enabledFrom: Map<string, number>;
}

const DIRECTIVE = /<!--\s*lint\s+(ignore|disable|enable)(?=\s|-->)/g;

/** After text, a comment covers its own item, row or paragraph. Before text or on its own, what follows it. */
function ignoredBy(document: Document, block: Block, comment: Span): Span {
  const hasText = hideComments(document.text.slice(block.start, block.end)).trim() !== '';
  if (hasText) return block.item && block.type !== 'row' ? spanOfNode(block.item) : block;
  const siblings = block.parent.children;
  const index = lastStartingBy(siblings, block.start, (node) => spanOfNode(node).start);
  const isComment = (at: number) => siblings[at]?.type === 'html' && siblings[at].value.startsWith('<!--');
  let next = index + 1;
  while (isComment(next)) next++;
  const following = siblings[next];
  if (following) return { start: comment.start, end: spanOfNode(following).end };
  return block.item ? spanOfNode(block.item) : comment;
}

function directivesOf(document: Document) {
  const blocks = new Set<Block>();
  for (const { index } of document.text.matchAll(DIRECTIVE)) {
    const block = blockAt(document, index);
    if (block && block.type !== 'code') blocks.add(block);
  }
  return [...blocks].flatMap((block) =>
    commentsIn(document.text.slice(block.start, block.end)).flatMap(({ start, end }) => {
      const comment = { start: block.start + start, end: block.start + end };
      const [words = ''] = document.text.slice(comment.start + 4, comment.end - 3).split(/\s--\s|:\s/);
      const [marker, verb, ...names] = words.trim().split(/[\s,]+/);
      const isDirective = marker === 'lint' && (verb === 'ignore' || verb === 'disable' || verb === 'enable');
      return isDirective ? [{ block, comment, verb, names }] : [];
    }),
  );
}

export const suppressionsOf = oncePer((document: Document): Suppression[] => {
  const suppressions: Suppression[] = [];
  let open: Suppression[] = [];
  for (const { block, comment, verb, names } of directivesOf(document)) {
    if (verb === 'enable') {
      const closes = ({ rule }: Suppression) => names.length === 0 || names.includes(rule ?? '');
      for (const suppression of open) {
        if (closes(suppression)) suppression.covers.end = comment.start;
        else for (const name of names) suppression.enabledFrom.set(name, comment.start);
      }
      open = open.filter((suppression) => !closes(suppression));
      continue;
    }
    // Nothing can stand above front matter, so a comment at the top of the text covers that too.
    const isAtTop = outlineOf(document).blocks[0] === block;
    for (const rule of names.length > 0 ? names : [undefined]) {
      const { start, end } =
        verb === 'ignore' ? ignoredBy(document, block, comment) : { start: comment.start, end: Infinity };
      const suppression = {
        comment,
        rule,
        covers: { start: isAtTop ? 0 : start, end },
        enabledFrom: new Map(),
      };
      suppressions.push(suppression);
      if (verb === 'disable') open.push(suppression);
    }
  }
  return suppressions;
});

export function silences(
  { rule, covers, enabledFrom }: Suppression,
  ruleName: string,
  offset: number,
): boolean {
  return (
    (rule ?? ruleName) === ruleName &&
    contains(covers, offset) &&
    offset < (enabledFrom.get(ruleName) ?? Infinity)
  );
}
