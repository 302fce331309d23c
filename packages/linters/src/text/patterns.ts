/** A group that matches any of these patterns. White space parts them, and `_` stands for a space. */
export function anyOf(words: string): string {
  return `(?:${words.trim().split(/\s+/).join('|').replaceAll('_', ' ')})`;
}

/** A pattern that ignores letter case. */
export function pattern(source: string): RegExp {
  return new RegExp(source, source.includes('\\p{') ? 'iu' : 'i');
}

/** A pattern that matches just this text. */
export function literally(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}
