import type { Element, ElementContent } from 'hast';
import { toString } from 'hast-util-to-string';
import { h } from 'hastscript';

const LABEL = /^\s*(?:(receipts?|backlog)\s*[:：.]|\[!(note|tip|important|warning|caution)\])\s*/i;

/** Takes the first `length` characters of text out of some nodes. */
function dropText(nodes: readonly ElementContent[], length: number): ElementContent[] {
  let left = length;
  return nodes.flatMap((node): ElementContent[] => {
    if (left === 0) return [node];
    const from = left;
    const size = toString(node).length;
    left = Math.max(0, left - size);
    if (size <= from) return [];
    if (node.type === 'element') return [{ ...node, children: dropText(node.children, from) }];
    return [{ type: 'text', value: toString(node).slice(from) }];
  });
}

/** A paragraph's source lines. */
function linesOf({ children }: Element): ElementContent[][] {
  const lines: ElementContent[][] = [[]];
  for (const node of children) {
    const pieces =
      node.type === 'text' ? node.value.split(/(?<=\n)/).map((value) => ({ ...node, value })) : [node];
    for (const piece of pieces) {
      lines.at(-1)?.push(piece);
      if (piece.type === 'text' && piece.value.endsWith('\n')) lines.push([]);
    }
  }
  return lines;
}

/** A quotation as callouts, one for each line that opens with a label. Nothing if its first line has none. */
export function calloutsFor(quote: Element): Element[] | undefined {
  if (!LABEL.test(toString(quote))) return undefined;
  const callouts: Element[] = [];
  for (const block of quote.children) {
    if (block.type !== 'element' || block.tagName !== 'p') {
      callouts.at(-1)?.children.push(block);
      continue;
    }
    let paragraph: Element | undefined;
    for (const line of linesOf(block)) {
      const [label = '', own, alert] = LABEL.exec(line.map((node) => toString(node)).join('')) ?? [];
      const kind = (own ?? alert)?.toLowerCase().replace(/s$/, '');
      if (kind)
        callouts.push(
          h(
            'div.callout',
            { dataKind: kind },
            h(
              'p.callout-label',
              kind.replace(/^./, (first) => first.toUpperCase()),
            ),
          ),
        );
      if (kind || !paragraph) callouts.at(-1)?.children.push((paragraph = h('p')));
      paragraph?.children.push(...dropText(line, label.length));
    }
  }
  return callouts.length > 0 ? callouts : undefined;
}
