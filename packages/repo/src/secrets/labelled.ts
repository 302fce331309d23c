import type { Span } from '@tackroom/schemas/common';
import { cachedBy } from '../memo.ts';
import { matchesIn } from '../text/patterns.ts';
import { isPlaceholder, secretKindOf } from './names.ts';

const QUOTE = String.raw`\\?["'\x60]`;
/** Every name that `secretKindOf` accepts holds one of these. */
const STEM = /pass|pw|token|secret|cred|auth|pat|dsn|webhook|salt|sess|key/gi;
const NAME_CHARACTER = /[\w-]/;
const LONGEST_NAME = 100;

/** What may stand between a name and its value. */
const JOINS = {
  // YAML or JSON whose value is on the next line
  block:
    /: [|>][+-]?\r?\n[-+]?[ \t]{1,40}|["']?:[ \t]{0,40}\r?\n[-+]?[ \t]{1,40}(?=(?:[^\s"']{1,500}(?<![:,;])|(["']).{1,500}\1,?)[ \t]{0,40}$)/my,
  equals: /=(?![=> \t])/y,
  // `"name": `, `name = `, `name => `, `['name'] = `, `**Name:** `, `name: string = `, and a table's next cell
  spaced: new RegExp(
    String.raw`(?:${QUOTE}\]?|\*\*)?[ \t]{0,40}(?::(?: ?\w{1,20} =)?(?:\*\*)?(?=[ \t"'\\])|:?=>?(?!=)|\|(?= ))[ \t]{0,40}| (?:is|was):? `,
    'y',
  ),
  // `<name>value`, `name="…" value="…"`, `name: …` above `value: …`, and `define('NAME', '…')`
  markup:
    /(?:>(?=[^<\n]{1,500}<\/)|["']?,?(?:\s|(?<=\n)[-+]){1,80}"?value"?(?:=|: )|(?<=[A-Z])["'], ?(?=["']))/y,
  // `--name value`, `ENV NAME value`
  space: /[ \t]{1,40}(?!-)/y,
};
type Join = keyof typeof JOINS;

/** What is used when a secret is not set: `${NAME:-…}`, `NAME=${OTHER:-…}`, `env.NAME || '…'`, `getenv('NAME') or '…'`. */
const SHELL_DEFAULT =
  /(?:["']?[ \t]?[:=][ \t]?["']?\$\{[\w.]{1,100})?:[-=]?["']?(?!\d+:\d)([^\s"'}?+-][^"'}\n]{0,500})["']?\}/dy;
const CODE_DEFAULT =
  /(?:["']?[ \t]?[:=][ \t]?[\w.$]{1,100}(?:[([]["']\w{1,100})?)?(?:(?:["'][\])])? ?(?:\|\||\?\?|\?:)|["'][\])] or|["'], ?default ?[=:])\s{0,40}["'`]([^"'`\n]{1,500})["'`]/dy;

const QUOTED = /(\\?)(["'`])((?:(?!\1\2)(?:\\\\|\\\2|.)){0,4000})\1\2/dy;
const BARE = {
  inQuery: /[^\s"'`&#<>\\]{1,4000}/y,
  inConnectionString: /[^\n"'`;]{1,200}(?=;)/y,
  other: /(?:(?!\\["n]|<\/|;[\w ]{1,30}=)[^\s"'`]){1,4000}/y,
};
/** Code that fetches a value: `getToken()`, `env["X"]`, `config.password`, `await …`. */
const EXPRESSION =
  /^(?:[!&*@(]*[A-Za-z_][\w.:?]*(?:\(|\[|<\w)|[A-Za-z_$]\w*(?:\??\.[A-Za-z_]+)+!?$|[[{(|>]|~?\.{0,2}\/[a-z.][\w./-]*$)/;
/** After `NAME=`, as a shell writes it, a password may hold dots and brackets. */
const FETCHES = /^(?:(?:os|process|import|env|ENV|config|settings|self)[.[(]|[a-z_.]+\(|\/[a-z][\w./-]*$)/;
const isVariable = ({ name, join }: Label) => join === 'equals' && /^[A-Z][A-Z\d_]+$/.test(name);
const PLAIN_WORDS = /^[A-Za-z_-]+$/;

function matchAt(sticky: RegExp, text: string, offset: number): RegExpExecArray | null {
  sticky.lastIndex = offset;
  return sticky.exec(text);
}

interface Label {
  name: string;
  isPassword: boolean;
  /** The line before the name. */
  lead: string;
  join: Join;
}

/** Whether a word with no quotes round it is a value, as opposed to prose or the name of a variable. */
function isBareValue(label: Label, value: string, endsLine: boolean): boolean {
  const { name, lead, join, isPassword } = label;
  if (value.toLowerCase() === name.toLowerCase() || (isVariable(label) ? FETCHES : EXPRESSION).test(value))
    return false;
  if (join === 'equals' || join === 'markup' || join === 'block') return true;
  if (!PLAIN_WORDS.test(value))
    return isPassword ? value.length >= 4 : /\d/.test(value) || value.length >= 20;
  if (/^x-/i.test(name)) return /["']$/.test(lead) || endsLine;
  if (join === 'space')
    return value.length >= 6 && !/^(?:option|argument|parameter|instead|switch)s?$/.test(value);
  // A line of YAML or INI, which may be in a diff or a list.
  const isSetting = /^[\s+*>#-]*(?:[\w.-]+\.)?$/.test(lead) || /^[A-Z\d]+_[A-Z\d_]+$/.test(name);
  return endsLine && isSetting && !/^(?:[A-Z][a-z]+){2,}$|^[A-Z]+_[A-Z_]+$/.test(value);
}

function valueAt(text: string, start: number, label: Label): Span | undefined {
  const { name, lead, join, isPassword } = label;
  const shortest = isPassword ? 1 : isVariable(label) ? 4 : /^token$/i.test(name) ? 8 : 6;
  const mayBeSecret = (value: string) => value.length >= shortest && !isPlaceholder(value);
  const quoted = matchAt(QUOTED, text, start);
  if (quoted) {
    const [from = 0, end = 0] = quoted.indices?.[3] ?? [];
    const value = text.slice(from, end);
    // In "`A_TOKEN=` or `B`" the quote closes the name, and opens nothing.
    const isProse = /^[\s,.)]/.test(value) || (quoted[2] === '`' && /^[A-Z]+_[A-Z_]+$|\s/.test(value));
    return mayBeSecret(value) && !isProse ? { start: from, end } : undefined;
  }
  const form = /[?&]$/.test(lead)
    ? 'inQuery'
    : /=[^;]*; ?$/.test(lead) && join === 'equals'
      ? 'inConnectionString'
      : 'other';
  const written = (matchAt(BARE[form], text, start) ?? matchAt(BARE.other, text, start))?.[0] ?? '';
  const value = written.replace(/(?<![.,;:)}\]])[.,;:)}\]]+$/, '');
  const endsLine = value === written && matchAt(/[ \t]*(?:\r?\n|$|#)/y, text, start + value.length) !== null;
  const isSecret = mayBeSecret(written) && mayBeSecret(value) && isBareValue(label, value, endsLine);
  return isSecret ? { start, end: start + value.length } : undefined;
}

function defaultAt(text: string, end: number, isExpanded: boolean): Span | undefined {
  const inShell = matchAt(SHELL_DEFAULT, text, end);
  const match =
    inShell && (isExpanded || inShell[0].includes('${')) ? inShell : matchAt(CODE_DEFAULT, text, end);
  const [start = 0, stop = 0] = match?.indices?.[1] ?? [];
  const value = text.slice(start, stop);
  return value.length >= 4 && !isPlaceholder(value) ? { start, end: stop } : undefined;
}

/** Each value that the name before it marks as a secret: `DB_PASSWORD=…`, `"apiKey": "…"`, `--token …`. */
export function labelledSecretsIn(text: string): Span[] {
  const found: Span[] = [];
  const kindOf = cachedBy(secretKindOf);
  let end = 0;
  for (const { index } of matchesIn(text, STEM)) {
    if (index < end) continue;
    let start = index;
    while (start > end && NAME_CHARACTER.test(text[start - 1] ?? '')) start--;
    for (end = index; NAME_CHARACTER.test(text[end] ?? '');) end++;
    const name = text.slice(start, end);
    // Prose writes "API key" as two words.
    const before = /^key$/i.test(name)
      ? /[a-z]+ $/i.exec(text.slice(Math.max(0, start - 20), start))?.[0]
      : '';
    const kind = name.length <= LONGEST_NAME && kindOf(before ? before.toLowerCase() + name : name);
    if (!kind) continue;
    const lead = /.*$/.exec(text.slice(Math.max(0, start - 80), start))?.[0] ?? '';
    const isExpanded = /\$(?:\{[\w.]*)?$/.test(lead);
    const fallback = defaultAt(text, end, isExpanded);
    if (fallback) found.push(fallback);
    if (fallback || (isExpanded && text[end] === ':')) continue;
    const takesSpace =
      name.startsWith('--') || /\b(?:ENV|setx?|setenv|config set \S*|login \S+) ?$/.test(lead);
    for (const join of ['block', 'equals', 'spaced', 'markup', 'space'] as const) {
      const joint = (join !== 'space' || takesSpace) && matchAt(JOINS[join], text, end);
      if (!joint) continue;
      const value = valueAt(text, end + joint[0].length, {
        name,
        lead,
        join,
        isPassword: kind === 'password',
      });
      if (value) found.push(value);
      end = value?.end ?? end;
      break;
    }
  }
  return found;
}
