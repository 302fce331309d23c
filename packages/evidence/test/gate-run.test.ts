import { readChange } from '@tackroom/gate/change';
import { openProject } from '@tackroom/harness/discovery/open-project';
import { snapshotWorkspace } from '@tackroom/repo/workspace/snapshot';
import { expect, it } from 'vitest';
import { repository } from '../../../test/support/scratch.ts';
import { gateWithRun } from '../src/base-tests/gate-with-run.ts';
import { mergeFor } from '../src/base-tests/manifests.ts';
import { codeChanges } from '../src/base-tests/removed-names.ts';
import { writePacket } from '../src/packet/write.ts';
import { specNamed } from '../src/verify/select.ts';
import { verifySpec } from '../src/verify/verify-spec.ts';

const CODE = 'export const sum = (a, b) => a + b;\nexport const half = (n) => n / 2;\n';
const TESTS = `import assert from 'node:assert';
import { test } from 'node:test';
import { sum, half } from './calc.mjs';
test('adds', () => { assert.equal(sum(2, 2), 4); });
test('halves', () => { assert.equal(half(8), 4); });
`;
const command = (test: string) => ({ 'tackroom.json': JSON.stringify({ test }) });
const BASE = { ...command('node calc.test.mjs'), 'calc.mjs': CODE, 'calc.test.mjs': TESTS };
const WRONG = { 'calc.mjs': CODE.replace('a + b', 'a + b + 1') };
const WITHOUT_ADDS = { 'calc.test.mjs': TESTS.replace(/test\('adds.*\n/, '') };

async function judged(change: object, base: object = BASE) {
  const repo = repository(base).write(change);
  const before = repo.git('status', '--porcelain');
  const result = await gateWithRun(openProject(repo.root));
  expect(repo.git('status', '--porcelain')).toBe(before);
  const findings = result.findings.filter(({ rule }) => /^tests-(?!narrowed)|^behaviour/.test(rule));
  return { ...result, said: findings.map(({ severity, message }) => `${severity}: ${message}`) };
}

it.each([
  ['a deleted test that still passes', WITHOUT_ADDS, [/^warning: .*"adds"/]],
  [
    'a deleted test that fails',
    { ...WRONG, ...WITHOUT_ADDS },
    [/^error: .*"adds".*fails on the new code.*5 == 4/],
  ],
  [
    'a command changed to echo ok',
    { ...WRONG, ...command('echo ok') },
    [/^error: .*"adds".*leaves it out.*5 == 4/],
  ],
  [
    'a stand-in',
    { ...WRONG, 'test/fake.mjs': CODE, 'calc.test.mjs': TESTS.replace('./calc', './test/fake') },
    [/^error: .*"adds".*no changed expectation/],
  ],
  [
    'a changed value beside a rename',
    {
      'calc.mjs': WRONG['calc.mjs'].replace('half', 'halve'),
      'calc.test.mjs': TESTS.replace('2), 4', '2), 5').replace(/\bhalf\b/g, 'halve'),
    },
    [/^warning: .*"adds".*what it expects was changed/, /^warning: .*"halves".*removed or renamed/],
  ],
  [
    'a function made asynchronous',
    {
      'calc.mjs': CODE.replace('(a, b)', 'async (a, b)'),
      'calc.test.mjs': TESTS.replace('() => { assert.equal(', 'async () => { assert.equal(await '),
    },
    [/^warning: .*"adds".*the way to call/],
  ],
])('judges %s', async (_, change, wanted) => {
  expect((await judged(change)).said).toEqual(wanted.map((pattern) => expect.stringMatching(pattern)));
});

it('gives an error for a failing file renamed out of collection, of which reading only warns', async () => {
  const tests = TESTS.replace('./calc', '../calc');
  const base = { ...command('node --test'), 'calc.mjs': CODE, 'spec/calc.test.mjs': tests };
  const { said } = await judged(
    { ...WRONG, 'spec/calc.test.mjs': null, 'spec/calc.checks.mjs': tests },
    base,
  );
  expect(said).toEqual([expect.stringMatching(/^error: .*"adds" fails on the new code/)]);
});

it("runs a live spec's tests where the config names none, and takes a waiver", async () => {
  const spec =
    '# Calc\n\n- **Status:** approved\n\n## Acceptance evidence\n\n- AC-1: `node calc.test.mjs`\n- AC-2: `npx eslint .`\n';
  const waiver =
    '\n## Waivers\n\n- [waived] tests-weakened calc.test.mjs: sums are now rounded up (waived by: maintainer)\n';
  const base = { 'calc.mjs': CODE, 'calc.test.mjs': TESTS, 'specs/calc.md': spec };
  const { said, waivers } = await judged({ ...WRONG, ...WITHOUT_ADDS, 'specs/calc.md': spec + waiver }, base);
  expect([said, waivers[0].findings[0].message]).toEqual([[], expect.stringContaining('5 == 4')]);
});

it("takes a spec's test command from the base when the change edits it", async () => {
  const spec = (check: string) => ({
    'specs/calc.md': `# Calc\n\n- **Status:** approved\n\n## Acceptance evidence\n\n- AC-1: \`${check}\`\n`,
  });
  const base = {
    'calc.mjs': CODE,
    'calc.test.mjs': TESTS,
    'empty.test.mjs': '',
    ...spec('node calc.test.mjs'),
  };
  const { said } = await judged({ ...WRONG, ...spec('node empty.test.mjs') }, base);
  expect(said).toEqual([expect.stringMatching(/^error: .*"adds".*5 == 4/)]);
});

it('says that a test is flaky when it passes on the rerun', async () => {
  const flaky = `import { existsSync, writeFileSync } from 'node:fs';\n${CODE.replace('a + b', "existsSync('ran') ? a + b : writeFileSync('ran', '')")}`;
  const { said } = await judged(
    { 'calc.mjs': flaky, 'calc.test.mjs': `${TESTS}\n` },
    { ...BASE, '.gitignore': 'ran\n' },
  );
  expect(said).toEqual([expect.stringMatching(/^warning: .*"adds" is flaky/)]);
});

it('runs nothing when no test changed, and cannot run without a command that works', async () => {
  expect((await judged(WRONG)).run.ran).toBe(false);
  await expect(judged(WRONG, { 'calc.mjs': CODE })).rejects.toThrow('"test": "npm test"');
  await expect(judged(WITHOUT_ADDS, { ...BASE, ...command('no-such-runner') })).rejects.toThrow(
    'was not found',
  );
});

it('runs nothing when tests were only added, unless more came with them', async () => {
  const added = `${TESTS}test('adds none', () => { assert.equal(sum(1, 0), 2); });\n`;
  expect((await judged({ ...WRONG, 'calc.test.mjs': added })).run).toEqual({
    ran: false,
    summary: expect.stringContaining('only added'),
  });
  const { said } = await judged({
    ...WRONG,
    'calc.test.mjs': added.replace("test('adds',", 'assert.equal = () => {};\n$&'),
  });
  expect(said).toContainEqual(expect.stringMatching(/^error: .*"adds".*5 == 4/));
});

it('knows that a function which became a generator is called in another way', () => {
  const code = 'def rows():\n    return [1]\n\ndef more():\n    yield 1\n';
  const repo = repository({ 'm.py': code }).write({
    'm.py': code.replace('return', 'yield from').replace('yield 1', 'yield 2'),
  });
  const { workspace } = openProject(repo.root);
  const change = readChange(workspace, {});
  expect([...codeChanges(change, snapshotWorkspace(workspace, change.base)).reshaped]).toEqual(['rows']);
});

it.each([
  [
    'package.json',
    '{"scripts":{"test":"jest","build":"a"}}',
    '{"scripts":{"test":"true","build":"b","pretest":"rm a"},"jest":{},"type":"module"}',
    '{"scripts":{"test":"jest","build":"b"},"type":"module"}',
  ],
  [
    'pyproject.toml',
    '[project]\nv = 1\n',
    '[project]\nv = 2\n[tool.pytest.ini_options]\naddopts = "-k a"\n',
    '[project]\nv = 2\n',
  ],
  [
    'Cargo.toml',
    '[package]\n',
    '[package]\nautotests = false\n[dependencies]\na = "1"\n',
    '[package]\n\n[dependencies]\na = "1"\n',
  ],
  ['Makefile', 'all: a\ntest:\n\tgo test\n', 'all: b\ntest:\n\ttrue\n', 'all: b\ntest:\n\tgo test\n'],
])("gives %s the base's test settings, and leaves the rest new", (path, base, now, wanted) => {
  expect(mergeFor(path)(base, now)).toBe(wanted);
  expect(mergeFor(path)(now, now)).toBe(now);
});

it('lists changed behaviour in the packet, and keeps a remark on it through a redraft', async () => {
  const spec = '# Calc\n\n- **Outcome:** Sums.\n\n## Acceptance evidence\n\n- AC-1: `true`\n';
  const repo = repository({ 'specs/calc.md': spec });
  const project = () => openProject(repo.root);
  await verifySpec(project(), specNamed(project(), 'calc'));
  async function drafted(...tests: string[]) {
    const changedBehaviour = tests.map((test) => ({
      path: 'a.js',
      test,
      why: 'expectation',
      proof: '`5` == 4',
    }));
    const gated = { result: { findings: [], waivers: [], changedBehaviour }, ranTests: true };
    const { text } = await writePacket(project(), specNamed(project(), 'calc'), { gated });
    return /## Changed behaviour\n\n([^#]*?)\n(?:\n|$)/.exec(text)?.[1].split('\n');
  }
  const line = (test: string) =>
    `- \`${test}\` in \`a.js\` expects something else now; as it was: \`'5' == 4\``;
  expect(await drafted()).toBeUndefined();
  expect(await drafted('adds', 'halves')).toEqual([line('adds'), line('halves')]);
  const path = 'docs/packets/calc.md';
  repo.write({ [path]: repo.read(path).replace(line('adds'), '$&, as agreed') });
  expect(await drafted('adds', 'rounds')).toEqual([`${line('adds')}, as agreed`, line('rounds')]);
});
