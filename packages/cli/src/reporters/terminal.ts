import picocolors from 'picocolors';

const { FORCE_COLOR, NO_COLOR, TERM } = process.env;
const isForced = FORCE_COLOR !== undefined && FORCE_COLOR !== '0';

export const colors = picocolors.createColors(
  !NO_COLOR && (isForced || (process.stdout.isTTY === true && TERM !== 'dumb')),
);

/** Text from a document, made safe to print: nothing in it can move the cursor, reorder a line or start a new one. */
export function printable(text: string): string {
  return text.replaceAll('\t', ' ').replace(/[\p{Cc}\u2028\u2029\u202A-\u202E\u2066-\u2069]/gu, '\uFFFD');
}
