import type { LintFinding } from '@tackroom/linters/engine/linter';
import { CONFIG_FILE } from '@tackroom/schemas/names';
import { type Diagnostic, DiagnosticSeverity, Range } from 'vscode-languageserver';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import { rangeOf } from './ranges.ts';
import type { Checked } from './session.ts';

export function diagnosticOf(finding: LintFinding, buffer: TextDocument): Diagnostic {
  return {
    range: rangeOf(finding, buffer),
    severity: finding.severity === 'error' ? DiagnosticSeverity.Error : DiagnosticSeverity.Warning,
    source: 'tackroom',
    code: finding.rule,
    message: `${finding.message}\n${finding.hint}`,
  };
}

/** A buffer that could not be linted says so, since no marks at all would look like a pass. */
export function diagnosticsOf({ findings, failure }: Checked, buffer: TextDocument): Diagnostic[] {
  if (failure === undefined) return findings.map((finding) => diagnosticOf(finding, buffer));
  const isConfig = buffer.uri.endsWith(`/${CONFIG_FILE}`);
  const line = isConfig ? Number(/^[^:]*:(\d+):/.exec(failure)?.[1] ?? 1) - 1 : 0;
  return [
    {
      range: Range.create(line, 0, line + 1, 0),
      severity: DiagnosticSeverity.Error,
      source: 'tackroom',
      message: isConfig ? failure : `This file was not checked. ${failure}`,
    },
  ];
}
