import { oncePer } from '@tackroom/repo/memo';

const ODD =
  /[\u00A0\u00B4\u02BC\u2000-\u200A\u2010-\u2013\u2018\u2019\u201C-\u201E\u202F\u2032\u205F\u3000]/g;

function plainFormOf(character: string, at: number, text: string): string {
  // Between spaces an en dash is a dash, and inside a word or a range it stands for a hyphen.
  if (character === '–') return /^\w–\w$/.test(text.slice(at - 1, at + 2)) ? '-' : character;
  if ('‐‑‒'.includes(character)) return '-';
  if ('‘’ʼ′´'.includes(character)) return "'";
  return '“”„'.includes(character) ? '"' : ' ';
}

const LONG = 1000;
/** Several readers fold the same document, one after another. */
let lastLong = { text: '', folded: '' };

/** The text with plain spaces, hyphens, apostrophes and quotation marks. Every offset stays the same. */
export function fold(text: string): string {
  if (text.length < LONG) return text.replace(ODD, plainFormOf);
  if (text !== lastLong.text) lastLong = { text, folded: text.replace(ODD, plainFormOf) };
  return lastLong.folded;
}

/** A document's text to search for English. What is run, written or shown comes from `text`, as it was typed. */
export const foldedTextOf = oncePer(({ text }: { text: string }) => fold(text));
