import { chmodSync } from 'node:fs';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { PROJECT_ROOT, repository, type Scratch } from '../../../test/support/scratch.ts';
import { pathWithTackroom, shell, SHIM, UNRUNNABLE_SPEC } from './support/installs.ts';

const COMMIT = 'git add --all && git commit --quiet --message Change';
const STOPPED = { status: 1, output: expect.stringContaining('spec-runnable') };
const withBadSpec = (repo: Scratch, folder = '.') =>
  repo.write({ [`${folder}/docs/specs/quick.md`]: UNRUNNABLE_SPEC });

it('lets the adoption through, stops a new unrunnable spec, and still runs the hook that was there', () => {
  const repo = repository({ 'docs/specs/old.md': UNRUNNABLE_SPEC });
  repo.write({ '.git/hooks/pre-commit': '#!/usr/bin/env bash\n# mine\nexec echo earlier hook\n' });
  repo.run(['init', '--yes']);
  expect(shell(repo, COMMIT)).toMatchObject({ status: 0, output: expect.stringContaining('earlier hook') });
  expect(shell(withBadSpec(repo), COMMIT)).toMatchObject(STOPPED);
});

it('writes a committed hook that names no path, and that says so where Tackroom is missing', () => {
  const repo = repository({ '.githooks/commit-msg': '#!/bin/sh\n', '.gitignore': 'node_modules\n' });
  repo.git('config', 'core.hooksPath', '.githooks');
  repo.run(['init', '--git-hooks']);
  expect(repo.read('.githooks/pre-commit')).not.toContain(PROJECT_ROOT);
  expect(shell(repo, COMMIT)).toMatchObject({
    status: 0,
    output: expect.stringContaining('was not checked'),
  });
  expect(shell(withBadSpec(repo), COMMIT, { PATH: pathWithTackroom() })).toMatchObject(STOPPED);
  expect(shell(repo.write({ 'node_modules/.bin/tackroom': SHIM }), COMMIT)).toMatchObject(STOPPED);
});

it('checks a project that lies in a subfolder, and stops no commit on a branch without it', () => {
  const repo = repository({ "it's here/tackroom.json": '{}' });
  repo.run(['init', '--git-hooks'], { cwd: "it's here" });
  expect(shell(withBadSpec(repo, "it's here"), COMMIT)).toMatchObject(STOPPED);
  expect(shell(repo.write({ "it's here": null }), COMMIT).status).toBe(0);
});

it.each([
  ['.husky/pre-commit', '# mine\necho earlier\n', (text) => text],
  [
    'lefthook.yml',
    '# mine\npre-commit:\n  commands:\n    first:\n      run: echo earlier\npre-push: {}\n',
    (text) => parse(text)['pre-commit'].commands.tackroom.run,
  ],
  [
    'lefthook.yml',
    'pre-commit:\n  jobs:\n    - run: echo earlier # mine\n',
    (text) => parse(text)['pre-commit'].jobs[1].run,
  ],
  [
    '.pre-commit-config.yaml',
    'repos:\n-   repo: meta # mine\n    hooks:\n    -   id: identity\n',
    (text) => parse(text).repos[1].hooks[0].entry,
  ],
])('joins the manager in %s, and guards a clone where it is not installed', (path, before, commandIn) => {
  const repo = repository({ [path]: before });
  repo.run(['init', '--git-hooks']);
  const after = repo.read(path);
  expect(after.split('\n')).toEqual(expect.arrayContaining(before.split('\n')));
  expect(after).not.toContain(PROJECT_ROOT);
  expect(repo.run(['init', '--git-hooks']).stdout).toMatch(/^Nothing to change/);
  expect(shell(withBadSpec(repo), COMMIT)).toMatchObject(STOPPED);
  expect(shell(repo, commandIn(after), { PATH: pathWithTackroom() })).toMatchObject(STOPPED);
});

it('puts its command before the one that simple-git-hooks has', () => {
  const repo = repository({ 'package.json': '{"simple-git-hooks": {"pre-commit": "echo earlier"}}' });
  repo.run(['init', '--git-hooks']);
  const command = JSON.parse(repo.read('package.json'))['simple-git-hooks']['pre-commit'];
  expect(command).toMatch(/^\(.*tackroom hook pre-commit.*\) \|\| exit; echo earlier$/);
});

it("leaves a manager's own script, a hook in another language, and one that is switched off", () => {
  for (const [script, mode, said] of [
    ['#!/bin/sh\ncall_lefthook run pre-commit\n', 0o755, 'Added to\n  lefthook.yml\n'],
    ['#!/usr/bin/env python3\nprint(1)\n', 0o755, 'is not a shell script'],
    ['#!/bin/sh\nexit 1\n', 0o644, 'is not executable'],
  ] as const) {
    const repo = repository({ 'lefthook.yml': '' }).write({ '.git/hooks/pre-commit': script });
    chmodSync(repo.path('.git/hooks/pre-commit'), mode);
    expect(repo.run(['init', '--git-hooks']).stdout).toContain(said);
    expect(repo.read('.git/hooks/pre-commit')).toBe(script);
  }
});
