import { maskSecrets } from '@tackroom/linters/text/secrets';
import { printable } from '../reporters/terminal.ts';

export const PRETTY_OR_JSON = { choices: ['pretty', 'json'], help: 'How to report.' } as const;

/** Lines that may quote a log or a model, made safe for a terminal. */
export function printLines(lines: readonly string[], stream: NodeJS.WriteStream = process.stdout): void {
  stream.write(lines.map((line) => `${printable(maskSecrets(line))}\n`).join(''));
}

/** Prints a result as JSON, or in words. */
export function printResult<Result>(
  result: Result,
  format: string | undefined,
  inWords: (result: Result) => string[],
): void {
  if (format === 'json') process.stdout.write(`${maskSecrets(JSON.stringify(result, undefined, 2))}\n`);
  else printLines(inWords(result));
}

/** Rows as lines with their columns lined up. */
export function aligned(rows: readonly (readonly (string | number)[])[]): string[] {
  const widths: number[] = [];
  for (const row of rows)
    for (const [index, cell] of row.entries())
      widths[index] = Math.max(widths[index] ?? 0, String(cell).length);
  return rows.map((row) =>
    `  ${row.map((cell, index) => String(cell).padEnd(widths[index] ?? 0)).join('  ')}`.trimEnd(),
  );
}
