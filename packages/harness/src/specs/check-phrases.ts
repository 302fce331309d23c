import type { Check, OutputTerm } from '@tackroom/schemas/spec';
import { BLOCK, BREAK, CODE, VALUE } from './check-text.ts';
import * as word from './check-words.ts';

/** What a phrase asks of a command. */
export type Meaning =
  | { exits: Check['exits'] }
  | { term: OutputTerm }
  | { timeoutSeconds: number }
  | { nightly: true }
  /** The values that follow the phrase are its object. */
  | { takes: Taking; stream?: OutputTerm['stream']; exits?: Check['exits'] };

/** `file-or-text` is a verb such as "produces", and `result` one such as "returns", which may mean the exit status. */
export type Taking = OutputTerm['test'] | 'file' | 'file-or-text' | 'result';

export interface Phrase {
  pattern: RegExp;
  read(groups: Record<string, string | undefined>): Meaning;
  /** It holds wherever it stands, whoever the sentence says does it. */
  anywhere?: true;
}

const { BECOMES, CODE_OR_STATUS, EQUALS, EXITS, FAILS, MODAL, PASSES, THE, either } = word;

const SECONDS: Record<string, number> = { s: 1, m: 60, h: 3600 };
const NUMBER_WORDS = ['zero', 'one', 'two'];

const NOT = either(word.NOT, 'without');
const PRINT = `${word.PRINTS}(?:t?ing|g?ed)?(?: out| with)?`;
const HOLD = either(word.HOLDS, word.PRINTS);
/** Before "nothing" or "no errors", all these verbs say the same. */
const GIVE = either(PRINT, word.RETURNS, word.FINDS, 'produces?');
const MODALS = `(?: (?:${MODAL}|now|still|also))*`;
const STREAM = `(?<stream>${word.STREAM})`;
const OUTPUT = `(?:${THE} )?(?:(?:expected|printed|combined|console) )?(?:${STREAM}|output)`;
const STATUS_IS = `(?:${THE} )?(?:expected )?${word.EXIT_STATUS}(?:${MODALS} (?:${EQUALS}|of)| ?[:=]{1,2})?`;
const A_STATUS = `(?: (?:${THE} )?(?:exit )?${CODE_OR_STATUS}(?: code)?(?: of)?)?`;
const ENDS_WITH = `(?:(?:${EXITS}|${word.RETURNS}|fails?|ends?)(?: with)?|with)`;
const NUMBER = String.raw`(?<status>\d{1,3}(?![\w%]|\.\d)|${either(...NUMBER_WORDS)}\b|${CODE})`;
const NON_ZERO = '(?:non[ -]?zero|not (?:0|zero)|(?:!=|≠|>) ?0)';
const TESTS = '(?:(?:new|existing|unit|integration) )?(?:tests?|cases?|test cases?|specs?|examples?)';
const GREEN = '(?:green|clean(?:ly)?|ok|passing|success(?:ful(?:ly)?)?)';
const PASSED = '(?:pass(?:ed|ing)?|green)';
const RUNS = '(?:works?|runs?|completes?|finish(?:es)?|builds?|compiles?|type-?checks?)';
const AMOUNT = String.raw`(?<amount>\d{1,9}(?:\.\d{1,9})?) ?(?<unit>ms|millisecond|[smh]|sec|second|min|minute|hr|hour)?s?\b`;

export function streamNamed(name: string | undefined): OutputTerm['stream'] {
  return name === undefined ? undefined : /err/i.test(name) ? 'stderr' : 'stdout';
}

function timeLimit({ amount, unit = 's' }: Record<string, string | undefined>): Meaning {
  const each = /^(?:ms|milli)/i.test(unit) ? 0.001 : (SECONDS[unit.charAt(0).toLowerCase()] ?? 1);
  return { timeoutSeconds: Number(amount) * each };
}

function exitStatus({ status = '' }: Record<string, string | undefined>): Meaning {
  const spelled = NUMBER_WORDS.indexOf(status.toLowerCase());
  return { exits: spelled < 0 ? Number(status) : spelled };
}

const taking =
  (takes: Taking, exits?: Check['exits']): Phrase['read'] =>
  ({ stream }) => ({ takes, stream: streamNamed(stream), ...(exits !== undefined && { exits }) });

const SUCCESS: Meaning = { exits: 0 };
const FAILURE: Meaning = { exits: 'non-zero' };

const printsNothing: Phrase['read'] = ({ stream }) => ({
  term: { test: 'is', text: '', stream: streamNamed(stream) },
});

function phrase(source: string, read: Phrase['read'] | Meaning, anywhere?: true): Phrase {
  const pattern = new RegExp(String.raw`(?:${source})(?:(?<!\w)|(?![\w'-]))`, 'iy');
  return { pattern, read: typeof read === 'function' ? read : () => read, ...(anywhere && { anywhere }) };
}

/** The ways to say what a command must do. The first that fits is taken, so the longer come first. */
export const PHRASES: readonly Phrase[] = [
  phrase(`timeout:? ?${AMOUNT}`, timeLimit, true),
  phrase(String.raw`(?:(?:takes|runs) )?${word.WITHIN} (?=[\d.]+ ?[smh])${AMOUNT}`, timeLimit),
  phrase(`(?<=[(,;${BREAK}] ?)nightly(?: only)?(?= ?(?:[),;${BREAK}]|$))`, { nightly: true }, true),

  phrase(`${NOT} (?:${EXITS}(?: with)?${A_STATUS} (?:0|zero)|${PASSES})`, FAILURE),
  phrase(
    `(?:${ENDS_WITH}|${STATUS_IS})${A_STATUS} (?:an? )?${NON_ZERO}(?: exit)?(?: ${CODE_OR_STATUS})?`,
    FAILURE,
  ),
  phrase(String.raw`(?:an? )?non[ -]?zero(?: exit)?(?: ${CODE_OR_STATUS})?(?!.?\w)`, FAILURE),
  phrase(`${EXITS}(?: with)?${A_STATUS} ?[:=]? ?${NUMBER}`, exitStatus, true),
  phrase(`(?:(?:${ENDS_WITH}|has|${PASSES}(?: with)?) )?${STATUS_IS} ?${NUMBER}`, exitStatus),
  phrase(`(?:fails?|ends?) with (?:exit|${CODE_OR_STATUS}) ${NUMBER}`, exitStatus),
  phrase(
    `(?:${FAILS}|error(?: out)?) with(?: ${THE} (?:error|(?:error )?message))?(?=:? ${VALUE})`,
    taking('has', 'non-zero'),
  ),
  phrase(
    `(?:${FAILS}|(?<=expected )failure|${BECOMES} (?:red|rejected|refused))(?: with an error)?|exits? with (?:an error|(?:a )?failure)|❌`,
    FAILURE,
  ),

  phrase(
    `(?:(?:${GIVE}|with|ha(?:s|ve)|raises?) )?(?:no|zero|0|without(?: any)?) (?:(?:type|lint|compiler?|test) )?(?<noun>${word.PROBLEM})(?:s|y|ies)?(?: (?:or|and) (?<warnings>warnings))?`,
    ({ noun = '', warnings }) => ({
      term: { test: 'counts-none', text: `${noun.toLowerCase()}${warnings ? ' warning' : ''}` },
    }),
  ),
  phrase(
    String.raw`(?:(?:${PASSES}|runs?|with) )?(?:all |at least )?(?:the )?(?<count>\d{1,9})(?:\/\k<count>)?(?: ${TESTS}(?: (?:passes|${PASSED}))?| ${PASSED})`,
    ({ count = '' }) => ({ term: { test: 'passes', text: count } }),
  ),
  phrase(
    `(?:(?:the|every|its) )?(?:${TESTS} |suite |build |everything )?(?:(?:${MODAL}|still|all|continues? to|keeps?) )*(?:${PASSES}|passed|succeeded|(?:(?:${BECOMES}|runs?|exits?) )?(?:(?:still|all) )?${GREEN})(?: ${GREEN})?`,
    SUCCESS,
  ),
  phrase(
    String.raw`${RUNS}(?: ${GREEN})?(?= ?(?:[,;.()${BREAK}]|$|(?:and|with|without|in|within|on)\b))`,
    SUCCESS,
  ),
  phrase(`${NOT} (?:${FAILS}|errors?)(?:ing)?|exits? normally|0 fail(?:ed|ing)?|[✓✔✅]\uFE0F?`, SUCCESS),

  phrase(
    `(?:${GIVE} nothing|(?:(?:${GIVE}|has|with) )?(?:no|empty) (?:output|match(?:es)?|results|hits)|${NOT} ${PRINT} anything|${BECOMES} (?:silent|empty)|(?:nothing|empty)(?= ?(?:[.${BREAK}]|$))|nothing is printed)(?: (?:on|to) ${STREAM})?`,
    printsNothing,
  ),
  phrase(`${OUTPUT}${MODALS} ${BECOMES} empty`, printsNothing),
  phrase(`${NOT} prints?`, taking('lacks'), true),
  phrase(
    `(?:with )?${OUTPUT}${MODALS} (?:${NOT} ${HOLD}|${HOLD} no|lacks|omits)|${NOT} (?:${PRINT}|${HOLD})|${PRINT} no`,
    taking('lacks'),
  ),
  phrase(String.raw`(?<=(?:but |and |, |\())not`, taking('lacks')),
  phrase(
    `(?:${PRINT}|returns?|${OUTPUT}${MODALS} ${EQUALS}) ${word.ONLY}|only ${PRINT}|exactly`,
    taking('is'),
  ),
  phrase('prints', taking('has'), true),
  phrase(`${OUTPUT}${MODALS} ${EQUALS}`, taking('lines')),
  phrase(`(?:with )?${OUTPUT}(?:${MODALS} ${HOLD}| ?[:=]|(?= ${VALUE}))`, taking('has')),
  phrase(`(?:${THE} )?(?:expected )?${word.RESULT}(?:${MODALS} (?:${HOLD}|${EQUALS})| ?[:=])`, taking('has')),
  phrase('writes', taking('file'), true),
  phrase(word.WRITES, taking('file')),
  phrase(either(word.PRODUCES, 'builds?'), taking('file-or-text')),
  phrase(
    `${PRINT}|contains?|(?:(?:you|I|we) )?(?:${MODAL} )?(?:get|see(?=:? ${BREAK} ${BLOCK})|(?<=(?:you|I|we|${MODAL}) )see)`,
    taking('has'),
  ),
  phrase(either(word.RETURNS, EQUALS), taking('result')),
];
