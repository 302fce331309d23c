/** A pattern that matches just this text. */
export function literally(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}

/** Every match of a global pattern that cannot match nothing. `matchAll` would first copy the pattern, which costs more than most searches. */
export function matchesIn(text: string, global: RegExp): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  global.lastIndex = 0;
  for (let match = execLong(global, text); match; match = global.exec(text)) matches.push(match);
  return matches;
}

const compiled = new WeakSet<RegExp>();
/** V8 goes straight to machine code for a text of this length. */
const LONG_TEXT = 1000;

/**
 * `pattern.exec(text)`, for a pattern that is slow to compile, as a long one or one with Unicode classes is. For a short
 * text V8 compiles it twice, and the first time, for its interpreter, takes twice as long as the second.
 */
export function execLong(pattern: RegExp, text: string): RegExpExecArray | null {
  if (!compiled.has(pattern)) {
    compiled.add(pattern);
    const { lastIndex } = pattern;
    if (text.length < LONG_TEXT) pattern.exec(text.padEnd(LONG_TEXT, '\n'));
    pattern.lastIndex = lastIndex;
  }
  return pattern.exec(text);
}

/** The matches of a sticky pattern that start at some of these offsets, which must be in order. */
export function matchesAt(text: string, offsets: readonly number[], sticky: RegExp): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  for (let index = 0, readTo = 0; index < offsets.length; index++) {
    sticky.lastIndex = offsets[index]!;
    const match = sticky.lastIndex >= readTo && sticky.exec(text);
    if (!match) continue;
    matches.push(match);
    readTo = sticky.lastIndex;
  }
  return matches;
}

/** The matches of a sticky pattern that starts with `opening`. A rare character is found ten times sooner than a pattern is. */
export function matchesFrom(text: string, opening: string, sticky: RegExp): RegExpExecArray[] {
  const offsets: number[] = [];
  for (let at = text.indexOf(opening); at >= 0; at = text.indexOf(opening, at + 1)) offsets.push(at);
  return matchesAt(text, offsets, sticky);
}

/** Past U+FFFF, these blocks hold all letters and no emoji. Listing each letter there makes a pattern five times slower to compile. */
const HIGH_LETTERS = String.raw`\u{10000}-\u{1CBFF}\u{1D400}-\u{1EFFF}\u{20000}-\u{3FFFF}`;

/** For the `v` flag. */
export const LETTER_OR_DIGIT = String.raw`[[[\p{L}\p{N}]&&[\0-\uFFFF]]${HIGH_LETTERS}]`;
