import type { Span } from '@tackroom/schemas/common';

/** A piece of a document. `text` is as long as the span, so `start + index` is an offset in the document. */
export interface Passage extends Span {
  text: string;
}

export interface CodeSpan extends Span {
  value: string;
}

/** The code spans in some markdown, with offsets into it that include the backticks. */
export function codeSpansIn(text: string): CodeSpan[] {
  if (!text.includes('`')) return [];
  const runs = Array.from(text.matchAll(/`+/g), (run) => ({
    start: run.index,
    length: run[0].length,
    closer: -1,
  }));
  const nextOfLength = new Map<number, number>();
  for (let index = runs.length - 1; index >= 0; index--) {
    const run = runs[index]!;
    const escaped = text[run.start - 1] === '\\' && text[run.start - 2] !== '\\';
    run.closer = escaped ? -1 : (nextOfLength.get(run.length) ?? -1);
    nextOfLength.set(run.length, index);
  }
  const spans: CodeSpan[] = [];
  for (let index = 0; index < runs.length; index++) {
    const open = runs[index]!;
    const close = runs[open.closer];
    if (!close) continue;
    const lines = text.slice(open.start + open.length, close.start).split(/[\r\n]+/);
    const value = lines.map((line) => line.trim()).join(' ');
    spans.push({ start: open.start, end: close.start + close.length, value });
    index = open.closer;
  }
  return spans;
}

/** Covers each span with `filler`, keeping the text's length. The spans must be in order. */
export function cover(text: string, spans: readonly Span[], filler: string): string {
  let covered = '';
  for (const { start, end } of spans)
    covered += text.slice(covered.length, start) + filler.repeat(end - start);
  return covered + text.slice(covered.length);
}

/** Turns each code span into a run of backticks, so that patterns see prose only. */
export function hideCode(text: string): string {
  return cover(text, codeSpansIn(text), '`');
}

/** The HTML comments in some markdown, outside its code spans. One that is never closed is text. */
export function commentsIn(text: string): Span[] {
  if (!text.includes('<!--')) return [];
  const code = codeSpansIn(text);
  const comments: Span[] = [];
  let next = 0;
  for (let start = text.indexOf('<!--'); start >= 0;) {
    while ((code[next]?.end ?? Infinity) <= start) next++;
    const around = code[next];
    let end = around?.end ?? 0;
    if (!around || around.start > start || start < (comments.at(-1)?.end ?? 0)) {
      end = text.indexOf('-->', start + 2) + 3;
      if (end < 3) break;
      comments.push({ start, end });
      while ((code[next]?.start ?? Infinity) < end) next++;
    }
    start = text.indexOf('<!--', end);
  }
  return comments;
}

/** Blanks comments, keeping the text's length and its line ends. */
export function hideComments(text: string): string {
  let hidden = '';
  for (const { start, end } of commentsIn(text)) {
    hidden += text.slice(hidden.length, start) + text.slice(start, end).replace(/[^\r\n]/g, ' ');
  }
  return hidden + text.slice(hidden.length);
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

/** Markdown as a reader sees it, on one line: no emphasis, backticks, escapes or link targets. */
export function plainText(markdown: string): string {
  const stripMarks = (prose: string) =>
    prose
      .replace(/!?\[([^[\]]*)\]\([^()]*\)/g, '$1')
      .replace(/\\([!-/:-@[-`{-~])|\*{1,3}|~~|(?<![\p{L}\d])_{1,3}|_{1,3}(?![\p{L}\d])/gu, '$1');
  let plain = '';
  let at = 0;
  for (const code of codeSpansIn(markdown)) {
    // A stand-in, so that a link or emphasis around the code is still seen whole.
    plain += `${markdown.slice(at, code.start)}\uE000`;
    at = code.end;
  }
  const values = codeSpansIn(markdown).values();
  return oneLine(
    stripMarks(plain + markdown.slice(at)).replace(/\uE000/g, () => values.next().value?.value ?? ''),
  );
}

/** The part of a passage between two of its indexes, without white space at either end. */
export function slicePassage(passage: Passage, from: number, to = passage.text.length): Passage {
  const raw = passage.text.slice(from, to);
  const text = raw.trim();
  const start = passage.start + from + (text ? raw.length - raw.trimStart().length : 0);
  return { start, end: start + text.length, text };
}

/** Shortens text that a message quotes. */
export function excerpt(text: string, limit = 60): string {
  const line = oneLine(text);
  return line.length > limit
    ? `${
        line
          .slice(0, limit)
          .replace(/\S{0,40}$/, '')
          .trimEnd() || line.slice(0, 12)
      }…`
    : line;
}

/** Writes text as a code span, whatever backticks it holds. */
export function asCode(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  const fence = '`'.repeat(longest + 1);
  return longest > 0 ? `${fence} ${text} ${fence}` : fence + text + fence;
}
