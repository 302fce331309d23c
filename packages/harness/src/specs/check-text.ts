import type { Span } from '@tackroom/schemas/common';
import { asCode, codeSpansIn, oneLine, type Passage, plainText } from '../markdown/inline.ts';
import { fold } from '../prose/typography.ts';

/** A piece of a check that is taken as typed: a code span, a quotation, a shell fence, or a fence of output. */
export interface Literal {
  kind: 'code' | 'quote' | 'script' | 'block';
  value: string;
  span: Span;
}

/** A bullet, a cell or a sentence of a check; or a fence. `lead` is words that its place implies, such as its column's. */
export type CheckPart = (Passage & { lead?: string; isCell?: boolean }) | Literal;

const FIRST_MARK = { code: 0xe000, quote: 0xe600, script: 0xec00, block: 0xf200 };
const MOST_LITERALS = 0x600;

/** Patterns for the character that stands for a literal. */
export const CODE = String.raw`[\uE000-\uE5FF]`;
export const SCRIPT = String.raw`[\uEC00-\uF1FF]`;
export const BLOCK = String.raw`[\uF200-\uF7FF]`;
export const VALUE = String.raw`[\uE000-\uEBFF\uF200-\uF7FF]`;
/** Stands between two parts. */
export const BREAK = '¶';

const MARKS = /[\uE000-\uF7FF]/g;
const QUOTATION =
  /"([^"\n]{1,500})"|[“„]([^“”\n]{1,500})[”“]|(?<![\p{L}\d])['‘]([^'‘’\n]{1,500})['’](?![\p{L}\d])/gu;

/** A check as plain words on one line, with one character for each literal, so that a grammar can read it. */
export class CheckText {
  readonly words: string;
  readonly #literals = new Map<string, Literal>();
  /** Whether some literals had to be left out. */
  isCutShort = false;

  constructor(parts: readonly CheckPart[]) {
    this.words = parts
      .map((part) => ('kind' in part ? this.#mark(part) : `${part.lead ?? ''} ${this.#wordsOf(part)}`.trim()))
      .filter(Boolean)
      .join(` ${BREAK} `);
  }

  #mark(literal: Literal): string {
    this.isCutShort ||= this.#literals.size >= MOST_LITERALS;
    if (this.isCutShort) return '';
    const mark = String.fromCharCode(FIRST_MARK[literal.kind] + this.#literals.size);
    this.#literals.set(mark, literal);
    return mark;
  }

  #wordsOf(part: Passage & { isCell?: boolean }): string {
    // A table escapes the pipes in its cells, in code too.
    const unescaped = (text: string) => (part.isCell ? text.replaceAll('\\|', '|') : text);
    const prose = (text: string) => text.replace(MARKS, ' ').replaceAll(BREAK, ' ');
    let [words, from] = ['', 0];
    for (const { start, end, value } of codeSpansIn(part.text)) {
      const span = { start: part.start + start, end: part.start + end };
      words +=
        prose(part.text.slice(from, start)) + this.#mark({ kind: 'code', value: unescaped(value), span });
      from = end;
    }
    words = oneLine(words + prose(part.text.slice(from))).replace(QUOTATION, (_, ...groups) => {
      const inside: string = groups[0] ?? groups[1] ?? groups[2];
      if (inside.search(MARKS) >= 0) return inside;
      return this.#mark({ kind: 'quote', value: unescaped(inside), span: part });
    });
    // `plainText` has a stand-in of its own, which it leaves alone where there is no code span.
    return fold(plainText(words.replaceAll('`', "'").replace(/<br\s?\/?>/gi, ` ${BREAK} `)));
  }

  literalAt(index: number): Literal | undefined {
    return this.#literals.get(this.words.charAt(index));
  }

  literalsIn(words: string): { literal: Literal; index: number }[] {
    return [...words.matchAll(MARKS)].flatMap(({ 0: mark, index }) => {
      const literal = this.#literals.get(mark);
      return literal ? { literal, index } : [];
    });
  }

  /** Some of the words as markdown again. */
  show(words: string): string {
    const shown = words.replaceAll(BREAK, ' ').replace(MARKS, (mark) => {
      const { kind, value = '' } = this.#literals.get(mark) ?? {};
      return kind === 'quote' ? `"${value}"` : asCode(oneLine(value));
    });
    return oneLine(shown);
  }
}
