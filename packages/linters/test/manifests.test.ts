import { describe, expect, test } from 'vitest';
import { repository } from '../../../test/support/scratch.ts';
import { findingsOf, markedBy } from './one-rule.ts';

const json = JSON.stringify;
const spans = (commands) => commands.map((command) => `- \`${command}\`\n`).join('');

describe('commands-exist', () => {
  test.each([
    [
      {
        'mise.toml': '[tasks.lint]\nalias = "l"\n[tasks."test:unit"]\n',
        'mise-tasks/db/reset.sh': '',
      },
      'mise run lint, mise r l, mise test:unit, mise run db:reset, mise install, mise use node@22',
      'mise run lint:all, mise test:e2e',
    ],
    [
      {
        'Taskfile.yml':
          'includes:\n  docs: ./docs\n  far: https://example.com/t.yml\ntasks:\n  build:\n    aliases: [b]\n  start-*: {}\n',
        'docs/Taskfile.yml': 'tasks:\n  serve: {}\n',
      },
      'task build, task b, task docs:serve, task far:any, task start-api, task --list',
      'task docs:build, task lint',
    ],
    [
      { 'tox.ini': '[tox]\nenvlist = py{311,312}-django{4,5}\n[testenv:lint]\n' },
      'tox -e lint, tox -e py312-django5, tox -e py313, tox -p',
      'tox -e docs, tox run -e lint,types',
    ],
    [{ 'pyproject.toml': '[tool.tox.env.lint]\n' }, 'tox -e lint', 'tox -e docs'],
    [
      {
        'noxfile.py':
          '@nox.session(python=["3.12"])\ndef tests(s): ...\n@nox.session(name="type-check")\ndef types(s): ...\n',
      },
      'nox -s tests-3.12, nox -s type-check',
      'nox -s types',
    ],
    [{ 'pyproject.toml': '[tool.poe.tasks]\ntest = "pytest"\n' }, 'uv run poe test', 'poe lint'],
    [
      { 'build.gradle.kts': 'plugins { java }\ntasks.register<Test>("slowTest") {}\n' },
      './gradlew clean build, ./gradlew test --tests Sum, gradle slowTest',
      'gradle integrationTest',
    ],
    [
      { 'settings.gradle': "include ':app'\n", 'build.gradle': "plugins { id 'com.diffplug.spotless' }\n" },
      './gradlew spotlessApply, ./gradlew :app:lint',
      'gradlew :server:test',
    ],
    [
      { Rakefile: 'namespace :docs do\n  task :build\nend\ntask lint: []\n' },
      'bundle exec rake docs:build lint',
      'rake build',
    ],
    [
      {
        Rakefile: 'Rails.application.load_tasks\n',
        'lib/tasks/a.rake': 'namespace :demo do\n  task :seed\nend\n',
      },
      'bin/rails db:migrate, rake demo:seed, rake rubocop',
      'rails demo:reset',
    ],
    [
      { 'composer.json': json({ scripts: { test: '' } }) },
      'composer test, composer install',
      'composer lint, composer run stan',
    ],
    [{ 'deno.jsonc': '{ // ours\n"tasks": { "dev": "" } }' }, 'deno task dev, deno test', 'deno task ok'],
    [
      { '.cargo/config.toml': '[alias]\ngen-docs = "run"\n' },
      'cargo gen-docs, cargo +nightly fmt, cargo nextest run',
      'cargo xtask dist, cargo gen-api',
    ],
    [
      {
        Makefile:
          'include mk/*.mk\n-include .env\nBIN = shop\n$(BIN):\nrun:\n\t$(eval X := 1)\n$(eval test-$(P): ; go test)\n',
        'mk/a.mk': 'lint:\n',
      },
      'make shop lint, make test-api',
      'make deploy',
    ],
    [{ Makefile: 'run:\n$(eval $(wordlist 2,9,$(MAKECMDGOALS)):;@:)\n' }, 'make run api', 'make api'],
    [{ Makefile: 'test:\n', 'docs/Makefile': '%:\n\tsphinx-build $@\n' }, 'make -C docs html', 'make deploy'],
    [
      { 'mise.toml': '[tasks', Makefile: 'include $(SDK)/rules.mk\n' },
      'mise run any, make any, task any, poe any',
      '',
    ],
  ])('%j', (files, good, bad) => {
    const missing = bad ? bad.split(', ') : [];
    const marked = markedBy('commands-exist', {
      ...files,
      'AGENTS.md': spans([...good.split(', '), ...missing]),
    });
    expect(marked).toEqual(missing);
  });

  test('where a plugin may have the task, history shows that it is gone', () => {
    const build = 'plugins { id("com.diffplug.spotless") }\n';
    const repo = repository({
      'AGENTS.md': spans(['./gradlew genApi', './gradlew spotlessApply']),
      'build.gradle.kts': `${build}tasks.register("genApi")\n`,
    });
    repo.write({ 'build.gradle.kts': build }).commit();
    expect(findingsOf('commands-exist', repo)).toMatchObject([
      { text: 'gradlew genApi', hint: expect.stringMatching(/^Commit \w{8} removed it/) },
    ]);
  });

  test.each([
    [{ 'pnpm-lock.yaml': '' }, ['npm ci', 'npm install zod'], ['npm ci']],
    [
      { 'package-lock.json': '', 'package.json': json({ scripts: { test: '' } }) },
      ['yarn test'],
      ['yarn test'],
    ],
    [{ 'uv.lock': '' }, ['poetry install'], ['poetry install']],
    [{ 'pnpm-lock.yaml': '' }, ['npm install -g pnpm', 'bun run x.ts', 'npm publish'], []],
    [{ 'pnpm-lock.yaml': '', 'docs/package-lock.json': '' }, ['npm ci'], []],
    [{ 'pnpm-lock.yaml': '' }, ['pnpm install', 'npm install'], []],
  ])('with %j, of %j reports %j', (files, commands, marked) => {
    expect(markedBy('commands-exist', { ...files, 'AGENTS.md': spans(commands) })).toEqual(marked);
  });
});

describe('versions-current', () => {
  const MANIFESTS = {
    'package.json': json(
      {
        engines: { node: '>=20' },
        packageManager: 'pnpm@10.4.1',
        dependencies: {
          next: '^15.1.0',
          '@angular/core': '~19.0.0',
          redis: '^4.0.0',
          '@sentry/react': '^9.0.0',
          vue: 'catalog:',
        },
      },
      undefined,
      1,
    ),
    'pnpm-workspace.yaml': 'catalog:\n  vue: ^3.5.0\n',
    'pyproject.toml': '[project]\nrequires-python = ">=3.11"\ndependencies = ["pydantic[email]>=2.7,<3"]\n',
    'go.mod': 'module a\n\ngo 1.25.1\n\nrequire github.com/go-chi/chi/v5 v5.2.0\n',
    'Cargo.toml': '[package]\nrust-version = "1.85"\n[dependencies]\naxum = { version = "0.8" }\n',
    Gemfile: "gem 'rails', '~> 8.0.1'\n",
    '.ruby-version': '3.4.1\n',
    'composer.json': json({ require: { php: '^8.3', 'laravel/framework': '^12.0' } }),
    'pom.xml':
      '<artifactId>spring-boot-starter-parent</artifactId>\n<version>3.4.0</version>\n<java.version>21</java.version>',
  };
  const found = (line) =>
    findingsOf('versions-current', { ...MANIFESTS, 'AGENTS.md': `# Shop\n\n${line}\n` });

  test.each([
    ['The project needs Go 1.24.', 'go.mod:3'],
    ['- **Runtime:** Node.js 18 or later', 'package.json:3'],
    ['Install with `pnpm@9`.', 'package.json:5'],
    ['This is a Next.js 14 app.', 'package.json:7'],
    ['We use Angular v17 and RxJS.', 'package.json:8'],
    ['Built with Vue 2.', 'pnpm-workspace.yaml:2'],
    ['Requires Python >= 3.9', 'pyproject.toml:2'],
    ['- Pydantic v1 for models', 'pyproject.toml:3'],
    ['- chi v4', 'go.mod:5'],
    ['MSRV: 1.75', 'Cargo.toml:2'],
    ['| Crate | Version |\n|---|---|\n| `axum` | 0.7 |', 'Cargo.toml:4'],
    ['- Rails 7.1', 'Gemfile:1'],
    ['- Ruby 3.2', '.ruby-version:1'],
    ['- PHP 8.1+', 'composer.json:1'],
    ['- Laravel 11', 'composer.json:1'],
    ['- Java 17', 'pom.xml:3'],
    ['- Spring Boot 2.7', 'pom.xml:1'],
  ])('%j is at odds with %s', (line, place) => {
    expect(found(line)).toMatchObject([{ message: expect.stringContaining(` ${place} `) }]);
  });

  test.each([
    'Go 1.25, Node 22, Python 3.13, PHP 8.4, Java 25, Next.js 15.2 and Next.js 14+.',
    'Caching is in Redis 7, and the pages are React 18.',
    'Loop variables are per pass since Go 1.22.',
    'Sort with `slices.Sort` (Go 1.21+).',
    'Write Python 3.10+ syntax.',
    'We moved from Rails 7 last year.',
    'Do not write for Next.js 14.',
    'We use Laravel 12. Laravel 11 had no such method.',
    'Next.js 16 has a new cache.',
    'Next: 3 steps remain.',
    'Go 2 folders up.',
    '```\nFROM node:18\nNode 18\n```',
  ])('passes %j', (line) => expect(found(line)).toEqual([]));

  test("holds an image's tag and the project's own version to their files", () => {
    const repo = repository({
      'AGENTS.md':
        '- **Version:** 1.4.0\n- Version: 2.0.0\n- Built on `node:20-alpine`, with postgres:17 at postgres:5432.\n',
      'package.json': json({ version: '1.4.0' }),
      Dockerfile: 'FROM node:22-alpine\n',
      'compose.yaml': 'services:\n  db:\n    image: postgres:17.2\n',
    });
    repo.commit({ 'package.json': json({ version: '1.6.2' }) });
    expect(markedBy('versions-current', repo)).toEqual(['1.4.0', 'node:20-alpine']);
  });

  const bom = (name, version) => ({
    'pom.xml': `<artifactId>${name}-bom</artifactId>\n<version>${version}</version>`,
  });
  test.each([
    ['Rails 7.2', { Gemfile: 'gem "rails", "~> 8.1"\n' }, true],
    ['Rails 8.0', { Gemfile: 'gem "rails", "~> 8.1"\n' }, false],
    ['LangChain4j 1.1.0', bom('langchain4j', '2.4.0'), true],
    ['Rails 8', { Gemfile: 'gem "rails", "~> 8.1"\n' }, false],
    ['Rails 8.0+', { Gemfile: 'gem "rails", "~> 8.1"\n' }, false],
    ['Rails 8.1.0', { Gemfile: 'gem "rails", "~> 8.1.3"\n' }, false],
    ['tokio 1.40', { 'Cargo.toml': '[dependencies]\ntokio = "1.0"\n' }, false],
    ['Reactor 3.6', bom('reactor', '2023.0.1'), false],
  ])('holds the major version of %s to %j', (stated, files, isStale) => {
    const marked = markedBy('versions-current', { ...files, 'AGENTS.md': `## Stack\n\n- ${stated}\n` });
    expect(marked).toEqual(isStale ? [stated] : []);
  });

  test("holds a folder's instructions to its own manifest", () => {
    const files = {
      'package.json': json({ dependencies: { react: '^19.0.0' } }),
      'old/package.json': json({ dependencies: { react: '^17.0.0' } }),
      'AGENTS.md': '- React 17\n',
      'old/AGENTS.md': '- React 19\n',
    };
    expect(findingsOf('versions-current', files)).toMatchObject([{ path: 'old/AGENTS.md' }]);
  });
});

test('dependencies-exist names the commit, and passes what is still used, indirect names and plain words', () => {
  const goMod = (...lines) => `module a\n\nrequire (\n${lines.map((line) => `\t${line}\n`).join('')})\n`;
  const repo = repository({
    'AGENTS.md': `Errors are wrapped with \`pkg/errors\`. Errors are never dropped.

## Tech stack

- Express, with Prettier
- Validation: Zod or Joi

\`\`\`python
from pathlib import Path
from shop.money import cents
from yaml import safe_load
from their_utils.log import logger
\`\`\`
`,
    'go.mod': goMod('github.com/pkg/errors v0.9.1'),
    'package.json': json({ dependencies: { express: '5', prettier: '3' } }),
    'requirements.txt': 'PyYAML\n',
    'shop/money.py': '# Once used express.\n',
  });
  repo
    .write({
      'go.mod': goMod('github.com/pkg/errors v0.9.1 // indirect'),
      'package.json': json({ dependencies: { hono: '4' }, scripts: { format: 'npx prettier .' } }),
    })
    .commit();
  const findings = findingsOf('dependencies-exist', repo);
  expect(findings.map(({ text }) => text)).toEqual(['pkg/errors', 'Express', 'their_utils']);
  expect(findings[0].hint).toMatch(/^Commit \w{8} removed it from go\.mod/);
});
