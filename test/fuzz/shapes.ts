/** Makes a text of about `size` characters from a sample's. */
export type Shape = (size: number) => string;

/** Copies of a piece, each with other numbers in it, so that IDs and names differ as real ones do. */
function copies(piece: string, size: number): string {
  const length = Math.ceil(size / piece.length);
  return Array.from({ length }, (_, index) => piece.replace(/(?<=[A-Z]-)\d+|(?=\.md\b)/g, `${index}`)).join(
    '',
  );
}

function eachRepeated(text: string, piece: RegExp, size: number): string {
  const count = text.match(piece)?.length ?? 1;
  return text.replace(piece, (found) => copies(found, size / count));
}

/** Many records, many items, many findings, and one huge line, list or table. */
export function shapesOf(text: string): Record<string, Shape> {
  const body = /^---\n[^]*?\n---\n/.exec(text)?.[0].length ?? 0;
  return {
    'the whole, repeated': (size) => text.slice(0, body) + copies(`${text.slice(body)}\n`, size),
    'each line, repeated': (size) => eachRepeated(text, /^(?![-| :]*$|```).+\n/gm, size),
    'the last line, repeated': (size) => eachRepeated(`${text.trimEnd()}\n`, /(?<=^|\n).+\n$/g, size),
    'each line, made long': (size) =>
      eachRepeated(text.replace(/(?<=[^-`\n])$/gm, ' '), /(?<=^\W*)[\w`[(@<].* $/gm, size),
  };
}

const RUNS = [
  ...' \t\n`*_~#>-|\\/.,:;([{<"\'$@!&=a1é',
  '\r\n',
  'a ',
  '- ',
  '](',
  '<!--',
  '`a` ',
  '(a) ',
  '[a](b) ',
];

/** A long run of each kind of character, at a place in the text. */
export function runsAt(text: string, offset: number): Record<string, Shape> {
  return Object.fromEntries(
    RUNS.map((unit) => [
      `${JSON.stringify(unit)} repeated after ${JSON.stringify(text.slice(Math.max(0, offset - 20), offset))}`,
      (size) => `${text.slice(0, offset)}${unit.repeat(size / unit.length)}x${text.slice(offset)}`,
    ]),
  );
}
