import { afterEach, describe, expect, test, vi } from 'vitest';
import { folder, repository } from '../../../test/support/scratch.ts';
import { folded } from '../src/fold.ts';
import { findingsOf, markedBy } from './one-rule.ts';

afterEach(() => vi.unstubAllEnvs());

const json = JSON.stringify;
const STRICT = { preset: 'doctrine' };

/** A repository whose files were committed years before its newest commit. */
function aged(files, later = {}) {
  vi.stubEnv('GIT_COMMITTER_DATE', '2020-01-01T00:00:00Z');
  const repo = repository(files);
  vi.unstubAllEnvs();
  return repo.commit(later);
}

describe('claims', () => {
  const REPORT = 'handoffs/refunds.md';
  const TEXT = '# Refunds\n\nVerified.\n';

  test('passes an old report, even moved, and holds a new line that repeats an old one', () => {
    const repo = aged({ 'handoffs/draft.md': TEXT }, { 'handoffs/draft.md': null, [REPORT]: TEXT });
    expect(markedBy('claims-backed', repo)).toEqual([]);
    expect(markedBy('claims-backed', repo, STRICT)).toEqual(['Verified']);
    repo.write({ [REPORT]: `${TEXT}\nVerified.\n` });
    expect(findingsOf('claims-backed', repo)).toMatchObject([{ line: 5 }]);
    expect(findingsOf('claims-backed', repo.commit())).toMatchObject([{ line: 5 }]);
  });

  test('passes a report that ten commits have followed', () => {
    const repo = repository({ [REPORT]: TEXT });
    for (let count = 0; count < 9; count++) repo.git('commit', '--allow-empty', '--message', 'Change');
    expect(markedBy('claims-backed', repo)).toEqual(['Verified']);
    expect(markedBy('claims-backed', repo.commit())).toEqual([]);
  });

  test('takes a run in the table below as support', () => {
    const report = (cell) => ({
      [REPORT]: `The release is complete.\n\n| Item | Result |\n|-|-|\n| CI | ${cell} |\n`,
    });
    expect(markedBy('claims-backed', report('run 301999'))).toEqual([]);
    expect(markedBy('claims-backed', report('fine'))).toEqual(['complete']);
  });
});

test('passes a library that is to be removed or migrated from', () => {
  const skill = (body) => `---\nname: a\ndescription: Moves tests.\n---\n\n${body}\n`;
  const repo = repository({
    '.claude/skills/a/SKILL.md': skill('Remove from `devDependencies`:\n\n- `karma-cli`'),
    '.claude/skills/b/SKILL.md': skill('Migrate tests from karma-cli. Each is started by `karma-cli`.'),
    'AGENTS.md': 'Start tests with `karma-cli`.\n',
    'package.json': json({ devDependencies: { 'karma-cli': '2' } }),
  }).commit({ 'package.json': json({ devDependencies: { vitest: '3' } }) });
  expect(findingsOf('dependencies-exist', repo)).toMatchObject([{ path: 'AGENTS.md' }]);
});

test("passes a library's own requirement, and a skill that came with another version", () => {
  const repo = repository({
    'AGENTS.md': '- Storybook requires React 18\n\n## Stack\n\n- The app requires React 17\n',
    'package.json': json({ dependencies: { react: '19.1.0', storybook: '9' } }),
  }).commit({ '.claude/skills/a/SKILL.md': '## Requirements\n\n- React 16\n' });
  expect(markedBy('versions-current', repo)).toEqual(['React 17']);
});

test('passes the dead links of an old plan, but for what git takes from a live one', () => {
  const plan = '# Plan\n\nSee [a](/src/never.js), [b](/src/b.js) and [c](/src/c.js).\n';
  const repo = aged(
    {
      'docs/specs/2020-01-01-tips.md': plan,
      'docs/specs/tips.md': plan,
      'src/a.js': 'a',
      'src/b.js': 'b',
      'src/c.js': 'c',
    },
    { 'src/b.js': null },
  ).write({ 'src/c.js': null });
  expect(markedBy('links-resolve', repo)).toEqual(['/src/c.js', '/src/b.js', '/src/c.js']);
  expect(markedBy('links-resolve', repo, STRICT)).toHaveLength(6);
});

describe('counts', () => {
  test.each([
    '**Phase 3 result:** 556 tests passing.',
    '## Status on 2026-04-16\n\nThe suite has 556 tests.',
    'Filters were dropped (fixed 2026-08-06), as the export script shows at some length. This hits 8 of the 15 operators.',
    '```sh\n# Set up the generated repo: 8 total worktrees and 50 branches.\nmake repo\n```',
  ])('passes a record or a fixture: %j', (text) => {
    expect(markedBy('counts-as-pointers', { 'AGENTS.md': text })).toEqual([]);
    expect(markedBy('counts-as-pointers', { 'AGENTS.md': text }, STRICT)).toHaveLength(1);
  });

  test('passes an old count that cannot be recounted, and a file that grew a little', () => {
    const text =
      '- The API has 35 tools.\n- Keep the 140-test suite green.\n- `a.js` (210 lines)\n- `b.js` (210 lines)\n';
    const lines = (count) => 'a\n'.repeat(count);
    const repo = aged(
      { 'AGENTS.md': text, 'a.js': lines(210), 'b.js': lines(210) },
      { 'AGENTS.md': `${text}- The API has 41 tables.\n`, 'a.js': lines(280), 'b.js': lines(420) },
    );
    expect(findingsOf('counts-as-pointers', repo).map(({ line }) => line)).toEqual([4, 5]);
  });

  test('holds an old count of tests to the suite, and passes that of one file that grew a little', () => {
    const tests = (count) => "it('adds', () => {});\n".repeat(count);
    const text = '- Keep the 140-test suite green.\n- `a.test.js` (20 tests)\n- Refunds have 6 tests.\n';
    const before = { 'AGENTS.md': text, 'a.test.js': tests(20), 'b.test.js': tests(280) };
    const grown = (count) => aged(before, { 'a.test.js': tests(26), 'b.test.js': tests(count) });
    expect(findingsOf('counts-as-pointers', grown(900)).map(({ message }) => message)).toEqual([
      expect.stringMatching(/"140-test" is wrong. Today the repository defines 926 tests. It was 300/),
    ]);
  });
});

test('lints a long document with a stray NUL', () => {
  const files = { 'AGENTS.md': `${'Some words. '.repeat(100)}\`a\0b\`\n\nSee [the guide](docs/gone.md).\n` };
  expect(markedBy('input-limit', files)).toEqual([]);
  expect(markedBy('links-resolve', files)).toEqual(['docs/gone.md']);
  expect(markedBy('input-limit', { 'AGENTS.md': 'a\0b' })).toHaveLength(1);
});

describe('one finding for one fault', () => {
  const flat = (names) =>
    Object.fromEntries(
      [...names].map((name) => [`.claude/skills/${name}.md`, '---\ndescription: Pays.\n---\n']),
    );

  test('a pack of flat skills is shown once, and each alone or under --verbose', () => {
    expect(folded(findingsOf('skills-loaded', flat('abc')))).toHaveLength(3);
    const pack = folder(flat('abcdefg'));
    const shown = (...args) => pack.run(['lint', ...args]).stdout.match(/ warning skills-loaded\n.*/g);
    expect(shown()).toEqual([expect.stringContaining('6 more places, in .claude/skills/b.md')]);
    expect(shown('--verbose')).toHaveLength(7);
    expect(shown('.claude/skills/g.md')).toHaveLength(1);
    expect(pack.json(['lint']).findings.filter(({ rule }) => rule === 'skills-loaded')).toHaveLength(7);
  });

  test('rules for languages that are not here are shown once, apart from one for a folder', () => {
    const rules = ['*.py', '*.rb', '*.swift', '**/*.kt', 'web/**'].map((glob, at) => [
      `.claude/rules/${at}.md`,
      `---\npaths: ["${glob}"]\n---\nBe brief.\n`,
    ]);
    const findings = findingsOf('instructions-loaded', { ...Object.fromEntries(rules), 'main.go': '' });
    expect(folded(findings).map(({ path }) => path)).toEqual(['.claude/rules/0.md', '.claude/rules/4.md']);
  });

  test('a link that is repeated is shown once', () => {
    const files = { 'AGENTS.md': 'See [a](setup.md).\n\nSee [b](release.md).\n\nSee [a](setup.md) again.\n' };
    expect(folded(findingsOf('links-resolve', files))).toMatchObject([
      { line: 1, message: expect.stringContaining('on line 5') },
      { line: 3 },
    ]);
  });
});
