import { oneLine } from '@tackroom/linters/text/inline';

/** Writes text on one line of markdown, so that none of it is read as markup. */
export function asProse(text: string): string {
  return oneLine(text).replace(/[\\`*_[\]<>|~&]/g, '\\$&');
}
