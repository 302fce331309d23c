import { oncePer } from '@tackroom/repo/memo';
import type { Document } from '../project/document.ts';

/** Accented Latin, Greek, Cyrillic, Hebrew, Arabic, Indic, Thai, Chinese, Japanese and Korean letters. */
const OTHER_LETTER = /[À-ÖØ-öø-\u1FFF\u3040-\uD7AF]/;
const SHARE_OF_LINES = 0.1;

/** Whether a document is in another language than English, so that its words may deny a thing unseen. */
export const isForeign = oncePer(({ text }: Document): boolean => {
  const lines = text.split('\n').filter((line) => line.trim() !== '');
  return lines.filter((line) => OTHER_LETTER.test(line)).length > lines.length * SHARE_OF_LINES;
});
