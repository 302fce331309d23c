import type { Element } from 'hast';
import { toString } from 'hast-util-to-string';
import { h } from 'hastscript';
import { common, createLowlight } from 'lowlight';
import { diagram } from './diagram.ts';

const lowlight = createLowlight(common);
lowlight.registerAlias({ json: ['jsonc', 'json5'], shell: ['terminal'] });

/** Some grammars are slow on long input, and no one reads that much for its colours. */
const MAX_HIGHLIGHTED = 20_000;

function languageOf(pre: Element): string | undefined {
  const [code] = pre.children;
  const classes = code?.type === 'element' ? code.properties.className : undefined;
  return /language-([^,\s]+)/.exec(String(classes))?.[1]?.toLowerCase();
}

export const isDiagram = (node: Element) => node.tagName === 'pre' && languageOf(node) === 'mermaid';

/** A block of code, coloured, or the diagram that it describes. */
export function codeBlock(pre: Element): Element {
  const language = languageOf(pre) ?? '';
  const text = toString(pre).replace(/\n$/, '');
  const isColoured = text.length <= MAX_HIGHLIGHTED && lowlight.registered(language);
  const block = h('pre', { tabIndex: 0 }, h('code', isColoured ? lowlight.highlight(language, text) : text));
  return language === 'mermaid' ? diagram(text, block) : block;
}
