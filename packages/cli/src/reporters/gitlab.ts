import { createHash } from 'node:crypto';
import type { Reporter } from './reporter.ts';

/** A Code Quality report. Fingerprints leave out the line, so that a finding which only moved is not new. */
export const gitlab: Reporter = ({ findings }, { shownPath = (path) => path }) => {
  const seen = new Map<string, number>();
  const issues = findings.map(({ rule, severity, path, line, message, hint }) => {
    const identity = JSON.stringify([rule, path, message]);
    const copy = seen.get(identity) ?? 0;
    seen.set(identity, copy + 1);
    return {
      description: `${message} ${hint}`,
      check_name: rule,
      fingerprint: createHash('sha256').update(`${identity}${copy}`).digest('hex'),
      severity: severity === 'error' ? 'major' : 'minor',
      location: { path: shownPath(path), lines: { begin: line } },
    };
  });
  return `${JSON.stringify(issues)}\n`;
};
