// Faults that lie close to something which lint leaves alone.
import { afterEach, expect, test, vi } from 'vitest';
import { repository } from '../../../test/support/scratch.ts';
import { historyGapOf } from '../../harness/src/history/gap.ts';
import { openProject } from '../../harness/src/discovery/open-project.ts';
import { lint } from '../src/lint.ts';
import { findingsOf, markedBy } from './one-rule.ts';
import { commitsOn, filesAt } from './sample-history.ts';

afterEach(() => vi.unstubAllEnvs());

const twelveCommitsOn = (repo) => commitsOn(repo, 12);

test.each(['src/archived-orders', 'packages/memory-backup'])('the instructions of %s are live', (folder) => {
  expect(markedBy('links-resolve', { [`${folder}/CLAUDE.md`]: 'See [it](gone.md).\n' })).toHaveLength(1);
});

test("a signed skill that names this repository's files is its own", () => {
  const header = '---\nname: pay\ndescription: Charges.\nlicense: MIT\nmetadata:\n  author: acme\n---\n';
  const repo = repository({
    '.claude/skills/pay/SKILL.md': `${header}\nCall \`chargeCard()\` in \`src/pay/charge.ts\`.\n`,
    'src/pay/charge.ts': 'export function chargeCard() {\n}\n',
  }).commit({ 'src/pay/charge.ts': null });
  expect([...markedBy('paths-exist', repo), ...markedBy('names-exist', repo)]).toEqual([
    'src/pay/charge.ts',
    'chargeCard',
  ]);
});

test('an old count that is a little off, while the change that caused it is recent', () => {
  const routes = (count) => filesAt(...Array.from({ length: count }, (_, at) => `src/routes/r${at}.ts`));
  const repo = repository({ 'AGENTS.md': 'There are 10 files in `src/routes/`.\n', ...routes(10) });
  expect(markedBy('counts-as-pointers', twelveCommitsOn(repo).commit(routes(12)))).toEqual(['10 files']);
  expect(markedBy('counts-as-pointers', twelveCommitsOn(repo))).toEqual([]);
});

test('a missing path in English instructions that have one accent', () => {
  const text = '# Rules\n\nThanks to José.\n\nRead `src/money.ts` for rounding.\n';
  const repo = twelveCommitsOn(repository({ 'AGENTS.md': text, ...filesAt('src/a.ts') }));
  expect(markedBy('paths-exist', repo)).toEqual(['src/money.ts']);
});

test('a file that left, in a heading below the title', () => {
  const repo = repository({ 'AGENTS.md': '# Rules\n\n## Tides (`tides.py`)\n', ...filesAt('sea/tides.py') });
  expect(markedBy('paths-exist', repo.commit({ 'sea/tides.py': null }))).toEqual(['tides.py']);
});

test('a member, in the change that removes it', () => {
  const store = (...methods) =>
    `export class CartStore {\n${methods.map((name) => `  ${name}() {}\n`).join('')}}\n`;
  const repo = repository({
    'AGENTS.md': 'Empty it with `CartStore.clearItems()`.\n',
    'cart.ts': store('addItem', 'clearItems'),
    'list.ts': 'export function clearItems() {\n}\n',
  });
  expect(markedBy('names-exist', repo)).toEqual([]);
  expect(markedBy('names-exist', repo.write({ 'cart.ts': store('addItem') }))).toEqual(['clearItems']);
});

test("hooks that are kept as a plugin's would be, in a project's own folder", () => {
  const hooks = { Stop: [{ hooks: [{ type: 'command', command: 'date' }] }] };
  const [finding] = findingsOf('settings-loaded', { '.claude/hooks/hooks.json': JSON.stringify({ hooks }) });
  expect(finding.hint).toContain('.claude/settings.json');
});

test('a renamed link keeps its line number when it is fixed', () => {
  const repo = repository({ 'AGENTS.md': 'See [it](src/pay.ts:12).\n', ...filesAt('src/pay.ts') });
  repo.git('mv', 'src/pay.ts', 'src/bill.ts');
  expect(findingsOf('links-resolve', repo.commit())).toMatchObject([
    { fix: { safe: true, edits: [{ text: 'src/bill.ts:12' }] } },
  ]);
});

test('targets between slashes are choices, and packages may be nested', () => {
  const names = ['web/a', 'web/b', 'web/c', 'cli/d', 'cli/e', 'cli/f'];
  const files = {
    'AGENTS.md': 'There are 6 packages under `packages/`.\n\n```sh\nmake test / make lint\n```\n',
    Makefile: 'test:\n\ttrue\nlint:\n\ttrue\n',
    ...filesAt(...names.flatMap((name) => [`packages/${name}/pyproject.toml`, `packages/${name}/a.py`])),
  };
  expect([...markedBy('commands-exist', files), ...markedBy('counts-as-pointers', files)]).toEqual([]);
});

test('without git on PATH, lint reports nothing that it cannot know, and says why', () => {
  const repo = repository({
    'AGENTS.md': 'Keys are in `src/keys.json`.\n',
    '.gitignore': 'keys.json\n',
    'src/a.ts': '',
  });
  vi.stubEnv('PATH', repo.path('nowhere'));
  const project = openProject(repo.root);
  expect(lint(project).findings).toEqual([]);
  expect(historyGapOf(project.workspace)).toContain('git is not on PATH');
});

test('a name that a line has twice is one finding, whose fix changes both', () => {
  const source = (name) => `export function ${name}(cents) {\n  return Math.round(cents);\n}\n`;
  const repo = repository({
    'AGENTS.md': 'Call `roundCents()`, and test `roundCents()`.\n',
    'a.ts': source('roundCents'),
  });
  expect(findingsOf('names-exist', repo.commit({ 'a.ts': source('toCents') }))).toMatchObject([
    { fix: { safe: true, edits: [{ text: 'toCents' }, { text: 'toCents' }] } },
  ]);
});

test("a version after a library's short name, and not the first of two with an arrow between", () => {
  const files = {
    'AGENTS.md': '## Stack\n\n- laravel/scout (SCOUT) - v10\n- A shim (Bootstrap 4 -> 5)\n',
    'composer.json': JSON.stringify({ require: { 'laravel/scout': '^11.0' } }),
    'package.json': JSON.stringify({ dependencies: { bootstrap: '^5.3.0' } }),
  };
  expect(markedBy('versions-current', files)).toEqual(['laravel/scout (SCOUT) - v10']);
});

test('root instructions in the wrong letter case, unless they are imported', () => {
  expect(findingsOf('instructions-loaded', filesAt('Claude.md'))).toMatchObject([{ path: 'Claude.md' }]);
  expect(findingsOf('instructions-loaded', { 'CLAUDE.md': '@agents.md\n', ...filesAt('agents.md') })).toEqual(
    [],
  );
});
