// Looks ahead in a check without reading it: where its command is, and whether an expectation follows.
import { execLong } from '@tackroom/repo/text/patterns';
import { parseShell } from '../shell/parse.ts';
import { readsAsCommand } from '../shell/runners.ts';
import { ASKS_FOR, runsUnknownProgram, speaksOfTheRun } from './check-leftovers.ts';
import { PHRASES } from './check-phrases.ts';
import { BREAK, type CheckText, CODE, VALUE } from './check-text.ts';
import { AND, DEMANDS, MODAL, WITHIN } from './check-words.ts';

export const sticky = (source: string) => new RegExp(source, 'iy');

/** The marks and words between two parts of a check, which ask for nothing themselves. */
export const JOINT = sticky(
  String.raw`(?:[ ,;:.!()[\]—–·→⇒⟶${BREAK}]|-{1,2}>|={1,2}>?|-{1,2}(?= )|&&?|\+(?= )|(?:${AND}|also|plus|next|finally|it|they|this(?: command)?|the command|which|that|these|both|all(?! (?:\d|the |tests))|each|of (?:these|them|the following)|the following|${MODAL}|still|always|now|(?:is |are )?expected(?: to)?(?! (?:output|result|exit))|expect(?:s|ing)?(?: it to)?|as well as|(?:as|so) does|followed by|${DEMANDS}(?: that)?|(?:re-?)?run(?:ning)?(?=:? ${CODE}|:? ${BREAK})|command(?=:))(?![\w'-]|\.\w)(?<!${MODAL}(?= (?:not|never)\b)))*`,
);
const OUTPUT_NOUN =
  '(?:text|lines?|string|words?|(?:error )?message|number|value|error|warning|output|files?|folder|directory|report|screenshot)';
/** What may stand between a verb and its value: "prints the following line: `42`". */
export const BEFORE_VALUE = sticky(
  `[ :${BREAK}]*(?:(?:the|an?|this) )?(?:(?:following|exact) ?)?(?:${OUTPUT_NOUN}(?: containing| saying)?)?[ :${BREAK}]*`,
);
/** Without backticks or quotation marks, a value must end its clause: "prints 3 lines" has none. */
const AFTER_BARE_VALUE = String.raw`(?= ?(?:[,;()—–${BREAK}]|[.:](?!\d)|$)| (?:and|but|on|to|for|when|if|given)\b| ${WITHIN} [\d.]+ ?[smh])`;
export const ONE_VALUE = new RegExp(
  String.raw`${VALUE}|(?:-?\d+(?:[.,/]\d+)*%?|[A-Z]{2,}|true|false)${AFTER_BARE_VALUE}`,
  'y',
);
const FOLLOWS_VERB = new RegExp(
  String.raw`\b(?:(?:prints|writes):?|outputs|creates) (?:${VALUE}(?:,|,? and) )*$`,
  'i',
);
const OPENS_A_PART = new RegExp(`(?:^|${BREAK} )(?:run(?:ning)?:? )?$`, 'i');

export function matchAt(pattern: RegExp, words: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return execLong(pattern, words);
}

export const lengthAt = (pattern: RegExp, words: string, at: number) =>
  matchAt(pattern, words, at)?.[0].length ?? 0;

/** Whether a phrase, or a mark that announces one, comes next. */
export function expectsAt(words: string, from: number): boolean {
  const joint = matchAt(JOINT, words, from)?.[0] ?? '';
  const at = from + joint.length;
  return (
    ASKS_FOR.test(joint) ||
    PHRASES.some(({ pattern, read }) => {
      const match = matchAt(pattern, words, at);
      if (!match || !('takes' in read(match.groups ?? {}))) return match !== null;
      const end = at + match[0].length;
      return matchAt(ONE_VALUE, words, end + lengthAt(BEFORE_VALUE, words, end)) !== null;
    })
  );
}

/** Where the first command stands, or -1. */
export function firstCommandIn(text: CheckText, runners: readonly string[]): number {
  const { words } = text;
  const candidates = text.literalsIn(words).filter(({ literal: { kind, value }, index }) => {
    if (kind !== 'code') return kind === 'script';
    const before = words.slice(Math.max(0, index - 60), index);
    const likelihood = readsAsCommand(value, runners);
    if (likelihood === 'maybe') return OPENS_A_PART.test(before);
    return likelihood === 'command' && !(FOLLOWS_VERB.test(before) && !expectsAt(words, index + 1));
  });
  // In "the `pytest` suite passes: `pytest -q tests`", the lone word only names a tool.
  const isMention = ({ literal, index }: (typeof candidates)[number]) =>
    literal.kind === 'code' &&
    !/\s/.test(literal.value) &&
    matchAt(JOINT, words, index + 1)?.[0] === ' ' &&
    (/\bthe $/i.test(words.slice(Math.max(0, index - 5), index)) || !expectsAt(words, index + 1));
  const parses = ({ literal }: (typeof candidates)[number]) => parseShell(literal.value).error === undefined;
  const first =
    candidates.length < 2 ? undefined : candidates.find((each) => !isMention(each) && parses(each));
  return (first ?? candidates[0])?.index ?? -1;
}

/** Whether some text holds a command, and whether it goes on to say what that must do. */
export function commandIn(text: CheckText, runners: readonly string[]) {
  const index = firstCommandIn(text, runners);
  const command = text.literalAt(index)?.value;
  return command === undefined ? undefined : { command, hasExpectation: expectsAt(text.words, index + 1) };
}

/** Whether a sentence is a check of a program that no list of runners has. */
export function checksUnknownProgram({ words }: CheckText): boolean {
  return runsUnknownProgram(words.slice(lengthAt(JOINT, words, 0)));
}

/** Whether a sentence with no command goes on with the check before it, as "It prints `42`." does. */
export function continuesCheck({ words }: CheckText): boolean {
  const rest = words.slice(lengthAt(JOINT, words, 0));
  return expectsAt(words, 0) || speaksOfTheRun(rest) || /^(?:you|we) .*see:?$/i.test(words);
}
