import type { Report } from '@tackroom/schemas/report';
import type { Reporter } from './reporter.ts';

export const json: Reporter = ({ files, findings }) => {
  const report: Report = {
    version: 1,
    files,
    findings: findings.map(({ rule, severity, path, line, column, endLine, endColumn, message, hint }) => ({
      rule,
      severity,
      path,
      line,
      column,
      endLine,
      endColumn,
      message,
      hint,
    })),
  };
  return `${JSON.stringify(report)}\n`;
};
