// What a line of source code says of a name. Lines are judged alone, since most come from a diff or a search.

import { withoutComment } from '../history/code-search.ts';

const ENDINGS =
  `js jsx cjs mjs ts tsx cts mts vue svelte py pyi rb go rs java kt kts scala swift c h cc cpp hpp cs php ex exs dart lua zig sh
  proto graphql prisma`.split(/\s+/);
const SOURCE = new RegExp(String.raw`\.(?:${ENDINGS.join('|')})$`);
/** For git: the files that may declare a name. Data and pictures are slow to compare, and a partial clone lacks them. */
export const SOURCE_GLOBS = [...ENDINGS.map((ending) => `*.${ending}`), '*env.*'];
const SAMPLE_ENVIRONMENT = /(?:^|\/)\.?env\.(?:example|sample|template|dist)$/;
const NOT_OURS =
  /(?:^|\/)(?:node_modules|site-packages|Pods|vendor|third[-_]party|dist|build|\.yarn)\/|\.min\.js$|\.d\.ts$/;
const SAMPLE =
  /(?:^|\/)(?:examples?|samples?|demos?|docs?|templates?|[\w.-]*fixtures?_*|test_?data|skills\/[^/]+\/assets)\//i;

/** Whether a file's declarations are this project's own. */
export function mayDeclare(path: string): boolean {
  return (SOURCE.test(path) || SAMPLE_ENVIRONMENT.test(path)) && !NOT_OURS.test(path) && !SAMPLE.test(path);
}

export function isTestCode(path: string): boolean {
  return /(?:^|\/)(?:_*tests?_*|spec|e2e)\/|(?:^|\/)test_|[._-](?:test|spec)s?\.\w+$|Tests?\.\w+$/.test(path);
}

export type Sort = 'function' | 'type' | 'constant' | 'field' | 'environment variable';

const MODIFIERS = String.raw`(?:(?:export|default|declare|pub(?:\([\w ]+\))?|public|private|protected|internal|static|final|abstract|sealed|open|override|async|suspend|unsafe|data|readonly|inline|const|virtual|partial)\s+)`;
const before = (pattern: string) => new RegExp(String.raw`^\s*${MODIFIERS}*${pattern}$`);

const FUNCTION = before(String.raw`(?:function\*?|defp?|fn|fun|func(?:\s*\([^()]*\))?)\s+(?:self\.)?`);
const TYPE = before(
  String.raw`(?:class|interface|type|enum(?: class)?|struct|trait|protocol|object|record|module|message|model)\s+`,
);
const VALUE = before(String.raw`(?:const|let|var|val|static)\s+`);
const BARE = before('');
const TYPED_MEMBER = new RegExp(String.raw`^\s*${MODIFIERS}+[\w.<>,?[\] ]{1,80} $`);
const ENVIRONMENT =
  /(?:\benv\.|(?:env\w*(?:\.get|\.fetch)?|::var(?:_os)?|EnvironmentVariable)(?:[([]|\s*[:=])\s*["'])$/i;
/** A field that is declared with its type. An untyped key may be any library's option. */
const FIELDS: readonly [path: RegExp, lead: RegExp, rest: RegExp][] = [
  [/\.go$/, /^\t$/, /^ +[*[\]\w.]+(?: +`.*`)?\s*(?:\/\/.*)?$/],
  [/\.rs$/, /^\s+pub(?:\(\w+\))? $/, /^: /],
  [/\.py$/, /^ {4}$/, /^: [\w.[\], |]*[\w\]](?: = .*[^,\s])?\s*$/],
  [/\.[cm]?tsx?$/, /^\s+(?:readonly )?$/, /^\??: [^=]*;\s*$/],
];
const SHOUTED = /^[A-Z][A-Z\d]*(?:_[A-Z\d]+)+$/;

/** What the word at an index of a line declares, if anything. Local variables are not counted. */
export function declaredAt(line: string, index: number, name: string, path: string): Sort | undefined {
  if (line.length > 400) return undefined;
  const [lead, rest] = [line.slice(0, index), line.slice(index + name.length)];
  const isShouted = SHOUTED.test(name);
  if (SAMPLE_ENVIRONMENT.test(path)) return isShouted && lead === '' ? 'environment variable' : undefined;
  if (path.endsWith('.sh')) {
    // A variable with a default is one that the caller may set.
    if (isShouted && lead.endsWith('${') && rest.startsWith(':-')) return 'environment variable';
    return lead === '' && rest.startsWith('()') ? 'function' : undefined;
  }
  if (FUNCTION.test(lead)) return 'function';
  if (TYPE.test(lead)) return /^\s*(?:,|as\b|$)/.test(rest) && /^\s/.test(line) ? undefined : 'type';
  if (isShouted && ENVIRONMENT.test(lead) && withoutComment(line).length > index)
    return 'environment variable';
  const isInASchema = /^\s*$/.test(lead) && rest.startsWith(':') && /(?:^|\/)env\.\w+$/.test(path);
  if (isShouted && isInASchema) return 'environment variable';
  if (VALUE.test(lead)) {
    if (/^\s*=\s*(?:await )?(?:require|import)\(/.test(rest)) return undefined;
    return isShouted || !/^\s/.test(line)
      ? /=>|\bfunction\b/.test(rest)
        ? 'function'
        : 'constant'
      : undefined;
  }
  if (TYPED_MEMBER.test(lead) && rest.startsWith('(') && !/\b(?:new|return)\b/.test(lead)) return 'function';
  if (
    !isShouted &&
    FIELDS.some(([file, start, end]) => file.test(path) && start.test(lead) && end.test(rest))
  )
    return 'field';
  if (!isShouted && !BARE.test(lead)) return undefined;
  if (isShouted)
    return (BARE.test(lead) || TYPED_MEMBER.test(lead)) && /^(?::[^=]+)?\s*=[^=]/.test(rest)
      ? 'constant'
      : undefined;
  // A method of JavaScript has no keyword, and differs from a call only in how its line ends.
  const isMethod =
    /^(?:<[^()]*>)?\((?:[^()'"`]*\)\s*(?::[^;=]+)?\{|)\s*$/.test(rest) &&
    (rest.trim() !== '(' || lead.trim() !== '');
  return isMethod && /\.[cm]?[jt]sx?$/.test(path) ? 'function' : undefined;
}
