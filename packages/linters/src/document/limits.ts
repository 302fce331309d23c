const MAX_DEPTH = 200;

// Each level takes at least one character of a line's prefix, so only a long prefix needs counting.
const LONG_PREFIX = new RegExp(
  String.raw`^(?:[ \t>*+\d.)\uFEFF-]|\[\^[^\]\n]{1,999}\]:|\[[ xX]\]){${MAX_DEPTH},}`,
  'gm',
);
const CONTAINER = />|[*+-][ \t]|\d[.)][ \t]|\]:/g;
const JSON_TOKEN = /"(?:[^"\\\n]|\\.)*"?|[[\]{}]/g;

const TOO_DEEP = `is nested past the limit of ${MAX_DEPTH} levels`;

function depthOf(prefix: string): number {
  const markers = prefix.match(CONTAINER)?.length ?? 0;
  const indent = prefix.slice(0, prefix.length - prefix.trimStart().length).replaceAll('\t', '    ');
  return markers === 0 ? 0 : markers + Math.floor(indent.length / 2);
}

/** The limit that some JSON is past, worded to follow "This file". Its parser recurses. */
export function brokenJsonLimit(text: string): string | undefined {
  let depth = 0;
  for (const token of text.match(JSON_TOKEN) ?? []) {
    if (token === ']' || token === '}') depth = Math.max(0, depth - 1);
    else if (token[0] !== '"' && ++depth > MAX_DEPTH) return TOO_DEEP;
  }
  return undefined;
}

/** The limit that a text is past, worded to follow "This file". Checked before parsing, which deep nesting stalls. */
export function brokenLimit(text: string): string | undefined {
  if (text.includes('\0')) return 'holds NUL bytes, so it is not UTF-8 text';
  for (const [prefix] of text.matchAll(LONG_PREFIX)) {
    if (depthOf(prefix) > MAX_DEPTH) return TOO_DEEP;
  }
  return undefined;
}
