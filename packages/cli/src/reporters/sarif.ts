import { VERSION } from '../version.ts';
import type { Reporter } from './reporter.ts';

// SARIF reads `[text](target)` in a message as a link, and `{0}` as an argument.
const escapeMessage = (text: string) =>
  text.replace(/[[\]](?=.*\]\()|\](?=\()/g, '\\$&').replace(/[{}]/g, '$&$&');

export const sarif: Reporter = ({ findings }, { rules = [], shownPath = (path) => path }) => {
  const names = [...new Set(findings.map(({ rule }) => rule))].sort();
  const descriptors = names.map((name) => {
    const { summary = name, description = summary } = rules.find((rule) => rule.name === name) ?? {};
    return {
      id: name,
      shortDescription: { text: summary },
      fullDescription: { text: description.split('\n\n', 1).join('').replaceAll('\n', ' ').slice(0, 1024) },
      help: { text: description, markdown: description },
    };
  });
  const results = findings.map(
    ({ rule, severity, path, line, column, endLine, endColumn, message, hint }) => ({
      ruleId: rule,
      ruleIndex: names.indexOf(rule),
      level: severity,
      message: { text: escapeMessage(`${message} ${hint}`) },
      locations: [
        {
          physicalLocation: {
            artifactLocation: { uri: shownPath(path).split('/').map(encodeURIComponent).join('/') },
            region: { startLine: line, startColumn: column, endLine, endColumn },
          },
        },
      ],
    }),
  );
  const run = {
    tool: { driver: { name: 'tackroom', version: VERSION, rules: descriptors } },
    columnKind: 'utf16CodeUnits',
    results,
  };
  return `${JSON.stringify({ $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] })}\n`;
};
