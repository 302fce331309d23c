import type { Span } from '@tackroom/schemas/common';
import type { ListItem, Nodes, Parents } from 'mdast';
import { oncePer } from '../memo.ts';
import { hideComments, type Passage, plainText } from '../text/inline.ts';
import { contains, lastStartingBy } from '../text/positions.ts';
import type { Document } from './document.ts';

export interface Heading extends Span {
  depth: number;
  /** As a reader sees it. */
  readonly title: string;
  parent: Heading | undefined;
  /** Where the next heading of this depth or above starts. */
  sectionEnd: number;
}

/** A leaf of the block structure. Front matter is not one. */
export interface Block extends Span {
  type: 'paragraph' | 'heading' | 'row' | 'code' | 'html' | 'break';
  node: Nodes;
  parent: Parents;
  /** The innermost list item around it. */
  item: ListItem | undefined;
  /** The heading that it stands under; a heading's is itself. */
  heading: Heading | undefined;
  quoted: boolean;
}

const BLOCK_TYPES: Partial<Record<Nodes['type'], Block['type']>> = {
  paragraph: 'paragraph',
  heading: 'heading',
  tableRow: 'row',
  code: 'code',
  html: 'html',
  thematicBreak: 'break',
};

export function spanOfNode(node: Nodes): Span {
  return { start: node.position?.start.offset ?? 0, end: node.position?.end.offset ?? 0 };
}

function headingAt(text: string, node: Nodes & { type: 'heading' }, previous: Heading | undefined): Heading {
  const { start, end } = spanOfNode(node);
  let parent = previous;
  for (; parent && parent.depth >= node.depth; parent = parent.parent) parent.sectionEnd = start;
  const from = node.children[0]?.position?.start.offset ?? start;
  const to = node.children.at(-1)?.position?.end.offset ?? start;
  let title: string | undefined;
  return {
    start,
    end,
    depth: node.depth,
    parent,
    sectionEnd: text.length,
    get title() {
      return (title ??= plainText(hideComments(text.slice(from, to))));
    },
  };
}

/** A document's blocks and headings, in order. */
export const outlineOf = oncePer(({ tree, text }: Document) => {
  const blocks: Block[] = [];
  const headings: Heading[] = [];

  function visit(parent: Parents, item: ListItem | undefined, quoted: boolean): void {
    for (const node of parent.children) {
      const type = BLOCK_TYPES[node.type];
      if (type === undefined) {
        const isItem = node.type === 'listItem';
        if ('children' in node) visit(node, isItem ? node : item, quoted || node.type === 'blockquote');
        continue;
      }
      if (node.type === 'heading') headings.push(headingAt(text, node, headings.at(-1)));
      let { start, end } = spanOfNode(node);
      // The two parsers disagree on whether a task's paragraph includes its box.
      if (parent.type === 'listItem' && typeof parent.checked === 'boolean' && parent.children[0] === node) {
        start += /^\[[ xX]\]\s+/.exec(text.slice(start, Math.min(end, start + 40)))?.[0].length ?? 0;
      }
      blocks.push({ type, start, end, node, parent, item, heading: headings.at(-1), quoted });
    }
  }

  visit(tree, undefined, false);
  return { blocks, headings };
});

/** The block that holds an offset. The quick way to a rule: find candidates in the text, then ask here. */
export function blockAt(document: Document, offset: number): Block | undefined {
  const { blocks } = outlineOf(document);
  const block = blocks[lastStartingBy(blocks, offset, ({ start }) => start)];
  return block && contains(block, offset) ? block : undefined;
}

/** A block's source, with comments and the `>` of wrapped quotations blanked. */
export function passageOf(document: Document, block: Block): Passage {
  let text = document.text.slice(block.start, block.end);
  if (block.quoted) text = text.replace(/(?<=\n)[ \t>]+/g, (prefix) => ' '.repeat(prefix.length));
  return { start: block.start, end: block.end, text: block.type === 'code' ? text : hideComments(text) };
}

/** The first heading, else the first line of text: where a finding about a whole document goes. */
export function titleSpanOf(document: Document): Span {
  const opening = /^#{1,6} .*/.exec(document.text)?.[0];
  if (opening) return { start: 0, end: opening.length };
  const { blocks, headings } = outlineOf(document);
  const start = (headings[0] ?? blocks[0])?.start ?? 0;
  return { start, end: Math.max(start, document.lines.spanOf(document.lines.lineAt(start)).end) };
}
