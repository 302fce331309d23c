import { expect, test } from 'vitest';
import { sarif } from '../src/reporters/sarif.ts';

function runOf(warnings, errors) {
  const findings = Array.from({ length: warnings + errors }, (_, at) => ({
    rule: 'paths-exist',
    severity: at < warnings ? 'warning' : 'error',
    path: 'AGENTS.md',
    line: at + 1,
    column: 1,
    endLine: at + 1,
    endColumn: 2,
    message: 'Gone.',
    hint: 'Mend it.',
  }));
  const notes = [];
  const text = sarif({ files: [], findings }, { textOf: () => '', note: (note) => notes.push(note) });
  return { ...JSON.parse(text).runs[0], notes };
}

test('a run that GitHub would refuse keeps its errors, and says what it left out', () => {
  const { results, invocations, notes } = runOf(25_000, 2);
  expect(results).toHaveLength(25_000);
  expect(results.filter(({ level }) => level === 'error')).toHaveLength(2);
  expect(notes).toEqual([expect.stringContaining('2 findings')]);
  expect(invocations[0].toolExecutionNotifications[0].message.text).toBe(notes[0]);
});

test('a run at the limit is whole and in order', () => {
  const { results, invocations, notes } = runOf(24_999, 1);
  expect([results.length, results.at(-1).level, invocations, notes]).toEqual([
    25_000,
    'error',
    undefined,
    [],
  ]);
});
