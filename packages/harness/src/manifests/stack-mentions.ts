import { matchesIn } from '@tackroom/repo/text/patterns';
import type { Span } from '@tackroom/schemas/common';
import { blockAt } from '../markdown/outline.ts';
import type { Document } from '../project/document.ts';
import { type Context, contextAt, type Flags, NOT_A_FACT } from '../prose/context.ts';
import { foldedTextOf } from '../prose/typography.ts';
import { hasFlag, isA, isGrammar, isMark } from '../prose/words.ts';
import { type Version, versionOf } from './ranges.ts';

/** A name with a version after it: "Go 1.24+", `pnpm@9`, `| tokio | 1.x |`. */
export interface VersionMention extends Span {
  /** The words before the version, nearest last: up to three, with only spaces between them. */
  words: string[];
  written: string;
  version: Version;
  /** "1.24+", ">= 1.24" or "1.24 or later". */
  isMinimum: boolean;
  /** Whether it starts a range or a list: "3.10-3.13", "18 or 20". */
  isOneOfSeveral: boolean;
}

const NAME = String.raw`[A-Za-z@][\w.@/-]{0,80}?`;
const JOINT = String.raw`(?:@|[*_\`]{0,3}(?::[*_]{0,2} +| +\| +| +\(?|(?: \([A-Z\d_]+\))? +- )(?:version:? )?[*_\`]{0,3})`;
const NUMBER = String.raw`(>=? ?|≥ ?)?[v^~]?(\d{1,3}(?:\.\d+){0,2})(?:\.[x*]){0,2}`;
/** Found from the number, since a search from every word is slow. */
const VERSION = new RegExp(
  String.raw`(?<![\w.])${NUMBER}(?![\w%]|[.,:]\w|-[a-z])(\+|[*\`]{0,2} (?:or|and) (?:later|newer|higher|above|up))?`,
  'g',
);
const NAME_BEFORE = new RegExp(String.raw`(?<![\w.@/-])((?:[A-Z][\w.]{0,30} ){0,2}${NAME})${JOINT}$`);
/** "- **Node.js**: the runtime (>=18)". */
const LABEL_BEFORE = new RegExp(
  String.raw`(?<=^\s*[-*] \*\*)(${NAME})(?:\*\*:|:\*\*|\*\* -) [\w ]{0,40} [a-z]+ \($`,
);
const MORE_VERSIONS = /^(?: ?(?:->|[-–/→]) ?|,? (?:(?:and|or|to) )?)v?\d/;
const REACH = 160;

export function versionMentionsIn(document: Document): VersionMention[] {
  const text = foldedTextOf(document);
  return matchesIn(text, VERSION).flatMap(({ 0: found, 1: sign, 2: digits = '', 3: open, index }) => {
    if (!/[ @(*_`]/.test(text.charAt(index - 1))) return [];
    const before = text.slice(Math.max(0, index - REACH), index);
    const line = before.slice(before.lastIndexOf('\n') + 1);
    const isAside = !/^\d+$/.test(found) && text[index + found.length] === ')';
    const name = /[a-z]/i.test(line) && ((isAside && LABEL_BEFORE.exec(line)) || NAME_BEFORE.exec(line));
    if (!name) return [];
    const words = name[1]!.split(' ');
    // "There are 99" names nothing, and need not wait for the manifests to be found.
    if (isGrammar(words.at(-1))) return [];
    const start = index - line.length + name.index;
    const end = index + found.length;
    const isOneOfSeveral = MORE_VERSIONS.test(text.slice(end, end + 10));
    return {
      start,
      end,
      isOneOfSeveral,
      words,
      written: found,
      version: versionOf(digits),
      isMinimum: !!(sign ?? open),
    };
  });
}

const ABOUT_THE_STACK: Flags = { sentence: ['stack'], leadIn: ['stack'], heading: ['stack'] };
const IN_DOUBT: Flags = { sentence: ['conditional', 'future'], before: ['vague', 'temporal'] };

/** The context of a span of prose that is said of the repository as it is. */
export function factAt(document: Document, span: Span): Context | undefined {
  const type = blockAt(document, span.start)?.type;
  if (type === undefined || type === 'code' || type === 'html') return undefined;
  const context = contextAt(document, span);
  const isPassedOver = context.before.some(({ text }) => /^(?:instead|rather|replaces)$/.test(text));
  return isPassedOver || context.has(NOT_A_FACT) || context.has(IN_DOUBT) ? undefined : context;
}

/** Whether the words give it as what the project is built with. */
export const statesTheStack = (context: Context) => context.has(ABOUT_THE_STACK);

/** "Since Go 1.22" and "React 19 has" tell of the product, and not of the project. */
export function tellsOfTheProduct(context: Context): boolean {
  const [previous] = context.before;
  const [next, second] = context.after;
  const isDated =
    isA(previous, 'preposition') &&
    !/^(?:with|on|using)$/.test(previous?.text ?? '') &&
    !context.has({ before: ['stack'] });
  const isSubject = isA(next, 'linking')
    ? !hasFlag(second, 'stack')
    : hasFlag(next, 'stack') && next?.text.endsWith('s') === true;
  return isDated || isSubject;
}

/** Whether a noun follows, as in "Python 3.10+ syntax" or "Jest: 15 tests". */
export const qualifiesANoun = ({ after: [next] }: Context) =>
  next !== undefined && !isMark(next) && !isGrammar(next) && !hasFlag(next, 'stack');
