import { describe, expect, test } from 'vitest';
import { repository } from '../../../test/support/scratch.ts';
import { findingsOf, markedBy } from './one-rule.ts';

describe('commands-exist', () => {
  const MANIFESTS = {
    'package.json': '{ "scripts": { "test": "vitest", "lint": "oxlint", "build": "tsc" } }',
    'web/package.json': '{ "scripts": { "dev": "vite" } }',
    Makefile: 'check:\n\ttrue\n',
    justfile: 'fmt:\n  true\n',
  };
  const missing = (text, path = 'AGENTS.md') =>
    markedBy('commands-exist', { ...MANIFESTS, [path]: `${text}\n` });

  test.each([
    ['Run `npm run typecheck` before you push.', 'npm run typecheck'],
    ['If a snapshot changes, run `pnpm test:update`.', 'pnpm test:update'],
    ['Do not push without `make ci`.', 'make ci'],
    ['`yarn lint && yarn format`', 'yarn format'],
    ['`CI=1 bun run e2e`', 'bun run e2e'],
    ['```bash\n$ just release minor\n```', 'just release minor'],
    ['```\nmake docs   builds the manual\n```', 'make docs'],
    ['```sh\ncd web\nnpm run preview -- --open\n```', 'npm run preview -- --open'],
    ['| `npm run migrate <name>` | Migrates |\n|---|---|', 'npm run migrate'],
  ])('reports %j', (text, command) => expect(missing(text)).toEqual([command]));

  test.each([
    '`npm test`, `pnpm lint`, `make check`, `just fmt` and `pnpm dev`',
    '`pnpm install`, `yarn add left-pad`, `pnpm dlx cowsay`, `bun test` and `pnpm vitest run`',
    '`npm run <script>`, `npm run test:*`, `make $TARGET` and `npm run build:{web,api}`',
    'Please make sure it builds, and just run it.',
    '```\nmake sure that the cache is warm\n```',
    '```sh\n# make release notes by hand\necho "npm run gone"\n```',
    '```sh\ncd ../other-service\nmake deploy\n```',
    '```js\nnpm run gone\n```',
    'Run `npm run e2e` if it exists.',
    'Use the usual gate, such as `make test`.',
    'Never run `npm run deploy`.',
    'There is no `npm run format`.',
  ])('passes %j', (text) => expect(missing(text)).toEqual([]));

  test('reads a skill only if it is about this project', () => {
    const path = '.claude/skills/ship/SKILL.md';
    expect(missing('Run `just fmt`, `npm run build` and `npm run ship`.', path)).toEqual(['npm run ship']);
    expect(missing('Run `npm run lint`, `npm run build` and `npm run ship`.', path)).toEqual([]);
    expect(missing('Run `npm run ship` or `make publish`.', path)).toEqual([]);
  });

  test('says nothing of a tool that has no manifest here', () => {
    expect(markedBy('commands-exist', { 'AGENTS.md': 'Run `make deploy`.\n', 'package.json': '{}' })).toEqual(
      [],
    );
  });

  test('never runs a command', () => {
    const scratch = repository({
      'AGENTS.md': 'Run `make deploy`, then `make smoke`.\n',
      Makefile: 'deploy:\n\ttouch deployed\n$(shell touch read)\n',
    });
    expect(markedBy('commands-exist', scratch)).toEqual(['make smoke']);
    expect(scratch.git('status', '--porcelain')).toBe('');
  });
});

describe('links-resolve', () => {
  const PAGES = {
    'docs/guide.md':
      '# Guide\n\n## 🚀 Set up `pnpm`\n\n## Notes\n\n## Notes\n\n<a id="old"></a>\n\n## Größe {#size}\n',
    'src/a.ts': '',
  };
  const dead = (text, path = 'docs/specs/pay.md') =>
    markedBy('links-resolve', { ...PAGES, [path]: `${text}\n` });

  test.each([
    ['[a](../Guide.md)', '../Guide.md'],
    ['[a](docs/guide.md)', 'docs/guide.md'],
    ['![a](flow.png "Flow")', 'flow.png'],
    ['[![a](../guide.md)](gone.md)', 'gone.md'],
    ['[a][1]\n\n[1]: ../gone.md', '../gone.md'],
    ['[a](<../no page.md>)', '../no page.md'],
    ['[a](/docs/gone.md)', '/docs/gone.md'],
    ['[a](../guide.md#notes-2)', '../guide.md#notes-2'],
    ['[a](#nowhere)', '#nowhere'],
  ])('reports %j', (text, target) => expect(dead(text)).toEqual([target]));

  test.each([
    '[a](../guide.md#-set-up-pnpm) [b](../guide.md#notes-1) [c](../guide.md#old) [d](../guide.md#size)',
    '[a](../../src/a.ts#L3) [b](../../src/a.ts:3) [c](../) [d](/src/a.ts) [e](../guide.md?plain=1) [f](#)',
    '[a](../guide) [b](../guide.html) [c](/blog/post/) [d](../../../sibling/README.md) [e](mailto:a@example.com)',
    '[a](url) [b](path/to/page.md) [c]({name}.md) [d](100%)',
    '`[a](gone.md)`\n\n```md\n[a](gone.md)\n```\n\n<!-- [a](gone.md) -->',
  ])('passes %j', (text) => expect(dead(text)).toEqual([]));

  test("lets instructions link from the root, and reads Cursor's links from there", () => {
    expect(dead('[a](docs/guide.md)', '.github/copilot-instructions.md')).toEqual([]);
    const [finding] = findingsOf('links-resolve', { '.cursor/rules/a.mdc': '[a](mdc:docs/gone.md)\n' });
    expect(finding.message).toContain('leads to docs/gone.md,');
  });
});

describe('imports-resolve', () => {
  const FILES = { 'flow.md': '', 'docs/team notes.md': '', 'src/a.ts': '', maintainer: '' };
  const broken = (text, path = 'CLAUDE.md') =>
    findingsOf('imports-resolve', { ...FILES, [path]: `${text}\n` }).map(
      ({ severity, text: marked }) => `${severity} ${marked}`,
    );

  test.each([
    ['See @flow.md: the steps', 'error @flow.md:'],
    ['See @flow.md, then start', 'error @flow.md,'],
    ['See @flow.md.', 'warning @flow.md.'],
    ['- **@docs/gone.md**', 'error @docs/gone.md'],
    ['@./gone', 'error @./gone'],
    ['Types: @src/gone.ts', 'error @src/gone.ts'],
    ['@docs/team notes.md', 'error @docs/team notes.md'],
    ['Read @docs/extra.md if it exists', 'warning @docs/extra.md'],
  ])('reports %j', (text, finding) => expect(broken(text)).toEqual([finding]));

  test.each([
    '@flow.md and @./flow.md#steps and **@flow.md** and @docs/team\\ notes.md',
    'We use @scope/pkg, @scope/pkg/dist/a.js, @next.js and @/components/a.tsx',
    'Ask @maintainer, or write to team@example.md',
    '@~/.claude/mine.md @/etc/rules.md @../outside.md @docs/ @docs/*.md',
    'Import a file with @path/to/file.md, e.g. @style.md',
    '```\n@gone.md\n```\n\n<!-- @gone.md -->',
  ])('passes %j', (text) => expect(broken(text)).toEqual([]));

  test('warns in AGENTS.md, and leaves Cursor rules alone', () => {
    expect(broken('@gone.md', 'AGENTS.md')).toEqual(['warning @gone.md']);
    expect(broken('@gone.md', '.cursor/rules/a.mdc')).toEqual([]);
  });

  test('passes a personal file that git ignores, and a cycle', () => {
    const scratch = repository({
      'CLAUDE.md': '@mine.md\n\n@a.md\n',
      'a.md': '@CLAUDE.md\n',
      '.gitignore': 'mine.md\n',
    });
    expect(markedBy('imports-resolve', scratch)).toEqual([]);
  });
});
