import { expect, test } from 'vitest';
import { Linter } from '../src/engine/linter.ts';
import { inputLimit } from '../src/rules/input-limit.ts';
import { sampleSpec } from '../src/rules/samples.ts';
import { findingsIn, projectOf } from './in-memory.ts';

test.each([
  ['- `echo a` <!--lint ignore spec-can-fail-->\n- `echo b`', 'b'],
  ['- `echo a`\n  <!-- lint ignore spec-can-fail -- a smoke test -->\n- `echo b`', 'b'],
  ['<!--lint ignore spec-can-fail-->\n\n- `echo a`\n- `echo b`\n\n```sh\necho c\n```', 'c'],
  ['<!--lint ignore-->\n- `echo a`', ''],
  ['| Check |\n|---|\n| `echo a` <!--lint ignore spec-can-fail--> |\n| `echo b` |', 'b'],
  [
    '- `echo a`\n\n<!--lint disable spec-runnable spec-can-fail-->\n\n- `echo b`\n\n<!--lint enable spec-can-fail-->\n\n- `echo c`',
    'ac',
  ],
  ['<!--lint disable-->\n\n- `echo a`\n\n<!--lint enable spec-can-fail-->\n\n- `echo b`', 'b'],
  [
    '<!--lint disable-->\n\n<!--lint enable spec-can-fail-->\n\n- `echo a`\n\n<!--lint enable spec-can-fail-->',
    'a',
  ],
  ['- `echo a` <!--lint ignore spec-runnable-->', 'a'],
  ['- `echo a` <!-- lint this later -->', 'a'],
  ['- `echo a` and `<!--lint disable-->`\n\n```html\n<!--lint disable-->\n```\n\n- `echo b`', 'ab'],
])('%j leaves %j', (checks, left) => {
  const text = sampleSpec(checks);
  const lines = text.split('\n');
  const found = findingsIn({ 'specs/a.md': text }, 'spec-can-fail');
  expect(
    found.map(({ line, endLine }) => /echo (\w)/.exec(lines.slice(line - 1, endLine).join())[1]).join(''),
  ).toBe(left);
});

test('a rule that crashes is an error that no comment silences, and the other files are still checked', () => {
  const project = projectOf({ 'AGENTS.md': '<!--lint disable-->', 'a/AGENTS.md': 'Fine.' });
  const rule = {
    ...inputLimit,
    name: 'fragile',
    levels: { recommended: 'warning' },
    check({ document, report }) {
      if (document.path === 'AGENTS.md') throw new TypeError('broken');
      report({ at: { start: 0, end: 1 }, message: 'seen', hint: '' });
    },
  };
  expect(new Linter(project, [rule]).lint(project.documents('instructions'))).toMatchObject([
    { severity: 'error', crashed: true, message: expect.stringContaining('broken') },
    { severity: 'warning', message: 'seen' },
  ]);
});
