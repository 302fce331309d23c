/** Rows as indented lines, with their columns lined up. */
export function aligned(rows: readonly (readonly (string | number)[])[]): string[] {
  const widths: number[] = [];
  for (const row of rows)
    for (const [index, cell] of row.entries())
      widths[index] = Math.max(widths[index] ?? 0, String(cell).length);
  return rows.map((row) =>
    `  ${row.map((cell, index) => String(cell).padEnd(widths[index] ?? 0)).join('  ')}`.trimEnd(),
  );
}
