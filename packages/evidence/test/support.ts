import { spawnSync } from 'node:child_process';

/** A zombie has ended, and only waits for a parent to collect it. */
export function isAlive(pid: string) {
  return /^\s*[^Z\s]/.test(spawnSync('ps', ['-o', 'stat=', '-p', pid], { encoding: 'utf8' }).stdout);
}

export function specText(checks: string[], fields = '') {
  return `# Split a bill

- **Outcome:** A bill splits into shares that add up to the total.
- **Non-goals:** No currencies.
${fields}
## Acceptance evidence

${checks.map((check, index) => `- AC-${index + 1}: ${check}`).join('\n')}
`;
}
