import { append } from '@tackroom/repo/lists';
import { cachedBy } from '@tackroom/repo/memo';
import { LineIndex } from '@tackroom/repo/text/positions';
import { maskerOfParts } from '@tackroom/repo/secrets/mask';
import { counted } from '@tackroom/repo/text/words';
import type { Finding } from '@tackroom/schemas/report';
import type { Reporter } from './reporter.ts';
import { printable } from '@tackroom/repo/text/printable';
import { colors } from './terminal.ts';

const SHOWN_PER_FILE = 3;
const SHOWN_PER_RULE = 10;
const LINE_WIDTH = 100;

/** The finding's line, cut to a window around it, and a marker below. */
function snippet({ line, column, endLine, endColumn, severity }: Finding, source: string): string[] {
  const text = printable(source).trimEnd();
  if (text.trim() === '') return [];
  const indent = text.length - text.trimStart().length;
  const from =
    column - indent > LINE_WIDTH - 30 && text.length - indent > LINE_WIDTH
      ? column - 31
      : Math.min(indent, column - 1);
  const to = Math.min(text.length, from + LINE_WIDTH);
  const lead = from > indent ? '…' : '';
  const width = Math.max(1, Math.min(endLine === line ? endColumn - 1 : Infinity, to) - column + 1);
  const marker = (severity === 'error' ? colors.red : colors.yellow)('^'.repeat(width));
  const gutter = (label: string) => colors.dim(`  ${label.padStart(String(line).length)} │ `);
  return [
    gutter(String(line)) + lead + text.slice(from, to) + (to < text.length ? '…' : ''),
    gutter('') + ' '.repeat(lead.length + column - 1 - from) + marker,
  ];
}

function describe(finding: Finding, place: string, source: string): string {
  const { rule, severity, message, hint } = finding;
  const level = severity === 'error' ? colors.red('error') : colors.yellow('warning');
  return [
    `${colors.bold(place)} ${level} ${colors.dim(rule)}`,
    `  ${printable(message)}`,
    ...snippet(finding, source),
    `  ${colors.cyan('→')} ${printable(hint)}`,
  ].join('\n');
}

/** A line is not masked alone, since a secret may span lines. */
function maskedLinesOf(text: string): (line: number) => string {
  const [lines, masked] = [new LineIndex(text), maskerOfParts(text)];
  return (line) => masked(lines.spanOf(line));
}

export const pretty: Reporter = (
  { files, findings },
  { textOf, shownPath = (path) => path, unfolded, subject = 'file' },
) => {
  const blocks: string[] = [];
  const shown = new Map<string, number>();
  const folded = new Map<string, Finding[]>();
  const linesOf = cachedBy((path) => maskedLinesOf(textOf(path) ?? ''));

  for (const finding of findings) {
    const { rule, severity, path, line, column } = finding;
    const [ofRule, ofFile] = [`${rule} ${severity}`, `${rule} ${severity} ${path}`];
    const [inRule = 0, inFile = 0] = [shown.get(ofRule), shown.get(ofFile)];
    if (
      !unfolded &&
      (inRule >= SHOWN_PER_RULE || inFile >= SHOWN_PER_FILE * (severity === 'error' ? 2 : 1))
    ) {
      append(folded, ofRule, finding);
      continue;
    }
    shown.set(ofRule, inRule + 1).set(ofFile, inFile + 1);
    blocks.push(describe(finding, `${printable(shownPath(path))}:${line}:${column}`, linesOf(path)(line)));
  }

  const folds = [...folded.values()].map((rest) => {
    const [{ rule, severity, path }] = rest as [Finding];
    const paths = new Set(rest.map((finding) => finding.path));
    const lines =
      rest
        .slice(0, 8)
        .map(({ line }) => line)
        .join(', ') + (rest.length > 8 ? ', …' : '');
    const where =
      paths.size > 1 ? counted(paths.size, 'file') : `${printable(shownPath(path))} (line ${lines})`;
    return `… and ${counted(rest.length, `more ${rule} ${severity}`)} in ${where}`;
  });
  if (folds.length > 0) blocks.push(colors.dim([...folds, '--verbose shows them all.'].join('\n')));

  const errors = findings.filter(({ severity }) => severity === 'error').length;
  const checked = counted(files.length, subject);
  const totals = `${counted(errors, 'error')}, ${counted(findings.length - errors, 'warning')} in ${checked}`;
  if (findings.length === 0) blocks.push(`${colors.green('✓')} No findings in ${checked}`);
  else blocks.push(errors > 0 ? colors.red(`✗ ${totals}`) : colors.yellow(`! ${totals}`));
  return `${blocks.join('\n\n')}\n`;
};
