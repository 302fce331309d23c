import { symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { folder, repository } from '../support/scratch.ts';
import { agentIn, CLIENTS, UNRUNNABLE } from './clients.ts';

const WRONG_COUNT = '# Style\n\n9 files <!-- count: files src/*.js -->\n';
const repo = repository({
  'AGENTS.md': '# Notes\n\n@docs/style.md\n',
  '.claude/settings.json': '{}\n',
  'docs/style.md': WRONG_COUNT,
  'docs/linked.md': WRONG_COUNT,
  'docs/guide.md': WRONG_COUNT,
  'skills/a/SKILL.md': '---\nname: a\ndescription: Counts.\n---\n\nThe suite has 140 tests.\n',
  'test/fixtures/AGENTS.md': WRONG_COUNT,
  'docs/specs/archive/old.md': UNRUNNABLE,
  'src/a.js': '1\n',
});
symlinkSync('docs/linked.md', repo.path('GEMINI.md'));
symlinkSync('.claude/settings.json', repo.path('alias.json'));
const agent = agentIn(repo);
const decisionOf = (reply) => reply?.hookSpecificOutput.permissionDecision;

test.each(['docs/style.md', 'docs/linked.md'])(
  '%s, which instructions load, is guarded and linted',
  (path) => {
    expect(decisionOf(agent.edits(path))).toBe('ask');
    expect(agent.edited(path).reason).toContain(`${path}:3:1 error count-current`);
  },
);

test.each(['docs/guide.md', 'test/fixtures/AGENTS.md', 'docs/specs/archive/old.md', 'docs/gone.md'])(
  '%s is left alone',
  (path) => {
    expect([agent.edits(path), agent.edited(path)]).toEqual([undefined, undefined]);
  },
);

test.each(['alias.json', 'src/../tackroom.json', '.tackroom/frozen.json', '.git/hooks/pre-commit'])(
  'an edit to %s needs a person',
  (path) => {
    expect(decisionOf(agent.edits(path))).toBe('ask');
  },
);

test("so does an edit to the user's own settings", () => {
  const home = folder();
  const write = CLIENTS.claude.write(home.root, '.claude/settings.json');
  expect(decisionOf(agentIn(repo, 'claude', { env: { HOME: home.root } }).send('pre-tool', write))).toBe(
    'ask',
  );
});

test.each([
  ['echo more >> AGENTS.md', 'ask'],
  ['rm -rf .claude', 'ask'],
  ['./node_modules/.bin/tackroom lint --update-baseline', 'ask'],
  [`rm -f src/a.js/lock ${'n'.repeat(300)} AGENTS.md`, 'ask'],
  ['cp AGENTS.md notes.txt && rm -rf src', undefined],
])('`%s` gives %s', (command, decision) => {
  expect(decisionOf(agent.runs(command))).toBe(decision);
});

test('warnings alone join the context and flag nothing', () => {
  expect(agent.edited('skills/a/SKILL.md')).toEqual({
    hookSpecificOutput: {
      hookEventName: 'PostToolUse',
      additionalContext: expect.stringContaining('warning counts-as-pointers'),
    },
  });
});

test("the config's kinds and ignores apply", () => {
  const config = JSON.stringify({ kinds: { spec: { files: 'plans/*.md' } }, ignore: ['docs/specs'] });
  const own = agentIn(
    repository({ 'tackroom.json': config, 'plans/a.md': UNRUNNABLE, 'docs/specs/a.md': UNRUNNABLE }),
  );
  expect(own.edited('plans/a.md').reason).toContain('spec-runnable');
  expect(own.edited('docs/specs/a.md')).toBeUndefined();
});

test('a long report is cut to what a client passes on', () => {
  const { reason } = agentIn(repository({ 'CLAUDE.md': WRONG_COUNT.repeat(300), 'src/a.js': '' })).edited(
    'CLAUDE.md',
  );
  expect(reason).toMatch(/and \d+ more findings$/);
  expect(reason.length).toBeLessThan(6000);
});

test('an ordinary command or file loads neither the linter nor the shell parser, and never starts git', () => {
  const spy = folder({
    'spy.cjs': `process.on('exit', () => {
      const bytes = Object.keys(require.cache).reduce((sum, file) => sum + require('fs').statSync(file).size, 0);
      require('fs').writeFileSync(__dirname + '/bytes', String(bytes));
    });`,
    git: '#!/bin/sh\necho "$@" >> "${0%/git}/calls"\n',
    calls: '',
  });
  const env = { PATH: spy.root, NODE_OPTIONS: `--require ${spy.path('spy.cjs')}` };
  const plain = agentIn(
    repository({ 'AGENTS.md': '# Notes\n', 'README.md': '# Hi\n', 'src/a.js': '1\n' }),
    'claude',
    { env },
  );
  for (const [act, argument] of [
    [plain.runs, 'npm test 2>&1 | tail'],
    [plain.edits, 'src/a.js'],
    [plain.edited, 'src/a.js'],
    [plain.edited, 'README.md'],
  ]) {
    expect(act(argument)).toBeUndefined();
    expect(Number(spy.read('bytes'))).toBeLessThan(80_000);
  }
  expect(spy.read('calls')).toBe('');
});

test.each([
  ['CLAUDE_CONFIG_DIR', 'settings.json'],
  ['CODEX_HOME', 'config.toml'],
  ['GEMINI_CLI_HOME', '.gemini/settings.json'],
])("a client's own settings are guarded where %s moves them", (variable, settings) => {
  const moved = folder();
  const agent = agentIn(repository(), 'claude', { env: { [variable]: moved.root } });
  const writing = (path) => decisionOf(agent.send('pre-tool', CLIENTS.claude.write(moved.root, path)));
  expect(writing(settings)).toBe('ask');
  expect(writing('plans/a.md')).not.toBe('ask');
});
