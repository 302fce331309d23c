// For a name that the code lacks, the real one that it was probably meant to be.
import { append } from '@tackroom/repo/lists';
import { linesWith } from '../history/code-search.ts';
import type { History } from '../history/history.ts';
import { declaredAt, isTestCode, mayDeclare } from './source.ts';

export interface Relative {
  name: string;
  /** A slip of letter case, a plural or one word too many. Any other relative only starts the same. */
  isSlip: boolean;
}

/** `readHTMLTags` is `read`, `HTML` and `Tags`. An underscore stays with the word after it. */
export const wordsOfName = (name: string): string[] =>
  name.match(/_*(?:[A-Z]+(?![a-z])\d*|[A-Z]?[a-z\d]+)/g) ?? [];

/** The name with one word respelt in each way that `respell` gives. */
function withOneWord(name: string, respell: (word: string, at: number, count: number) => string[]): string[] {
  const words = wordsOfName(name);
  return words
    .flatMap((word, at) => respell(word, at, words.length).map((other) => words.with(at, other).join('')))
    .filter((other) => other !== name);
}

const pluralsOf = (name: string) =>
  withOneWord(name, (word) => [word.endsWith('s') ? word.slice(0, -1) : `${word}s`]);

function casesOf(name: string): string[] {
  // Letter case tells `max_age` from the setting `MAX_AGE`, and `filePath` from the module `filepath`.
  if (name.includes('_') || wordsOfName(name).length < 3) return [];
  return withOneWord(name, (word, at) =>
    at === 0 ? [] : [word.toUpperCase(), word.toLowerCase(), word.charAt(0) + word.slice(1).toLowerCase()],
  );
}

const shorteningsOf = (name: string) =>
  withOneWord(name, (_word, at, count) => (at > 0 && at < count - 1 ? [''] : []));

/** All but its last word, and at least two. */
const startOf = (name: string) => {
  const words = wordsOfName(name);
  return words.slice(0, Math.max(2, words.length - 1)).join('');
};

/** The words of the project's own source that start with any of these, by how firmly they are its own. */
function wordsStartingWith(history: History, starts: readonly string[]) {
  const hits = linesWith(history.git, starts, history.tip, { asStarts: true });
  if (!hits) return undefined;
  const wanted = new Set(starts);
  const anywhere = new Set<string>();
  const used = new Set<string>();
  const declared = new Set<string>();
  const exposed = new Set<string>();
  const topLevel = new Map<string, string[]>();
  for (const { path, line } of hits) {
    const isOwn = mayDeclare(path) && !isTestCode(path);
    for (const { 0: word, index } of line.matchAll(/\w+/g)) {
      anywhere.add(word);
      if (!isOwn) continue;
      used.add(word);
      const sort = exposed.has(word) ? undefined : declaredAt(line, index, word, path);
      if (sort !== 'function' && sort !== 'type') continue;
      declared.add(word);
      // Local helpers and handlers are often named after a library's.
      if (/^\s/.test(line)) continue;
      exposed.add(word);
      let start = '';
      for (const part of wordsOfName(word.replace(/^_/, '')))
        if (wanted.has((start += part))) append(topLevel, start, word);
    }
  }
  return { anywhere: [...anywhere], used, declared, exposed, topLevel };
}

/** The relative of each name that has one, from one search of the code. The names have two words or more. */
export function relativesIn(history: History, names: readonly string[]) {
  const starts = names.flatMap((name) => [
    startOf(name),
    ...casesOf(name),
    ...pluralsOf(name),
    ...shorteningsOf(name),
  ]);
  const code = wordsStartingWith(history, [...new Set(starts)]);
  if (!code) return undefined;
  const { anywhere, used, declared, exposed, topLevel } = code;
  function relativeOf(name: string): Relative | undefined {
    // Prose leaves out a prefix that many names share, as tables and crates do.
    const ending = /^[A-Z]/.test(name) ? name : `_${name}`;
    if (anywhere.some((word) => word.endsWith(ending))) return undefined;
    const meant =
      casesOf(name).find((other) => used.has(other)) ??
      pluralsOf(name).find((other) => declared.has(other)) ??
      shorteningsOf(name).find((other) => exposed.has(other));
    if (meant) return { name: meant, isSlip: true };
    const [shortest] = topLevel.get(startOf(name))?.toSorted((a, b) => a.length - b.length) ?? [];
    return shortest ? { name: shortest, isSlip: false } : undefined;
  }
  return new Map(names.map((name) => [name, relativeOf(name)]));
}
