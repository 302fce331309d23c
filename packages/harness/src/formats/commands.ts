import { cachedBy, oncePer } from '@tackroom/repo/memo';
import { joinPath, leavesRoot } from '@tackroom/repo/workspace/paths';
import type { Workspace } from '@tackroom/repo/workspace/workspace';
import type { Check } from '@tackroom/schemas/spec';
import { codeSpansIn, hideCode } from '../markdown/inline.ts';
import type { Document } from '../project/document.ts';
import type { Project } from '../project/project.ts';
import { clausesOf } from '../prose/sentences.ts';
import { CODE, hasFlag, wordsIn } from '../prose/words.ts';
import { withScripts } from '../shell/package-scripts.ts';
import { entriesOf, type Entry } from './entries.ts';
import { type Purpose, checkPurposeOf, reachesOut } from './safe-commands.ts';

interface Found {
  command: string;
  purposes: Purpose[];
}

const SHELL = /^(?:(?:ba|z)?sh|shell|console|terminal|text)?$/i;
const VALIDATES = /test|valid|verif|check|accept|quality|テスト|検証|测试|验证|테스트|검증/i;
const SETS_UP =
  /set.?up|install|prerequisite|deploy|releas|publish|troubleshoot|clean.?up|tear.?down|roll.?back/i;
/** Tasks often leave the backticks out. Only a command that ends by itself can be told from the words after it. */
const BARE =
  /(?<=\b(?:[Rr]un|with|via|using) |: |\()(?:(?:npm|pnpm|yarn) (?:run [\w:-]+|test)|(?:go|cargo) test(?: \.\/\.\.\.)?|pytest|make test)(?=$|[,;)]|\.(?: |$)| (?:and|to|passes)\b)/g;
const mayHaveCommand = (text: string) =>
  ['`', 'npm ', 'yarn ', ' test', 'pytest'].some((sign) => text.includes(sign));
const EXPECTED = /(?:^|\s)[*_]*Expect(?:ed|s)?\b[^:`]{0,20}:[*_]*\s*(.*)|`\s*(?:→|->)\s*(.*)/;
const EXPECTS_FAILURE =
  /^\W*(?:(?:it|the|all|both|new|tests?|build|compil\w+|should|still|to|\d+) )*(?:fail|error|red\b|non-?zero|exits? (?:code )?[1-9])/i;
const EXPECTS_TEXT = /^(?:prints |output:? )?`([^`]+)`\.?$/i;

/**
 * The checks among some shell lines. A `cd` counts for the lines after it. A line with any step that is not
 * known to be a check is left out whole.
 */
function commandsIn(lines: readonly string[], workspace: Workspace): Found[] {
  let folder: string | undefined = '.';
  let isCloned = false;
  return lines.flatMap((line) => {
    const from = folder;
    const steps = line
      .trim()
      .replace(/^\$ |\s#.*/g, '')
      .split('&&')
      .map((step) => step.trim());
    const purposes = steps.flatMap((step) => {
      const target = /^cd ([\w./-]+)$/.exec(step)?.[1];
      if (!/^(?:cd|pushd)\b/.test(step)) return [checkPurposeOf(step)];
      const next = target && folder && !target.startsWith('/') ? joinPath(folder, target) : '..';
      const isHere = !leavesRoot(next) && workspace.typeOf(next) === 'folder';
      // The folder that a quickstart clones into is this repository.
      folder = isHere ? next : isCloned ? '.' : undefined;
      return isHere ? [] : [undefined];
    });
    isCloned = steps[0]!.startsWith('git clone ');
    if (from === undefined || purposes.length === 0 || purposes.includes(undefined)) return [];
    const command = [...(from === '.' ? [] : [`cd ${from}`]), ...steps].join(' && ');
    return { command, purposes: purposes as Purpose[] };
  });
}

/** Whether the clause that leads up to a command says not to run it. */
function isWarnedAgainst(before: string): boolean {
  // The mark stands for the command, which may open a clause of its own.
  const text = hideCode(before) + CODE;
  const clause = clausesOf({ text, start: 0, end: text.length }).at(-1)!;
  return wordsIn(clause).some((word) => hasFlag(word, 'negated'));
}

function commandsOf({ type, marker, text }: Entry, lead: string, workspace: Workspace): Found[] {
  if (type === 'fence') {
    if (!SHELL.test(marker) || text.includes('<<')) return [];
    const found = commandsIn(text.replace(/ *\\\r?\n\s*/g, ' ').split(/\r?\n/), workspace);
    return found.length > 0 && lead.endsWith(':') && isWarnedAgainst(lead) ? [] : found;
  }
  const spans = text.includes('`')
    ? codeSpansIn(text).filter(
        ({ value }) => value.includes(' ') || value === 'pytest' || value.startsWith('./'),
      )
    : Array.from(text.matchAll(BARE), ({ 0: value, index }) => ({
        value,
        start: index,
        end: index + value.length,
      }));
  return spans.flatMap((span) => {
    const found = commandsIn([span.value], workspace);
    return found.length > 0 && isWarnedAgainst(text.slice(0, span.start)) ? [] : found;
  });
}

/** What the `Expected:` of a `Run:` says, on the same line or the next. */
function expectationOf(entry: Entry, next: Entry | undefined): string {
  const own = entry.type === 'fence' ? null : EXPECTED.exec(entry.text);
  const match = own ?? (next && /^[*_]*Expect/.test(next.text) ? EXPECTED.exec(next.text) : null);
  return match?.[1] ?? match?.[2] ?? '';
}

/** `steps`: every command is something to do. `prose`: only those under a heading about testing are. */
export type Source = { document: Document; reads: 'steps' | 'prose' | 'plan' };

const hasUnsafeScript = oncePer(({ workspace, config }: Project) =>
  cachedBy(
    (command) =>
      command !== config.test &&
      /\b(?:p?npm|yarn|bun) /.test(command) &&
      reachesOut(withScripts(command, workspace, ['pre', 'post']).slice(command.length)),
  ),
);

function* checksIn({ document, reads }: Source): Generator<Found & Pick<Check, 'prints' | 'from'>> {
  const entries = entriesOf(document);
  const headings: string[] = [];
  let topic = '';
  for (let index = 0; index < entries.length; index++) {
    const entry = entries[index]!;
    if (entry.type === 'heading') {
      headings.length = entry.depth;
      const isTopic = entry.depth > 1 && (VALIDATES.test(entry.text) || SETS_UP.test(entry.text));
      headings[entry.depth - 1] = isTopic ? entry.text : '';
      topic = headings.findLast(Boolean) ?? '';
      continue;
    }
    if (entry.type !== 'fence' && !mayHaveCommand(entry.text)) continue;
    const lead = entry.type === 'fence' ? (entries[index - 1]?.text ?? '') : entry.text;
    const needsLead = reads === 'prose' && (topic === '' ? entry.type !== 'fence' : !VALIDATES.test(topic));
    if (needsLead && !VALIDATES.test(lead)) continue;
    const found = commandsOf(entry, lead, document.project.workspace);
    if (found.length === 0) continue;
    const expected = expectationOf(entry, entries[index + 1]);
    if (
      EXPECTS_FAILURE.test(expected) ||
      (reads === 'plan' && !expected && !/^(?:\[.\] )?\W*Run\b/.test(lead))
    )
      continue;
    const isValidation = VALIDATES.test(topic) || VALIDATES.test(lead.replace(/`[^`]*`/g, ''));
    const isAsked = ({ purposes }: Found) =>
      reads === 'plan' ||
      isValidation ||
      (reads === 'steps'
        ? !purposes.includes('builds') || !SETS_UP.test(topic)
        : entry.type === 'fence' && !topic && !purposes.includes('builds'));
    const printed = found.length === 1 ? EXPECTS_TEXT.exec(expected)?.[1] : undefined;
    const from = { path: document.path, line: document.lines.lineAt(entry.start) };
    for (const each of found.filter(isAsked))
      if (!hasUnsafeScript(document.project)(each.command))
        yield { ...each, prints: printed && printed !== 'PASS' ? [printed] : [], from };
  }
}

const MOST_VARIANTS = 3;

/** A guide that lists `pytest`, `pytest -v`, `pytest -m slow` and more is showing options. The plain command stands for them. */
function withoutVariants<Each extends Found & Pick<Check, 'prints'>>(found: Each[]): Each[] {
  const variants = found.flatMap((plain) => {
    const longer = found.filter(
      ({ command }) =>
        command.startsWith(`${plain.command} `) && !command.includes('&&', plain.command.length),
    );
    return plain.purposes.includes('tests') && longer.length > MOST_VARIANTS ? longer : [];
  });
  return found.filter(
    (each) => !variants.includes(each) || each.prints.length > 0 || WRITES_REPORT.test(each.command),
  );
}

function asCheck(command: string, prints: string[] = [], from?: Check['from']): Check {
  const text = `\`${command}\``;
  return {
    text,
    span: { start: 0, end: 0 },
    command,
    script: command,
    exits: 0,
    prints,
    writes: [],
    nightly: false,
    from,
  };
}

/** The commands that a spec gives as validation, once each. If none of them runs tests, the config's `test` is added. */
export function validationOf({ config }: Project, sources: readonly Source[]): Check[] {
  // Of a command that is given twice, the later one tells what to expect of the finished work.
  const all = sources.flatMap((source) =>
    source.reads === 'prose' ? withoutVariants([...checksIn(source)]) : [...checksIn(source)],
  );
  const found = [...new Map(all.map((each) => [each.command, each])).values()];
  const own = found.map(({ command, prints, from }) => asCheck(command, prints, from));
  const runsTests = found.some(
    ({ command, purposes }) => purposes.includes('tests') || command === config.test,
  );
  return runsTests || config.test === undefined ? own : [...own, asCheck(config.test)];
}

/** Whether there is any such command, found without reading them all. */
export const hasValidation = ({ config }: Project, sources: readonly Source[]) =>
  config.test !== undefined || sources.some((source) => !checksIn(source).next().done);

const WRITES_REPORT =
  /(?:--?[\w.-]*(?:junit|report|output|destination)[\w.-]*[ =]|> ?)["']?([\w./-]+\.(?:xml|tap))\b/i;

/** The JUnit or TAP file that one of the commands says it writes. */
export function reportWrittenBy(checks: readonly Check[]): string | undefined {
  for (const { command = '' } of checks) {
    const path = WRITES_REPORT.exec(command)?.[1];
    const folder = /^cd (\S+) &&/.exec(command)?.[1] ?? '.';
    if (path !== undefined && !leavesRoot(path) && !/cov/i.test(path)) return joinPath(folder, path);
  }
  return undefined;
}
