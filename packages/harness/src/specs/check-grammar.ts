import type { Check, OutputTerm } from '@tackroom/schemas/spec';
import { readsAsCommand } from '../shell/runners.ts';
import { isTestRun, judgeLeftover, verbAfterCircumstance } from './check-leftovers.ts';
import { type Meaning, type Phrase, PHRASES, streamNamed, type Taking } from './check-phrases.ts';
import {
  BEFORE_VALUE,
  expectsAt,
  firstCommandIn,
  JOINT,
  lengthAt,
  matchAt,
  ONE_VALUE,
  sticky,
} from './check-scan.ts';
import { BLOCK, BREAK, type CheckText, CODE, type Literal, SCRIPT, VALUE } from './check-text.ts';
import {
  AND,
  BECOMES,
  CODE_OR_STATUS,
  CONDITION,
  MODAL,
  NOT,
  NOTE_LABEL,
  STREAM,
  THE,
} from './check-words.ts';

/*
 *   check       = lead? command { joint ( command | phrase values? | values | leftover ) }
 *   values      = value { "and" value } [ "on" stream ]
 *
 * Every word is consumed. check-phrases.ts has the phrases, and check-leftovers.ts says which leftovers are harmless.
 */

/** One command of a check, with what is asked of it. */
export interface Step {
  command: Literal | undefined;
  /** Absent where the check does not say. */
  exits?: Check['exits'];
  prints: string[];
  writes: string[];
  terms: OutputTerm[];
}

export interface Reading extends Pick<Check, 'timeoutSeconds' | 'nightly' | 'unclear'> {
  steps: Step[];
}

const CLAUSE_END = new RegExp(
  String.raw`[,;()—–·→⇒⟶${BREAK}]|[.!:](?= |$)| -{1,2}>? | =>|\b${AND}\b|${SCRIPT}|\b(?:${NOT} )?(?:prints?|writes):? ${VALUE}|\b(?<!${NOT} )exits?(?: with)?(?: ${CODE_OR_STATUS})?:? (?:\d|${CODE})|$`,
  'gi',
);
/** All that follows such a label, to the end of its brackets or its line, is for people. */
const NOTE = sticky(`${NOTE_LABEL}(?: ?:| [—–-] )`);
const NEXT_VALUE = sticky(`(?:,? (?:and|&|as well as)(?: also)?|,| ?${BREAK}) `);
const NEXT_ABSENT_VALUE = sticky(`(?:,? (?:and|n?or)|,| ?${BREAK}) `);
const ON_STREAM = sticky(String.raw` \(?(?:on|to|in) (?:(${STREAM})|${THE} (?:output|console|terminal))\)?`);
const ON_CONDITION = sticky(String.raw` ?\(?(?:${CONDITION}|currently)\b`);
const OUTPUT_OF = sticky(`(?:the )?(?:output|result) of (?:running )?(?=${CODE})`);
const ENDS_DESCRIPTION = new RegExp(String.raw`[;.)→${BREAK}]|[-=]>|\b(?:it|expect\w*)\b`, 'i');
/** A joint that leads to a further step, whatever came before it. */
const NEXT_STEP = /\b(?:then|run|does|plus)\b/i;
const JOINS_COMMANDS = new RegExp(String.raw`[,;.&+${BREAK}]|\b(?:and|then|plus|as|so|by)\b`, 'i');
const OWN_VERB = new RegExp(String.raw`^ (?:${BECOMES}|${MODAL}|exists?|appears?)\b`, 'i');
const FENCE = sticky(BLOCK);
const WITH_VALUE = sticky(String.raw`with(?= (?:the )?(?:\w+ ){0,2}${VALUE})`);
/** The rest of "Node 20, 22 and 24". */
const MORE_NUMBERS = /(?<=\d ?)(?:(?:,? ?and|,) \d+(?:\.[\dx]+)*(?= ?(?:[,;.()¶]|and\b|$)))+/y;
const LOOKS_LIKE_PATH = /^[^\s]*(?:[a-z_*]\.[a-z]\w*|\/\S*)$/i;

const newStep = (command?: Literal): Step => ({ command, prints: [], writes: [], terms: [] });

class CheckParser {
  readonly #text: CheckText;
  readonly #words: string;
  readonly #runners: readonly string[];
  readonly #first: number;
  readonly #reading: Reading;
  /** The commands that a phrase would be about: the last one, or all of "`a` and `b`". */
  #subjects: Step[];
  #at = 0;
  #joint = '';
  #previous: 'nothing' | 'command' | 'phrase' | 'leftover' = 'nothing';
  #isInDescription = false;
  /** "Fails if …" says what would turn the check red, provided that something else says that it passes. */
  #conditionalFailure: string | undefined;

  constructor(text: CheckText, runners: readonly string[]) {
    this.#text = text;
    this.#words = text.words;
    this.#runners = runners;
    this.#first = firstCommandIn(text, runners);
    this.#subjects = [newStep(text.literalAt(this.#first))];
    this.#reading = { steps: [...this.#subjects], nightly: false };
  }

  read(): Reading {
    while (this.#readJoint())
      if (!(this.#readNote() || this.#readCommand() || this.#readPhrase() || this.#readBareValues()))
        this.#readLeftover();
    if (this.#conditionalFailure && !this.#isTest && this.#subjects[0]?.exits === undefined)
      this.#reading.unclear ??= this.#conditionalFailure;
    if (this.#text.isCutShort) this.#reading.unclear ??= 'so many quotations';
    return this.#reading;
  }

  get #command(): string {
    return this.#subjects.at(-1)?.command?.value ?? '';
  }

  get #isTest(): boolean {
    return isTestRun(this.#command);
  }

  get #isLead(): boolean {
    return this.#at < this.#first;
  }

  #take(pattern: RegExp): RegExpExecArray | null {
    const match = matchAt(pattern, this.#words, this.#at);
    this.#at += match?.[0].length ?? 0;
    return match;
  }

  /** Notes the clause that starts at `from` as not understood. */
  #giveUp(from: number): void {
    const end = matchAt(CLAUSE_END, this.#words, Math.max(this.#at, from + 1))?.index;
    const lead = /(?:[→⇒=]|[-=]>|[a-z][a-z :]*) ?$/i.exec(this.#joint.slice(-40))?.[0] ?? '';
    this.#reading.unclear ??= this.#text.show(lead + this.#words.slice(from, end));
  }

  #readJoint(): boolean {
    this.#joint = this.#take(JOINT)?.[0] ?? '';
    if (ENDS_DESCRIPTION.test(this.#joint)) this.#isInDescription = false;
    return this.#at < this.#words.length;
  }

  #readNote(): boolean {
    if (this.#isLead || !this.#take(NOTE)) return false;
    const end = this.#joint.includes('(') ? `[)${BREAK}]|$` : `${BREAK}|\\((?=nightly|timeout)|$`;
    this.#at = matchAt(new RegExp(end, 'g'), this.#words, this.#at)?.index ?? this.#words.length;
    this.#previous = 'leftover';
    return true;
  }

  #isAnotherCommand({ kind, value }: Literal): boolean {
    if (kind !== 'code') return kind === 'script';
    if (!JOINS_COMMANDS.test(this.#joint) || this.#isInDescription || this.#joint.endsWith('(')) return false;
    const likelihood = readsAsCommand(value, this.#runners);
    if (likelihood === undefined) return false;
    if (expectsAt(this.#words, this.#at + 1)) return true;
    const isListed = this.#previous === 'command' || NEXT_STEP.test(this.#joint);
    return isListed || (likelihood === 'command' && /\s/.test(value));
  }

  #readCommand(): boolean {
    if (this.#isLead) this.#take(OUTPUT_OF);
    const command = this.#text.literalAt(this.#at);
    if (!command || this.#isLead) return false;
    if (this.#at !== this.#first) {
      if (!this.#isAnotherCommand(command)) return false;
      const step = newStep(command);
      const isListed = this.#previous === 'command' && !/then|followed|[;.¶]/i.test(this.#joint);
      this.#subjects = isListed ? [...this.#subjects, step] : [step];
      this.#reading.steps.push(step);
    }
    this.#at++;
    this.#previous = 'command';
    this.#isInDescription = false;
    return true;
  }

  #mayApply({ anywhere }: Phrase, meaning: Meaning): boolean {
    if (this.#first < 0) return anywhere === true;
    const isOfTheCode = this.#isTest && (this.#isLead || this.#isInDescription);
    // In "bad input exits 2: `npm test`", the status is the program's, and the tests must pass.
    if (isOfTheCode) return anywhere === true && !('exits' in meaning);
    if (anywhere) return true;
    // "Fails gracefully: `./check.sh`" must not pass because the script broke.
    const isFailure = 'exits' in meaning && meaning.exits === 'non-zero';
    return !(isFailure && (this.#isInDescription || (this.#isLead && this.#previous === 'leftover')));
  }

  #readPhrase(): boolean {
    const from = this.#at;
    for (const phrase of PHRASES) {
      this.#at = from;
      const match = this.#take(phrase.pattern);
      if (!match) continue;
      const status = this.#text.literalsIn(match.groups?.status ?? '')[0]?.literal.value;
      if (status !== undefined && !/^\d{1,3}$/.test(status)) continue;
      const meaning = phrase.read({ ...match.groups, ...(status && { status }) });
      const endsClause = lengthAt(/[ :]*[^\w ]/y, this.#words, this.#at) > 0;
      if (this.#isLead && !phrase.anywhere && !('takes' in meaning) && !endsClause) continue;
      if (!this.#mayApply(phrase, meaning)) continue;
      // "`a` and `b` print" is about both, and "`a` and `b` prints" about the second.
      if (
        this.#previous === 'command' &&
        /^\w+[^s\W]s\b/.test(match[0]) &&
        !/both|all|each/i.test(this.#joint)
      )
        this.#subjects = this.#subjects.slice(-1);
      if (!this.#apply(meaning, from)) continue;
      this.#previous = 'phrase';
      return true;
    }
    this.#at = from;
    return false;
  }

  #apply(meaning: Meaning, from: number): boolean {
    if ('takes' in meaning) {
      if (!this.#readValues(meaning.takes, meaning.stream)) return false;
      if (meaning.exits !== undefined) this.#expectExit(meaning.exits, from);
    } else if ('exits' in meaning) {
      const isConditional = meaning.exits === 'non-zero' && matchAt(ON_CONDITION, this.#words, this.#at);
      const isPlainFailure = /^\w+$/.test(this.#words.slice(from, this.#at));
      if (isConditional && (isPlainFailure || this.#isTest || this.#subjects[0]?.exits === 0))
        this.#conditionalFailure = this.#text.show(
          this.#words.slice(from, matchAt(CLAUSE_END, this.#words, this.#at + 2)?.index),
        );
      else this.#expectExit(meaning.exits, from);
    } else if ('term' in meaning) {
      // A runner's own counts settle this, and tests print the word for their own reasons.
      const isSettled =
        meaning.term.test === 'counts-none' && this.#isTest && !/warning/.test(meaning.term.text);
      if (!isSettled) for (const step of this.#subjects) step.terms.push(meaning.term);
    } else Object.assign(this.#reading, meaning);
    return true;
  }

  #expectExit(exits: Check['exits'], from: number): void {
    for (const step of this.#subjects) {
      const known = step.exits ?? exits;
      // Lines that are run one after another stop at the first failure, which may not be the one that is meant.
      const isChain =
        step.command?.kind === 'script' && /&&|\n/.test(step.command.value.replace(/^(?:cd \S+ && )+/, ''));
      const narrows = known !== 0 && exits !== 0 && (known === 'non-zero' || exits === 'non-zero');
      if ((known !== exits && !narrows) || (isChain && exits === 'non-zero')) this.#giveUp(from);
      else step.exits = exits === 'non-zero' ? known : exits;
    }
  }

  #valuesAt(takes: Taking): Pick<Literal, 'kind' | 'value'>[] {
    const values: Pick<Literal, 'kind' | 'value'>[] = [];
    let end = this.#at;
    for (this.#take(BEFORE_VALUE); this.#at !== this.#first;) {
      const literal = this.#text.literalAt(this.#at);
      const isSubject = literal?.kind === 'code' && values.length > 0 && this.#opensClause(literal);
      const match = isSubject ? null : this.#take(ONE_VALUE);
      if (!match) break;
      values.push(literal ?? { kind: 'quote', value: match[0] });
      end = this.#at;
      if (!this.#take(takes === 'lacks' ? NEXT_ABSENT_VALUE : NEXT_VALUE)) break;
    }
    this.#at = end;
    return values;
  }

  /** In "prints `a` and `make b` passes", the second span is no value. */
  #opensClause({ value }: Literal): boolean {
    const next = this.#words.slice(this.#at + 1, this.#at + 30);
    if (OWN_VERB.test(next)) return true;
    return /^ (?!and\b|but\b)[a-z→]/i.test(next) && expectsAt(this.#words, this.#at + 1) && value !== '';
  }

  #readValues(takes: Taking, named?: OutputTerm['stream']): boolean {
    const values = this.#valuesAt(takes);
    const [first] = values;
    // "Returns `0`" may mean the exit status or the output.
    if (!first?.value.trim() || (takes === 'result' && /^(?:[012]|12[67])$/.test(first.value))) return false;
    if (takes === 'file' && first.kind !== 'code' && !LOOKS_LIKE_PATH.test(first.value)) return false;
    const place = this.#take(ON_STREAM);
    const stream = named ?? streamNamed(place?.[1]);
    for (const step of this.#subjects) {
      for (const { kind, value } of values) {
        const isFile =
          !place && (takes === 'file' || (takes === 'file-or-text' && LOOKS_LIKE_PATH.test(value)));
        const test =
          takes === 'lacks' || takes === 'is'
            ? takes
            : takes === 'lines' || kind === 'block'
              ? 'lines'
              : 'has';
        if (isFile) step.writes.push(value);
        else if (test === 'has' && !stream) step.prints.push(value);
        else step.terms.push({ test, text: value, stream });
      }
    }
    return true;
  }

  /** Values that no verb announces: after an arrow, "expected" or the command's colon, or in a fence. */
  #readBareValues(): boolean {
    const from = this.#at;
    if (this.#first < 0 || (this.#isTest && (this.#isLead || this.#isInDescription))) return false;
    const isFailing = (this.#subjects[0]?.exits ?? 0) !== 0 && this.#previous === 'phrase';
    const isAnnounced =
      /[→⇒⟶=]|->|expect/i.test(this.#joint) ||
      (/^[:—–]$/.test(this.#joint.trim()) && (this.#previous === 'command' || isFailing) && !this.#isTest) ||
      (this.#previous !== 'leftover' && matchAt(FENCE, this.#words, from) !== null) ||
      (isFailing && this.#take(WITH_VALUE) !== null);
    const status = /^exit(?: code| status)? (\d{1,3})$/i.exec(
      this.#text.literalAt(this.#at)?.value ?? '',
    )?.[1];
    if (isAnnounced && status !== undefined) {
      this.#expectExit(Number(status), this.#at++);
    } else if (!isAnnounced || !this.#readValues('has')) {
      this.#at = from;
      return false;
    }
    this.#previous = 'phrase';
    return true;
  }

  #readLeftover(): void {
    const from = this.#at;
    const isLead = this.#isLead;
    let end = matchAt(CLAUSE_END, this.#words, from + 1)?.index ?? this.#words.length;
    end += lengthAt(MORE_NUMBERS, this.#words, end);
    if (isLead) end = Math.min(end, this.#first);
    const verb = this.#previous === 'command' ? verbAfterCircumstance(this.#words.slice(from, end)) : -1;
    if (verb > 0) end = from + verb;
    const words = this.#words.slice(from, end).trim();
    const isAttached = this.#joint.trim() === '' && this.#previous !== 'leftover';
    const verdict =
      this.#first < 0
        ? 'aside'
        : judgeLeftover(
            {
              words,
              place: isLead ? 'lead' : isAttached ? 'attached' : 'apart',
              joint: this.#joint,
              isInDescription: this.#isInDescription,
              command: this.#command,
            },
            this.#text,
            this.#runners,
          );
    // In "`frob --all` and `npm test` pass", the first is a program that we do not know.
    const isListed =
      isLead && new RegExp(`^${CODE}$`).test(words) && /^ ?(?:,|and|then)/i.test(this.#words.slice(end));
    if (verdict === 'unclear' || isListed) this.#giveUp(from);
    this.#isInDescription ||= verdict === 'description';
    this.#at = end;
    if (verb < 0) this.#previous = 'leftover';
  }
}

/** Reads the commands of one check and what each must do. What it could not read is named in `unclear`. */
export function parseCheck(text: CheckText, runners: readonly string[]): Reading {
  return new CheckParser(text, runners).read();
}
