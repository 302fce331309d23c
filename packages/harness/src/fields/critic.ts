import { plainText } from '../markdown/inline.ts';
import { isNone, isUnwritten } from './values.ts';
import { fold } from '../prose/typography.ts';

/** A value that opens by saying that there was no review, at once or after the reviewer's name. */
const NO_REVIEW = new RegExp(
  String.raw`^\P{L}*(?:[^:]{1,60}:\s*)?(?:(?:the )?(?:critic|review(?:er)?) )?(?:(?:was|is|has|did|could) )?` +
    String.raw`(?:(?:not|never|didn't|wasn't)[\s-]+(?:yet|be\b|been|run|ran|done|review|need|requir|applic|avail|config|ask|call|perform)` +
    String.raw`|no (?:critic|review|model|one\b|verdict)|to (?:be|come|follow)\b|(?:awaiting|waiting for|nobody)\b` +
    String.raw`|(?:skip(?:ped)?|pending|waived|omitted|deferred|later|unavailable|unreviewed|outstanding|timed out|no)\s*(?:$|[.,;:(—–-]|(?:for|as|since|because|by|until|due|review)\b))`,
  'iu',
);

/** Whether a `Critic` field records a review. `none`, "not run", "skipped" and a placeholder do not. */
export function isReview(markdown: string | undefined): markdown is string {
  if (markdown === undefined || isUnwritten(markdown)) return false;
  const text = fold(plainText(markdown));
  return /\p{L}/u.test(text) && !isNone(text) && !NO_REVIEW.test(text);
}
