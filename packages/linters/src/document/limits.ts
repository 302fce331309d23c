const MAX_DEPTH = 200;

// Each level takes at least one character of a line's prefix, so only a long prefix needs counting.
const LONG_PREFIX = new RegExp(String.raw`^[ \t>*+\d.)-]{${MAX_DEPTH},}`, 'gm');
const CONTAINER = />|[*+-][ \t]|\d[.)][ \t]/g;

function depthOf(prefix: string): number {
  const markers = prefix.match(CONTAINER)?.length ?? 0;
  const indent = prefix.slice(0, prefix.length - prefix.trimStart().length).replaceAll('\t', '    ');
  return markers === 0 ? 0 : markers + Math.floor(indent.length / 2);
}

/** The limit that a text is past, worded to follow "This file". Checked before parsing, which deep nesting stalls. */
export function brokenLimit(text: string): string | undefined {
  if (text.includes('\0')) return 'holds NUL bytes, so it is not UTF-8 text';
  for (const [prefix] of text.matchAll(LONG_PREFIX)) {
    if (depthOf(prefix) > MAX_DEPTH) return `is nested past the limit of ${MAX_DEPTH} levels`;
  }
  return undefined;
}
