import type { Claim } from '@tackroom/schemas/claim';
import { anyOf, pattern } from '../text/patterns.ts';

export const CLAIM_WORD =
  /(?<![\p{L}\d/.-])(?:verified|proven|fully|complete|independent(?:ly)?)(?![\p{L}\d/]|[.-]\w)/giu;

const NEGATION = pattern(
  String.raw`(?:\b${anyOf('not no never nothing none neither nor cannot without yet_to far_from less_than hardly')}\b|n['’]t\b)`,
);
const PARTLY = pattern(
  String.raw`(?:\b${anyOf('partly partially nearly almost mostly largely half previously')}|(?<!100)%)\s+(?:\w+ly\s+)?$`,
);
const CONDITION = pattern(
  String.raw`\b${anyOf('if when whenever once until unless after before whether while as_soon_as provided assuming pending awaiting')}\b`,
);
const WISH = pattern(
  String.raw`\b${anyOf(String.raw`must should shall will would can could may might needs? requires? required to_be todo
    ensures? make_sure so_that considered counts?_as means says? said claims? claimed word being`)}\b|'ll\b`,
);
const ORDER = pattern(
  String.raw`^(?:please\s+|then\s+)?${anyOf('verify confirm check ensure mark keep make get have use run add write set treat wait leave ask request')}\s+(?:the|a|an|that|it|each|every|all|this|for|as|\x60)`,
);

const DONE =
  anyOf(String.raw`tested verified implemented working works functional operational covered covers? passing passes
  green fixed resolved migrated validated complete completed done supported integrated documented compliant compatible
  addressed satisfied met meets finished wired reviewed exercised proven automated typed ported converted removed deployed`);
const CHECKING =
  anyOf(String.raw`review(?:s|ed|ers?)? audit(?:s|ed|ors?)? critics? verification verified verifier validation
  validated confirmation confirmed assessment checked`);
/** What may follow a word that is said of the subject, and not of the next noun. */
const ENDS_PREDICATE = pattern(
  String.raw`^\s*(?:$|[^\p{L}\s\x60]|${anyOf(String.raw`and but as at by for in on with without per via through against across using from
    end-to-end end_to_end now today locally manually too so except apart since because under after before when during
    to_work to_be working correct green clean safe stable ok \w+ly`)}\b)`,
);
const AFTER_DETERMINER = pattern(
  String.raw`\b${anyOf('a an the one each every any only its their our of with for from to as into')}\s+(?:\w+ly\s+)?$`,
);
const LINKING_VERB = pattern(
  String.raw`(?:\b${anyOf('is are was were been now also all both looks? remains?')}|['’](?:s|re|ve)|100%)\s+(?:\w+ly\s+|now\s+|also\s+|\w+\s+and\s+)?$`,
);
const SPEAKER = /(?:^|\b(?:i|we|have|has|had|and|also|then)|['’]ve)\s*(?:\w+ly\s+)?$/i;

const USES: Record<Claim['word'], (before: string, after: string) => boolean> = {
  verified(before, after) {
    if (AFTER_DETERMINER.test(before)) return false;
    if (
      ENDS_PREDICATE.test(after) ||
      LINKING_VERB.test(before) ||
      /\b(?:i|we|have|has)\s+(?:\w+\s+)?$/i.test(before)
    )
      return true;
    // "Verified the fix" is a claim; "verified users" are not.
    const takesObject = /^\s+(?:that|the|a|an|all|it|this|these|each|every|both|no|`)(?!\p{L})/iu.test(after);
    return (
      takesObject || (before.trim() === '' && !/^\s+\w+\s+(?:can|are|is|get|see|may|have)\b/i.test(after))
    );
  },
  proven: (before, after) =>
    !AFTER_DETERMINER.test(before) &&
    (ENDS_PREDICATE.test(after) || (SPEAKER.test(before) && /^\s+(?:that|the|it|this)\b/i.test(after))),
  fully: (before, after) =>
    !/\b(?:a|an|the|to)\s+$/i.test(before) && pattern(String.raw`^[\s-]+${DONE}\b`).test(after),
  complete(before, after) {
    if (AFTER_DETERMINER.test(before) || !ENDS_PREDICATE.test(after) || /^\s+with\b/i.test(after)) {
      return LINKING_VERB.test(before) && /^\s+with\b/i.test(after);
    }
    if (LINKING_VERB.test(before)) return true;
    // "Requests complete in 2 ms" has a verb; "Migration complete." has none.
    const isStatus = /^\s*(?:$|[^\p{L}\s]|and\b)/u.test(after);
    return (
      isStatus &&
      before.trim().split(/\s+/).length <= 4 &&
      !/\b(?:they|we|you|mark\w*|auto|let)\b/i.test(before)
    );
  },
  independent: (before, after) =>
    pattern(String.raw`^\s+(?:[\w-]+\s+)?${CHECKING}\b`).test(after) && !/^\s+(?:of|from)\b/i.test(after)
      ? true
      : pattern(String.raw`\b${CHECKING}\s+(?:(?:it|this|is|was|were)\s+)?$`).test(before) &&
        !/^\s+(?:of|from)\b/i.test(after),
};

const CLAUSE_BREAK =
  /[;:—–()]|\s-\s|,?\s(?:but|so|though|although|however)\s|,\s(?:and\s)?(?=(?:i|we|it|the|all|everything)\b)/i;

/** Whether a word is said of the work: not denied, wished for, ordered or made a condition. `before` and `after` are the rest of its sentence. */
export function isClaim(word: Claim['word'], before: string, after: string): boolean {
  const clause = before.split(CLAUSE_BREAK).at(-1) ?? '';
  const phrase = clause.split(/,|\band\b(?=\s+\w+\s+\w)/).at(-1) ?? '';
  const isConditional = CONDITION.test(phrase) || /^\s*(?:if|once|until|unless)\b/i.test(before);
  if (isConditional || NEGATION.test(phrase) || PARTLY.test(clause) || WISH.test(clause)) return false;
  if (ORDER.test(before.trimStart()) || /\?\W*$/.test(after)) return false;
  if (
    /^\s*[:=|—–-]\s*(?:no|not|none|nothing|false|n\/a|pending|todo)\b|^\s+(?:only\s+)?(?:if|once|until|unless)\b/i.test(
      after,
    )
  )
    return false;
  if (
    word === 'independent' &&
    (NEGATION.test(after) || WISH.test(after) || /\b(?:pending|needed|planned|owed)\b/i.test(after))
  )
    return false;
  return USES[word](phrase, after);
}
