import { oncePer } from '@tackroom/repo/memo';
import type { Document } from '../project/document.ts';

/** Accented Latin, Greek, Cyrillic, Hebrew, Arabic, Indic, Thai, Chinese, Japanese and Korean letters. */
const OTHER_LETTER = /[À-ÖØ-öø-\u1FFF\u3040-\uD7AF]/;
const SHARE_OF_LINES = 0.1;
/** Fewer lines than this may only hold a name or two, unless they are half of the document. */
const FEWEST_LINES = 5;

/** Whether a document is in another language than English, so that its words may deny a thing unseen. */
export const isForeign = oncePer(({ text }: Document): boolean => {
  const lines = text.split('\n').filter((line) => line.trim() !== '');
  const { length } = lines.filter((line) => OTHER_LETTER.test(line));
  return length > lines.length * (length < FEWEST_LINES ? 0.5 : SHARE_OF_LINES);
});
