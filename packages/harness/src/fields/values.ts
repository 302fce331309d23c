import { codeSpansIn, hideCode, plainText } from '../markdown/inline.ts';
import { fold } from '../prose/typography.ts';

// `<the result>` is a placeholder; `<br>`, `<https://…>` and `List<T>` are not.
const ANGLED =
  /(?<![\w<])<(?!\/|(?:br|kbd|code|b|i|em|sub|sup|a|img)\b[^<>]*>|\w+:\/\/|[^\s<]+@)\p{L}[^<>]{0,200}>/u;

/** Whether a value still holds `TODO:` or `<…>` outside its code, or is nothing but `TBD` or dots. */
export function hasPlaceholder(markdown: string): boolean {
  const prose = hideCode(fold(markdown));
  if (
    /(?:^|[^\w"'])TODO\**[:：]/.test(prose) ||
    /^[\s*_[(]*(?:todo\b[*_]*(?:[:：]|[\]).\s]*$)|tb[dc]\b)/i.test(prose)
  )
    return true;
  if (/^(?:\.{3}|…|\?+|`(?:TODO\b[^`]*|<[^`]*>)`)$/.test(markdown.trim())) return true;
  const angled = ANGLED.exec(prose)?.[0];
  // One word in angle brackets inside a sentence is more often a tag or an argument.
  return (
    angled !== undefined &&
    (/\s/.test(angled) ? !angled.includes('=') : plainText(prose).length <= angled.length + 1)
  );
}

export function isBlank(markdown: string): boolean {
  return !/[\p{L}\p{N}\p{Extended_Pictographic}✓…?]|\.{3}/u.test(markdown);
}

/** Blank, or still a placeholder. */
export const isUnwritten = (markdown: string) => isBlank(markdown) || hasPlaceholder(markdown);

/** `none`, however it is spelled, with or without a reason after it. */
export function isNone(markdown: string): boolean {
  return /^(?:none|nothing|n\/a|nil|no gaps)(?:[.!]?$|\.? ?[(:;—–] ?| - |\. )/i.test(plainText(markdown));
}

/** The entries of a list of paths or globs: its code spans and links, else its words. */
export function pathsIn(markdown: string): string[] {
  if (isNone(markdown) || hasPlaceholder(markdown)) return [];
  const paths = markdown.split('\n').flatMap((line) => {
    const code = codeSpansIn(line).map(({ value }) => value);
    if (code.length > 0) return code;
    const bare = line
      .replace(/\[[^[\]]*\]\(([^()\s]*)\)/g, '$1')
      .replace(/\s\([^()]*\)|^\[|\]$|\\(?=[*_])/g, '');
    const words = bare.match(/(?:\{[^{}]*\}|[^\s,;"'])+/g) ?? [];
    // In a sentence, only what looks like a path is one.
    const isList = bare.split(',').length >= words.length;
    return words
      .map((word) => word.replace(/(?<=[\w*/])\.$/, ''))
      .filter((word) => isList || /[/*]|\.\w/.test(word));
  });
  return paths.map((path) => path.replace(/^\.\//, '')).filter(Boolean);
}

/** The value of a note such as `(accepted by: maintainer; follow-up: #12)`. */
export function noteIn(markdown: string, name: RegExp): string | undefined {
  const pattern = new RegExp(
    String.raw`\b(?:${name.source})\b[*_]{0,2}[ \t]*[:：]?[*_]{0,2}\s*((?:\([^()]*\)|[^;；()])*)`,
    'di',
  );
  const match = pattern.exec(fold(markdown));
  const [start = 0] = match?.indices?.[1] ?? [];
  const length = match?.[1]?.search(/,\s*(?:follow[\s-]?up|accepted|waived|closed)|$/i);
  const value = length === undefined ? undefined : markdown.slice(start, start + length).trim();
  return value === undefined || isUnwritten(value)
    ? undefined
    : value.replace(/\s+/g, ' ').replace(/\.$/, '');
}

const NOBODY =
  /^(?:nobody|no[ -]?one|none|n\/a|unknown|unassigned|pending|awaiting|not yet|to be|someone|(?:the |an? )?(?:agent|assistant|ai|model|llm)$)(?![\w-])/i;

/** Who a note such as `(waived by: maintainer)` names. "Nobody yet" and "the agent" are no person. */
export function personIn(markdown: string, name: RegExp): string | undefined {
  const value = noteIn(markdown, name);
  return value !== undefined && NOBODY.test(plainText(value)) ? undefined : value;
}
