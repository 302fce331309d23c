const PAIR = /^([A-Za-z][\w-]{0,99}):(?: +(\S(?:.*[^ ])?))? *$/;
const QUOTED = /^(?:"([^"\\]*)"|'([^']*)')$/;
const NOT_PLAIN_TEXT =
  /^(?![\w(/<\u00A1-\uFEFE])|:\s|:$|\s#|\s$|[^ -~\u00A1-\uFEFE]|^(?:true|false|null|\d+(?:\.\d*)?|0[xo]\w+|[\d.]+e[+-]?\d+)$/i;
const PLAIN_LINE = /^[!-~\u00A1-\uFEFE][ -~\u00A1-\uFEFE]*$/;

function scalarOf(written: string): string | boolean | undefined {
  if (written === 'true' || written === 'false') return written === 'true';
  const quoted = QUOTED.exec(written);
  return quoted ? (quoted[1] ?? quoted[2]) : NOT_PLAIN_TEXT.test(written) ? undefined : written;
}

/** A scalar, or a list such as `[Read, "*.ts"]` whose items hold no comma. */
function valueOf(written: string): unknown {
  if (!written.startsWith('[')) return scalarOf(written);
  const inside = /^\[([^[\]{}]*)\]$/.exec(written)?.[1];
  const items = inside?.split(',').map((item) => scalarOf(item.replace(/^ +|(?<! ) +$/g, '')));
  return items?.includes(undefined) ? undefined : items;
}

/** The value of a key with indented lines below it: a text after `|` or `>`, a list of words, or more pairs. */
function blockOf(header: string | undefined, below: readonly string[]): unknown {
  const indent = below[0]!.search(/[^ ]/);
  const lines = below.map((line) => (line.search(/[^ ]/) === indent ? line.slice(indent) : ''));
  if (!lines.every((line) => PLAIN_LINE.test(line))) return undefined;
  if (header !== undefined)
    return /^[|>]-?$/.test(header)
      ? lines.join(header[0] === '|' ? '\n' : ' ') + (header[1] ? '' : '\n')
      : undefined;
  if (!lines.every((line) => line.startsWith('- '))) return pairsOf(lines);
  const items = lines.map((line) => scalarOf(line.slice(2)));
  return items.includes(undefined) ? undefined : items;
}

function pairsOf(lines: readonly string[]): Record<string, unknown> | undefined {
  const pairs: Record<string, unknown> = {};
  for (let at = 0; at < lines.length;) {
    const line = lines[at++]!;
    if (line === '') continue;
    const [, key, written] = PAIR.exec(line) ?? [];
    if (key === undefined || NOT_PLAIN_TEXT.test(key)) return undefined;
    const from = at;
    while (lines[at]?.startsWith(' ')) at++;
    const value =
      at > from ? blockOf(written, lines.slice(from, at)) : written === undefined ? null : valueOf(written);
    if (value === undefined) return undefined;
    pairs[key] = value;
  }
  return pairs;
}

/** Reads the few forms that most front matter keeps to, so that no YAML parser need be loaded. Nothing, for any other. */
export function plainPairs(yaml: string): Record<string, unknown> | undefined {
  return pairsOf(yaml.split(yaml.includes('\r') ? /\r?\n/ : '\n'));
}
