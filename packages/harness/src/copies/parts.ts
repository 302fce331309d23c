import { frontMatterSpan } from '../markdown/front-matter-span.ts';

/** The title under which a whole file is one part. */
export const WHOLE = '';

/** Fences, rules and table borders are alike everywhere. */
const SHORTEST_LINE = 12;
/** Each copy speaks of its own client, so such a line differs on purpose. */
const ABOUT_A_CLIENT =
  /claude|codex|cursor|copilot|gemini|windsurf|kiro|cline|opencode|\broo\b|\.agents\b|AGENTS\.md/i;

/** What a tool writes anew for each client: a block between its marks, and spec-kit's two running lists. */
const GENERATED = [
  /^<([\w-]+-guidelines)>$[^]*?^<\/\1>/gm,
  /^<!--[^>\n]{0,80}\b(?:start|begin)\b[^>\n]{0,80}-->[^]*?^<!--[^>\n]{0,80}\bend\b[^>\n]{0,80}-->/gim,
  /^## (?:Active Technologies|Recent Changes)\s*\n(?:- .*\r?\n?)*/gm,
];

export const handWrittenOf = (text: string) =>
  GENERATED.reduce((rest, block) => rest.replace(block, ''), text);

export type Lines = ReadonlySet<string>;

/** A line as it is compared: without its list marker, emphasis or spacing. */
export const gistOf = (line: string) =>
  line
    .replace(/^\s*(?:[-*+]|\d+[.)])\s|[*_]/g, '')
    .replace(/\s+/g, ' ')
    .trim();

/** The lines of a text that are worth comparing: as a whole, and under each heading. Old versions are many, so nothing is parsed. */
export function partsOf(text: string): Map<string, Lines> {
  const whole = new Set<string>();
  const parts = new Map([[WHOLE, whole]]);
  let section: Set<string> | undefined;
  const repeated = new Set<string>();
  let isInFence = false;
  for (const line of text.slice(frontMatterSpan(text)?.end ?? 0).split(/\r\n?|\n/)) {
    if (/^\s*(?:```|~~~)/.test(line)) isInFence = !isInFence;
    const title = isInFence ? undefined : /^#{1,6} +(\S.*)/.exec(line)?.[1]?.trim();
    if (title && parts.has(title)) repeated.add(title);
    if (title) parts.set(title, (section = new Set()));
    const gist = title ? '' : gistOf(line);
    if (gist.length < SHORTEST_LINE || !/\p{L}/u.test(gist) || ABOUT_A_CLIENT.test(gist)) continue;
    whole.add(gist);
    section?.add(gist);
  }
  // A title that stands twice does not say which section is whose twin.
  for (const title of repeated) parts.delete(title);
  return parts;
}

export const without = (lines: Lines, others: Lines) => [...lines].filter((line) => !others.has(line));

/** The share of the longer part's lines that the other has too. */
export function likenessOf(a: Lines, b: Lines): number {
  return (a.size - without(a, b).length) / Math.max(a.size, b.size, 1);
}
