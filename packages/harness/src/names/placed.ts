// The ways in which a document says which source file has a name.
import { blockAt } from '../markdown/outline.ts';
import { isMainInstructions } from '../references/own-guidance.ts';
import type { Document } from '../project/document.ts';
import { foldedTextOf } from '../prose/typography.ts';
import { pathsEndingWith } from '../references/lookup.ts';
import type { NameMention } from './mentions.ts';
import { mayDeclare } from './source.ts';

const FILE = String.raw`\`(?:\./)?([\w./@-]+\.[a-z]+)(?::[\d-]+)?\``;
const NAME = String.raw`\`[\w.]+(?:\([^\`]*\))?\``;
const NAMES = String.raw`(?:${NAME}(?:,| and|, and| /) )*`;
/** "`parse()` in `a.ts`", and "`parse()` (`a.ts`)". */
const FILE_AFTER = new RegExp(
  String.raw`^(?:\([^\`]*\))?\`(?:(?:,| and|, and| /) ${NAME})*(?:(?: [a-z]+){0,2} (?:in|from) | \((?:in |from )?| \| )${FILE}`,
);
/** "`a.ts`: `parse()`", and "`a.ts` - Parsers (`parse`, `parseAll`)". */
const FILE_BEFORE = new RegExp(String.raw`${FILE}\*{0,2}(?::| [-|] | ?\()(?:[\w ]{0,40}[(:])? ?${NAMES}\`$`);

/** "├── a.ts  # parse()", in a drawn tree. */
const ENTRY_BEFORE = /[├└]─+ ([\w./-]+\.[a-z]+)\s[^.]*$/;
const PYTHON_IMPORT = /^\s*from (\w+(?:\.\w+)+) import (?:\w+, )*$/;
const IMPORT_BEFORE = /^\s*import (?:type )?\{[\w ,]*$/;
const MODULE_AFTER = /^[\w ,]*\} from ['"][@~]\/([\w/.-]+)['"]/;
/** `store::open(`, but not `std::fs::read(`. */
const RUST_MODULE = /(?<![\w:])(?:crate::(?:\w+::)*)?([a-z]\w+)::$/;
const RUST_OWN_MODULES =
  /^(?:env|fs|io|net|process|thread|time|mem|ptr|fmt|str|iter|cmp|path|panic|task|future|sync)$/;

function inProse(before: string, after: string): string[] {
  if (!before.endsWith('`')) return [];
  return (
    (FILE_AFTER.exec(after) ?? (/^[`(]/.test(after) ? FILE_BEFORE.exec(before) : null))?.slice(1, 2) ?? []
  );
}

function inAFence(before: string, after: string): string[] {
  const line = before.slice(before.lastIndexOf('\n') + 1);
  const python = PYTHON_IMPORT.exec(line)?.[1]?.replaceAll('.', '/');
  if (python) return [`${python}.py`];
  const script = IMPORT_BEFORE.test(line) && MODULE_AFTER.exec(after)?.[1];
  if (script) return ['ts', 'tsx', 'js', 'jsx'].map((ending) => `${script}.${ending}`);
  if (!after.startsWith('(')) return [];
  const rust = RUST_MODULE.exec(line)?.[1];
  if (rust) return RUST_OWN_MODULES.test(rust) ? [] : [`${rust}.rs`];
  return after.startsWith('()') ? (ENTRY_BEFORE.exec(line)?.slice(1, 2) ?? []) : [];
}

/** The files, as the words around a name give them, of which one is said to have it. */
export function filesGivenFor(document: Document, { start, end }: NameMention): string[] {
  const text = foldedTextOf(document);
  const [before, after] = [text.slice(Math.max(0, start - 200), start), text.slice(end, end + 200)];
  // The samples of other guidance often make up a module that many projects have, such as `lib/auth.ts`.
  const inSample = isMainInstructions(document) && before.at(-1) !== '`' ? inAFence(before, after) : [];
  const isFenced = inSample.length > 0 && blockAt(document, start)?.type === 'code';
  return (isFenced ? inSample : inProse(before, after)).filter(mayDeclare);
}

/** The one file of the repository that these may mean. */
export function onlyFileAmong({ project }: Document, files: readonly string[]): string | undefined {
  const [file, namesake] = files.flatMap((each) => pathsEndingWith(project.workspace, each));
  return namesake === undefined ? file : undefined;
}
