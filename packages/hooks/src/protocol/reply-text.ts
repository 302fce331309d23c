import { isError } from '@tackroom/schemas/severity';
import { maskSecrets } from '@tackroom/repo/secrets/mask';
import { counted } from '@tackroom/repo/text/words';
import type { Finding } from '@tackroom/schemas/report';
import { printable } from '@tackroom/repo/text/printable';

/** In characters. Codex cuts a reply at about 2,500 tokens, and Claude Code at 10,000 characters. */
const FINDINGS_BUDGET = 5000;
const LONGEST_LINE = 700;

/** Text from a repository as one line that is safe to hand to a model or a terminal. */
export function safeLine(text: string, limit = LONGEST_LINE): string {
  const line = printable(maskSecrets(text).replace(/\s+/g, ' ').trim());
  return line.length > limit ? `${line.slice(0, limit - 1).trimEnd()}…` : line;
}

/** A list of as many items as fit in `budget` characters. `rest` words what is left out. */
export function bullets(items: readonly string[], budget: number, rest: (count: number) => string): string {
  let used = 0;
  const shown = items.filter((item) => (used += item.length + 3) <= budget);
  const left = items.length - shown.length;
  return [...shown, ...(left > 0 ? [rest(left)] : [])].map((item) => `- ${item}`).join('\n');
}

/** Findings for an agent to act on, errors first. */
export function findingsText(findings: readonly Finding[]): string {
  const lines = findings
    .toSorted((a, b) => Number(isError(b)) - Number(isError(a)))
    .map(({ path, line, column, severity, rule, message, hint }) =>
      safeLine(`${path}:${line}:${column} ${severity} ${rule}: ${message} → ${hint}`),
    );
  return bullets(lines, FINDINGS_BUDGET, (count) => `… and ${counted(count, 'more finding')}`);
}
