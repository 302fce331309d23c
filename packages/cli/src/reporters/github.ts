import type { Reporter } from './reporter.ts';

const escapeData = (text: string) => text.replace(/[%\r\n]/g, encodeURIComponent);
const escapeProperty = (text: string) => text.replace(/[%\r\n:,]/g, encodeURIComponent);

/** Workflow commands, which GitHub shows as annotations. */
export const github: Reporter = ({ findings }, { shownPath = (path) => path }) =>
  findings
    .map(({ rule, severity, path, line, column, endLine, endColumn, message, hint }) => {
      // GitHub takes columns only within one line.
      const columns = line === endLine ? `,col=${column},endColumn=${endColumn}` : '';
      const place = `file=${escapeProperty(shownPath(path))},line=${line},endLine=${endLine}${columns}`;
      return `::${severity} ${place},title=${escapeProperty(rule)}::${escapeData(`${message}\n${hint}`)}\n`;
    })
    .join('');
