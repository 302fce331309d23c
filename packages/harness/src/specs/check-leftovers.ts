import { readsAsCommand } from '../shell/runners.ts';
import { type CheckText, CODE, type Literal, VALUE } from './check-text.ts';
import * as word from './check-words.ts';

/** A clause of a check that no phrase fits, and where it stands. */
interface Leftover {
  words: string;
  /** `lead` is before the command. `attached` follows what was understood with nothing between. */
  place: 'lead' | 'attached' | 'apart';
  /** The words and marks that lead to it, such as "and should". */
  joint: string;
  /** It goes on with a description that an earlier clause began. */
  isInDescription: boolean;
  command: string;
}

/** A `description` says what the check is about, so the clauses that follow it are not about the command either. */
export type Verdict = 'aside' | 'description' | 'unclear';

const TEST_RUN =
  /(?:^|[\s/:_.-])(?:(?:py|vi|unit|c|php)?tests?|r?specs?|jest|mocha|playwright|cypress|phpunit|bats|tox|nox|e2e)(?![a-z])/i;
const CHECKING_PROGRAM =
  /check|verify|lint|gate|eval|smoke|valid|assert|audit|^(?:\[|!|diff|cmp|grep|rg|make)/i;

/** Beside a test run, a statement about the code says what the tests cover, and asks nothing more of the run. */
export const isTestRun = (command: string) => TEST_RUN.test(command);

const { BECOMES, EQUALS, MODAL, NOT, PASSES, REASON, RESULT_VERB, THE } = word;
const pattern = (source: string) => new RegExp(source, 'i');

/** A joint that announces an expectation: "→", "and should", "check that". */
export const ASKS_FOR = pattern(String.raw`[→⇒⟶=]|->|\b(?:expect\w*|${MODAL}(?<!will)|${word.DEMANDS})\b`);
const GOES_ON = pattern(String.raw`\b(?:${word.AND}|it|also)\b`);

/** Before a command, these mention it and do not ask to run it. */
const REFERS_TO = '(?:unlike|like|see|runs|calls|wraps|uses|replaces)';
const MENTIONS_COMMAND = pattern(
  String.raw`\b(?:${REFERS_TO}|${REASON}(?<!because|since)|as|of|than|via|through|by|not|alias for)(?: the)? $`,
);
const GIVES_A_REASON = pattern(String.raw`^${REASON}\b`);
const EXPLAINS = pattern(
  String.raw`^(?:(?:cover|includ|prov|check|test|exercis|verif[yi]|confirm|ensur|validat|assert|guard|demonstrat|pin|catch)(?:e?s|ing)|covered|incl|show(?:s|ing) that|${REASON}|${REFERS_TO}|so|e\.g|cf|per|ref|needs|requires|using|same as|added|new)\b`,
);
const CIRCUMSTANCE = pattern(String.raw`^${word.CIRCUMSTANCE}\b`);
const NAMES_A_FOLDER = pattern(`^${word.FOLDER_PREPOSITION}(?: the)? ${CODE}`);

const RUN_ITSELF = `(?:output|${word.STREAM}|${word.EXIT_STATUS})`;
const OF_THE_RUN = pattern(
  String.raw`^(?:(?:${THE}|no|any) )?(?:(?:last|first|final|exit|return|line|branch|standard|error) )*(?:${RUN_ITSELF}|(?<=[tl] )line|${word.RESULT}(?<!answer)|coverage|nothing)\b`,
);
const NAMES_THE_RUN = pattern(String.raw`\b${RUN_ITSELF}\b`);
/** What a run may leave behind, and no phrase checks the absence of. */
const TRACE = '(?:message|error|warning|output|text|content|diff|change|skip|traceback|stack)';
const RULES_OUT = pattern(String.raw`^(?:neither|n?or)\b|^no (?:\w+ ){0,2}?(?:${TRACE}|test|file|line)s?\b`);
const COVERAGE = /^coverage\b.*\d/i;
const BARE_COMMAND = /^\S+ (?:run|test|vet|check|build|clippy|lint|-\S+)\b|^\S+ (?:pass(?:es)?|too)\b/;

/** Most result verbs are also nouns, as in "after updates", so they count only before a value. */
const MAIN_VERB = pattern(
  String.raw`(?<= )(?:${MODAL}|does not|is rejected|(?:${PASSES}|${word.FAILS}|${word.RETURNS}|exits|prints|outputs|shows|creates|writes|produces|${RESULT_VERB}(?=:? ${VALUE}))(?<=[^s]s)(?<!\bno \w+))\b`,
);
const OPENS_WITH_RESULT = pattern(String.raw`^(?:${RESULT_VERB}|${NOT}|only)\b`);
const SOMETHING_ELSE_RUNS = pattern(String.raw`^${CODE} (?:\w+ )?(?:${PASSES}|exits?|prints?|fails?)\b`);

const IS_OR_GETS = `(?:${BECOMES}|gets?)`;
const VERB_AND_VALUE = String.raw`(?:\b(?:${RESULT_VERB}|${IS_OR_GETS}|${word.HOLDS}|wants?|becomes?)\b(?: \w+){0,3}:?|[=→]) ?(?:${VALUE}|-?\d)`;
const VALUE_AND_STATE = String.raw`(?:${VALUE}|\w\.\w+|\bfile) (?:\w+ )?(?:${IS_OR_GETS} (?:not )?(?:there|printed|shown|written|created|produced|generated|output|returned|logged|present|absent|empty|gone|removed|deleted)|exists?|appears?|contains?)\b`;
const STATES_A_VALUE = pattern(`${VERB_AND_VALUE}|${VALUE_AND_STATE}`);
const ENDS_IN_A_VALUE = pattern(String.raw`^(?:\w+ ){1,3}${EQUALS} (?:${VALUE}|-?\d+)\.?$`);
const STATES_A_BOUND =
  /(?:\b(?:at (?:least|most)|\w+ than|above|below|over|under|within|exactly)|[<>≤≥]=?) ?\d|\d ?%/i;
/** "with `x`" and "in that order" add a condition that nothing would apply. */
const ADDS_A_CONDITION = pattern(
  String.raw`^(?:with|without|using|before|after|at|as|on line)(?: \w+){0,2}:? (?:${VALUE}|\d)|^with(?:out)? ${word.DETERMINER} (?:\w+ )?${TRACE}|^in (?:\w+ )?order|^on ${THE} \w+ line`,
);
/** "For a total of 42". */
const GIVES_AN_AMOUNT = pattern(
  String.raw`\b(?:total|sum|count|result|score|answer|value|balance|average|mean)(?:l?ing| of| at| being|:)? (?:${VALUE}|[-$€£]?\d)|\b(?:total|sum|count|score) of (?!${word.DETERMINER}\b)`,
);
const ENDS_IN_AN_AMOUNT =
  /\b(?:to|as|being) [-$€£]?\d[\d.,]*$|\b(?:totall?ing|making|giving|leaving) [-$€£]?\d|\d(?: \w+)? (?:in (?:total|all)|altogether)$/i;
/** In "HTTP 429" and "Node 20" the number is part of a name. */
const NUMBERED_NAME = /(?<= )[A-Z][\w.]* \d[\w.]*/g;
const FORBIDS = pattern(String.raw`\b${NOT} (?:run|use|call)$`);
const OBLIGES = pattern(String.raw`\b(?:${MODAL}(?<!will)|xfail)\b`);

/** A path, a call, a flag or an ID names a thing. Any other literal may be a value that someone expects. */
const isName = ({ kind, value }: Literal) =>
  kind === 'code' && /^(?:\S*[a-z]\S*[/.]\S*|\S+\(.*\)|--?[a-z]\S*|[A-Z]+-\d+)$/i.test(value);

function holdsCommand(
  { words, joint, isInDescription }: Leftover,
  text: CheckText,
  runners: readonly string[],
) {
  const [first = ''] = words.split(' ', 1);
  // Someone left the backticks off.
  if (GOES_ON.test(joint) && BARE_COMMAND.test(words) && readsAsCommand(first, runners)) return true;
  return text.literalsIn(words).some(({ literal: { kind, value }, index }) => {
    if (kind !== 'code' || readsAsCommand(value, runners) !== 'command') return false;
    const before = words.slice(Math.max(0, index - 30), index);
    if (MENTIONS_COMMAND.test(before)) return false;
    if (/\s/.test(value)) return true;
    if (isInDescription || EXPLAINS.test(words)) return false;
    // A lone word is the name of a tool or a file, unless something says to run it.
    const isToldToRun = /\b(?:run|running|after|before|or|also|same for) $/i.test(joint + before);
    return (
      isToldToRun ||
      /^ (?:too|as well)\b/i.test(words.slice(index + 1)) ||
      (value.startsWith('./') && !/\bthe $/i.test(before))
    );
  });
}

/** What a leftover is judged by. */
interface Clause extends Leftover {
  literals: Literal[];
  isTest: boolean;
  /** Its last word is a literal. */
  endsInLiteral: boolean;
}

const verdictOn = (isUnclear: boolean, otherwise: Verdict = 'description'): Verdict =>
  isUnclear ? 'unclear' : otherwise;

function namesFolder({ words, literals }: Clause): boolean {
  return NAMES_A_FOLDER.test(words) && !/\.\w+$/.test(literals[0]?.value ?? '');
}

function judgeLead(clause: Clause): Verdict {
  const { words, joint, command, literals, isTest } = clause;
  const [first] = literals;
  const setsUp =
    literals.length === 1 &&
    clause.endsInLiteral &&
    (namesFolder(clause) || /^\w+=/.test(first?.value ?? ''));
  if (FORBIDS.test(words) || setsUp || COVERAGE.test(words)) return 'unclear';
  if (isTest) return 'description';
  if (OF_THE_RUN.test(words) && NAMES_THE_RUN.test(words)) return 'unclear';
  if (CHECKING_PROGRAM.test(command)) return 'description';
  const hasValue = first !== undefined && !isName(first);
  return verdictOn(
    STATES_A_VALUE.test(words) ||
      /\b(?:fail(?:s|ing)?|rejected|refused)$|\bnon-?zero\b|^\d+ from\b/i.test(words) ||
      (hasValue && (ASKS_FOR.test(joint) || /^\W+(?: from)?$/.test(words))),
  );
}

/** "Covers …", "because …". A value in these is harmless only if the command is a test or check that could hold it. */
function judgeExplanation({ words, command, literals, isTest }: Clause): Verdict {
  const mayStateValue = isTest || CHECKING_PROGRAM.test(command) || GIVES_A_REASON.test(words);
  return verdictOn(
    !mayStateValue && (STATES_A_VALUE.test(words) || (/^incl/i.test(words) && literals.length > 0)),
  );
}

/** "On Node 20", "with the new cases". */
function judgeCircumstance(clause: Clause): Verdict {
  const { words, literals, isTest } = clause;
  if (namesFolder(clause)) return 'unclear';
  const namesTestFiles = isTest && literals.length > 0 && literals.every(({ value }) => /\.\w+$/.test(value));
  const addsCondition = ADDS_A_CONDITION.test(words.replace(NUMBERED_NAME, 'it'));
  return verdictOn(!namesTestFiles && (addsCondition || STATES_A_BOUND.test(words)), 'aside');
}

/** A clause with a subject of its own, or with none. */
function judgeStatement({ words, joint, literals, isTest, isInDescription, endsInLiteral }: Clause): Verdict {
  const goesOn = GOES_ON.test(joint) && !isInDescription;
  const last = literals.at(-1);
  const isRelative = /\bwhich\b/i.test(joint) && literals.length === 0 && !/\d/.test(words);
  if (isRelative) return 'description';
  if (OPENS_WITH_RESULT.test(words) && (goesOn || (!isTest && !isInDescription))) return 'unclear';
  const endsInValue = endsInLiteral && last !== undefined && (!isName(last) || goesOn);
  if (isTest)
    return verdictOn(
      (endsInValue && words.length === 1) || /^\d+$|^\d+ skip|\btests?\b.*\bskip/i.test(words),
    );
  return verdictOn(
    endsInValue ||
      (!isInDescription && /^-?[\d.,/]+$/.test(words)) ||
      OBLIGES.test(words) ||
      // A verb, as in "and sorts the rows", or a number.
      (goesOn && /^(?!is\b|this|its|takes)[a-z]+[^s\W]s\b|(?<!-)\b\d/.test(words)) ||
      STATES_A_VALUE.test(words) ||
      STATES_A_BOUND.test(words),
  );
}

/**
 * Whether words that the grammar did not understand may be passed over. What directly follows the command or an
 * expectation must be known to be harmless. A clause of its own is commentary unless it speaks of the run or gives a value.
 */
export function judgeLeftover(leftover: Leftover, text: CheckText, runners: readonly string[]): Verdict {
  if (holdsCommand(leftover, text, runners)) return 'unclear';
  const { words, place, joint, isInDescription, command } = leftover;
  const marks = text.literalsIn(words);
  const literals = marks.map(({ literal }) => literal);
  const isTest = isTestRun(command);
  const clause = { ...leftover, literals, isTest, endsInLiteral: marks.at(-1)?.index === words.length - 1 };

  if (place === 'lead') return judgeLead(clause);
  if (isTest && isInDescription) return verdictOn(COVERAGE.test(words));
  // In "`npm test` passes: the output of the parser is sorted", the output is not the run's.
  const isOfTheCode =
    isTest && literals.length === 0 && (joint.includes(':') || /^(?:the )?\w+ of /i.test(words));
  if (COVERAGE.test(words) || (!isOfTheCode && (OF_THE_RUN.test(words) || RULES_OUT.test(words))))
    return 'unclear';
  const checksItself = isTest || CHECKING_PROGRAM.test(command);
  const givesAmount = checksItself
    ? place === 'attached' && !EXPLAINS.test(words) && GIVES_AN_AMOUNT.test(words)
    : GIVES_AN_AMOUNT.test(words) || ENDS_IN_AN_AMOUNT.test(words);
  if (givesAmount && !GIVES_A_REASON.test(words)) return 'unclear';
  if (ASKS_FOR.test(joint))
    return verdictOn(!isTest || OPENS_WITH_RESULT.test(words) || literals.length > 0 || /\d/.test(words));
  if (EXPLAINS.test(words)) return judgeExplanation(clause);
  if (CIRCUMSTANCE.test(words)) return judgeCircumstance(clause);
  return place === 'attached' || SOMETHING_ELSE_RUNS.test(words) ? 'unclear' : judgeStatement(clause);
}

/** Where the verb starts in "with no arguments fails", or -1. */
export const verbAfterCircumstance = (words: string) =>
  CIRCUMSTANCE.test(words) ? words.search(MAIN_VERB) : -1;

/** Whether some words say that a program which we do not know must pass. */
export const runsUnknownProgram = (words: string) => SOMETHING_ELSE_RUNS.test(words);

/** Whether a clause speaks of what a command does, as the sentence after one may. */
export const speaksOfTheRun = (words: string) =>
  (OF_THE_RUN.test(words) && !/^nothing\b/i.test(words)) ||
  OPENS_WITH_RESULT.test(words) ||
  ENDS_IN_A_VALUE.test(words);
