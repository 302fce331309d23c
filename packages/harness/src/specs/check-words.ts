// The sorts of word that a check is written in, as patterns. The phrases that are understood and the signs of an
// expectation that was not are both built from these, so a word that is added here is known to both.
import { WORD_CLASSES, type WordClass } from '../prose/lexicon.ts';

export const either = (...patterns: string[]) => `(?:${patterns.join('|')})`;
const ofClass = (name: WordClass) => either(...WORD_CLASSES[name].split(/\s+/));

export const THE = either(ofClass('article'), 'its');
export const DETERMINER = ofClass('determiner');
export const AND = '(?:and|then|but)';
export const MODAL = '(?:should|must|shall|will)';
export const NOT = `(?:(?:does|do|did|is|are|may|can|wo|ca|${MODAL}) ?(?:not|n't|never)(?: ever)?|never|no longer|not)`;
export const ONLY = '(?:exactly|only|just)';

/** Before a value. */
export const EQUALS = '(?:is|be|equals?)';
/** Before a state, such as "green". */
export const BECOMES = '(?:is|are|be|stays?|remains?|goes|turns|comes back)';
export const PRINTS =
  '(?:print|output|show|display|say|log|report|list|echo|emit|mention|answer|respond|repl(?:y|ie))(?:e?s)?';
export const HOLDS = '(?:contain(?:s|ing)?|includes?|has|have|reads?)';
/** What follows may be the output or the exit status. */
export const RETURNS = '(?:returns?|gives?|yields?|evaluates? to|results? in)';
export const WRITES = '(?:writ(?:es?|ing)|creat(?:es?|ing)|saves?|updates?|regenerates?)';
/** What follows may be a file or some output. */
export const PRODUCES = '(?:produc(?:es?|ing)|generat(?:es?|ing)|emits?)';
export const FINDS = '(?:finds?|match(?:es)?)';
export const EXITS = 'exit(?:s|ed|ing)?';
export const FAILS = '(?:fails?|errors(?: out)?|throws|crash(?:es)?|aborts?)';
export const PASSES = '(?:pass(?:es)?|succeeds?)';
export const DEMANDS = '(?:verify|check|confirm|ensure|make sure|assert|observe)';

/** What else a command may be expected to do. No phrase reads these. */
const CHANGES =
  '(?:error|throw|raise|end|start|begin|leave|remove|delete|change|modif(?:y|ie)|count|warn|reject|refuse|finish|stay|remain|contain|equal)(?:e?s)?';
/** Any verb that says what comes of a run. */
export const RESULT_VERB = `${either(PRINTS, RETURNS, WRITES, PRODUCES, FINDS, FAILS, CHANGES, 'exits?')}(?<!ing)`;

export const STREAM = '(?:std(?:out|err)|standard (?:output|error))';
export const RESULT = '(?:result|answer|response)';
export const CODE_OR_STATUS = '(?:code|status)';
export const EXIT_STATUS = `(?:(?:exit|return)[ -]?${CODE_OR_STATUS}|rc)`;
export const PROBLEM = '(?:error|failure|warning|problem|issue|finding|violation|regression|vulnerabilit)';

export const WITHIN = '(?:(?:in )?(?:under|less than)|within)';
/** After "fails", these say what would make it fail. */
export const CONDITION = '(?:if|when|whenever|unless|before|without|until|today|otherwise|on|for|against|at)';
export const FOLDER_PREPOSITION = '(?:in|inside|from|under)';
/** Opens words on where, when or how the command is run. */
export const CIRCUMSTANCE = either(
  CONDITION,
  FOLDER_PREPOSITION,
  'with|across|after|while|given|once|as|via|by|even|locally|again|too|first|unchanged|unmodified|everywhere|here|there|end-to-end|offline',
);
/** Opens a reason, or tells how things were. */
export const REASON = '(?:because|since|was|previously|formerly|instead of|rather than)';
/** A label for words that are meant for people. */
export const NOTE_LABEL = '(?:notes?|nb|why|reason|rationale|context|background|comment|todo)';
