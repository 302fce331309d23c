// `status` and lint may not wait for a parser, and specs are used with any language. So tests are found by how they open.
import { groupBy } from '@tackroom/repo/lists';
import { LineIndex } from '@tackroom/repo/text/positions';
import type { Span } from '@tackroom/schemas/common';

/** A test, or a group of them. It ends where the indent returns to its own. */
export interface TestNode extends Span {
  title: string;
  /** Whether the title is a function's name, and not a string. */
  isName: boolean;
  isGroup: boolean;
  /** Where the title is. */
  titleAt: number;
  parent: TestNode | undefined;
  children: TestNode[];
  /** Whether another test of the file has this title. */
  hasNamesake?: boolean;
}

/** Comment lines that stand together, a docstring, or a decorator. */
export interface Note extends Span {
  /** As long as the source, with the comment's marks blanked. */
  text: string;
  /** What it is about: a test, the whole file, or neither, as above a helper. */
  about: TestNode | 'file' | undefined;
}

const SOURCE =
  /\.(?:[cm]?[jt]sx?|py|go|rs|java|kts?|scala|groovy|rb|swift|php|cs|dart|exs|sol|c|cc|cpp|sh|bats|feature)$/;
const NAMED_AS_TEST =
  /[._-](?:tests?|spec|cy|e2e(?:-spec)?|t)\.\w+$|\/test[_-][^/]+$|(?:Tests?|Spec|[a-z]IT)\.(?:java|kt|scala|groovy|swift|php|cs)$|\/(?:tests?|__tests__|e2e|[\w.]+Tests)\/|\.(?:rs|bats|feature)$/;
const NOT_TESTS =
  /\/(?:node_modules|vendor|third[-_]party|\.?venv|\.tackroom|_{0,2}fixtures?_{0,2}|test[-_]?data|__mocks__)\//i;

/** Rust keeps tests in any file. */
export const mayHoldTests = (path: string) =>
  SOURCE.test(path) && NAMED_AS_TEST.test(`/${path}`) && !NOT_TESTS.test(`/${path}`);

const QUOTED = String.raw`"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'`;
const SLASHED = new RegExp(
  String.raw`(\/\/.*|\/\*[^]*?\*\/)|"""[^]*?"""|r#"[^]*?"#|${QUOTED}|\x60(?:[^\x60\\]|\\[^])*\x60|(?<=[(,=:] ?)\/(?:[^/\\\n[]|\\.|\[[^\]\n]*\])+\/`,
  'g',
);
const HASHED = new RegExp(
  String.raw`(#.*|(?<=(?:^|:[ \t]*\r?\n|\n\r?\n|#.*\n)[ \t]*r?)(?:"""[^]*?"""|'''[^]*?'''))|"""[^]*?"""|'''[^]*?'''|${QUOTED}`,
  'g',
);
const USES_HASH = /\.(?:py|rb|exs|sh|bats|feature)$/;

const ARGUMENTS = String.raw`\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)`;
const CALL = String.raw`(?:RSpec\.|Deno\.|t\.|@|[fx](?=it|describe))?(describe|context|suite|group|it|test|testWidgets|specify|scenario|Run|TEST_CASE|(?!(?:create|make|run|skip|add)[A-Z])[a-z][A-Za-z]*(?:Test|It)(?=\.))`;
/** Each has the word that opens a test, then where a string title starts or else a name. */
const OPENERS = new RegExp(
  String.raw`^([ \t]*)(?:await )?(?:${[
    String.raw`${CALL}((?:\.\w+(?:${ARGUMENTS}(?=\())?)*)(?:\(\s*| )(?=["'\x60])`,
    String.raw`(?:(?:async|public|export|final|open) )*(?:def|func|function)(?: \([^)]*\))? ([Tt]est\w*)`,
    String.raw`(?:(?:public|final|open) )*(?:class|contract|mod) (Test\w*|\w*Tests?|tests?)\b`,
    String.raw`(?:#\[(?:\w+::)?(?:rs)?test\b|@(?:Parameterized)?Test\b|\[(?:Fact|Theory|Test(?:Method|Case)?)\b)[^{;]{0,400}?\b(?:fn|fun|func|void|Task) (\w+|\x60[^\x60\n]*\x60)`,
    String.raw`Scenario(?: Outline)?: *(.+)`,
  ].join('|')})`,
  'gm',
);
const TITLE = /(["'`])((?:(?!\1)[^\\]|\\.)*)\1/y;
const DECORATOR = /^[ \t]*(?:@[A-Za-z]|#\[|\[[A-Z]).*/gm;

const DEFINITION = String.raw`(?:export |async |pub )*(?:function|def|fn|func|class|const \w+ = (?!require))`;
const ANY_DEFINITION = new RegExp(`^${DEFINITION}`, 'm');
const NEXT_IS_DEFINITION = new RegExp(String.raw`^\s?\s?${DEFINITION}`);

const blank = (text: string) => text.replace(/[^\n]/g, ' ');

/** The source without its comments and the insides of its strings. Offsets stay the same. */
function separate(path: string, source: string) {
  const comments: Span[] = [];
  const code = source.replace(
    USES_HASH.test(path) ? HASHED : SLASHED,
    (token: string, comment: string | undefined, start: number) => {
      if (comment === undefined) return token[0] + ' '.repeat(token.length - 1);
      const last = comments.at(-1);
      const isBelowLast = last && /^[ \t\r]*\n[ \t]*$/.test(source.slice(last.end, start));
      const lastIsAlone =
        last && source.slice(source.lastIndexOf('\n', last.start) + 1, last.start).trim() === '';
      if (isBelowLast && lastIsAlone && !/^["']/.test(source[last.start]!)) last.end = start + token.length;
      else comments.push({ start, end: start + token.length });
      return blank(token);
    },
  );
  return { code, comments };
}

/** Where the last line that is indented below an opener ends. A line that closes its brackets still belongs to it. */
function endOfBlock(code: string, from: number, indent: number): number {
  const outdented = new RegExp(String.raw`\n[ \t]{0,${indent}}(?:([)}\]].*|end\b)|[^\s{])`, 'g');
  outdented.lastIndex = from;
  for (let match; (match = outdented.exec(code));) {
    const closer = match[1]?.trimEnd();
    if (closer === undefined) return from + code.slice(from, match.index).trimEnd().length;
    if (!/[:{(]$/.test(closer)) return match.index + match[0].trimEnd().length;
  }
  return code.trimEnd().length;
}

function testsIn(source: string, code: string): TestNode[] {
  const tests: TestNode[] = [];
  for (const match of code.matchAll(OPENERS)) {
    const [whole, indent = '', word, modifiers = '', named, group, annotated, scenario] = match;
    const [start, after] = [match.index + indent.length, match.index + whole.length];
    const name = named ?? group ?? annotated ?? scenario;
    TITLE.lastIndex = name === undefined ? after : after - name.length;
    const quoted = name === undefined || name.startsWith('`') ? TITLE.exec(source)?.[2] : undefined;
    if ((name ?? quoted) === undefined || /\.(?:step|use|before|after)/.test(modifiers)) continue;
    let parent = tests.at(-1);
    while (parent && parent.end <= start) parent = parent.parent;
    const test: TestNode = {
      title: quoted?.replace(/\\(["'`\\])/g, '$1') ?? source.slice(after - name!.length, after).trim(),
      isName: quoted === undefined && scenario === undefined,
      isGroup: group !== undefined || /describe|context|suite|group/.test((word ?? '') + modifiers),
      titleAt: after,
      start,
      end: endOfBlock(code, after, indent.length),
      parent,
      children: [],
    };
    parent?.children.push(test);
    tests.push(test);
  }
  for (const same of groupBy(tests, ({ title }) => title).values())
    for (const test of same) test.hasNamesake = same.length > 1;
  return tests;
}

function subjectOf(note: Span, tests: readonly TestNode[], code: string, source: string): Note['about'] {
  const lineStart = source.lastIndexOf('\n', note.start) + 1;
  const isDocstring = /^["']/.test(source[note.start]!);
  const around = tests.findLast(({ start }) => start <= note.start);
  // A body that is only a docstring, or a remark at the end of a test's last line, lies past its code.
  const isTail =
    around &&
    around.end <= note.start &&
    !/\S/.test(code.slice(around.end, note.start)) &&
    (isDocstring || around.end > lineStart);
  let enclosing = around;
  while (!isTail && enclosing && enclosing.end <= note.start) enclosing = enclosing.parent;
  const next = tests.find(({ start }) => start >= note.end);
  const between = next && code.slice(note.end, next.start);
  const isAbove =
    between !== undefined &&
    !isDocstring &&
    !isTail &&
    between.replace(/^\s*(?:@|#\[|\[)[^]*?(?:\n[ \t]*\n|$(?![^]))/, '').trim() === '';
  const isFirstThing = !/\S/.test(code.slice(0, note.start));
  if (isAbove && !(isFirstThing && /\n\s*\n/.test(between))) return next;
  if (enclosing && !enclosing.isGroup) return enclosing;
  // A comment is about its group or file only when no code of that group, or no helper, comes before it.
  const opening = enclosing
    ? code.slice(enclosing.start, note.start).replace(/.*/, '')
    : code.slice(0, note.start);
  if (enclosing) return /\S/.test(opening) ? undefined : enclosing;
  const hasDefinitions = ANY_DEFINITION.test(opening);
  const isOnHelper = NEXT_IS_DEFINITION.test(code.slice(note.end));
  const isHeader = around === undefined && !hasDefinitions && (isFirstThing || !isOnHelper);
  return isHeader ? 'file' : undefined;
}

/** A test file's tests in order, groups included, and its notes. */
export function outlineTests(path: string, source: string) {
  const { code, comments } = separate(path, source);
  const tests = testsIn(source, code);
  const decorators = Array.from(code.matchAll(DECORATOR), ({ 0: line, index }) => ({
    start: index + line.search(/\S/),
    end: index + line.length,
  })).filter(
    ({ start, end }) =>
      !/parametrize|patch|skip|InlineData|Source|TestCase|^@test /.test(source.slice(start, end)),
  );
  const notes = [...comments, ...decorators].map((span) => {
    let about: { value: Note['about'] } | undefined;
    return {
      ...span,
      text: source
        .slice(span.start, span.end)
        .replace(/^[ \t]*(?:\/\/[/!]?|\/\*+|\*(?!\*)\/?|#|"""|''')|\*\/$|"""$/gm, blank),
      get about() {
        return (about ??= { value: subjectOf(span, tests, code, source) }).value;
      },
    };
  });
  return { tests, notes: notes as Note[], lines: new LineIndex(source) };
}

export type TestOutline = ReturnType<typeof outlineTests>;

/** The single tests in a group, or the test itself. */
export const leavesOf = (test: TestNode): TestNode[] =>
  test.isGroup ? test.children.flatMap(leavesOf) : [test];
