import { describe, expect, test } from 'vitest';
import { repository } from '../../../test/support/scratch.ts';
import { findingsOf, markedBy } from './one-rule.ts';

const needs = (dependencies, rest = {}) => JSON.stringify({ dependencies, ...rest });
const lines = (...each) => `${each.join('\n')}\n`;
const pathsOf = (rule, source) => findingsOf(rule, source).map(({ path }) => path);

describe('guidance that names no path of the repository', () => {
  const stack = (line) => `## Tech stack\n\n- ${line}\n`;

  test('is held only to a version that was once true', () => {
    const scratch = repository({
      '.cursor/rules/any.mdc': stack('React 17'),
      '.cursor/rules/once.mdc': stack('React 18'),
      '.cursor/rules/ours.mdc': `${stack('React 17')}\nPages are in \`src/pages/\`.\n`,
      'src/pages/home.tsx': '',
      'package.json': needs({ react: '^18.2.0' }),
    }).commit({ 'package.json': needs({ react: '^19.1.0' }) });
    expect(pathsOf('versions-current', scratch)).toEqual([
      '.cursor/rules/once.mdc',
      '.cursor/rules/ours.mdc',
    ]);
  });

  test('is held only to a library that it says to use, and that was dropped', () => {
    const scratch = repository({
      '.cursor/rules/any.mdc': `Large imports are common in \`date-fns\`.\n\n${stack('State: Zustand')}`,
      '.cursor/rules/dates.mdc': 'Use `date-fns` for dates.\n',
      'package.json': needs({ 'date-fns': '4', react: '19' }),
    }).commit({ 'package.json': needs({ react: '19' }) });
    expect(pathsOf('dependencies-exist', scratch)).toEqual(['.cursor/rules/dates.mdc']);
  });
});

describe('a version', () => {
  test("follows a product's usual name, or ends the item that a name labels", () => {
    const marked = markedBy('versions-current', {
      'AGENTS.md': '## Tech stack\n\n- Tailwind 3, React Query v4\n- **Node.js**: the runtime (>=18.0.0)\n',
      'package.json': needs(
        { tailwindcss: '^4.1.0', '@tanstack/react-query': '^5.0.0' },
        { engines: { node: '>=22' } },
      ),
    });
    expect(marked).toEqual(['Tailwind 3', 'React Query v4', 'Node.js**: the runtime (>=18.0.0']);
  });

  test('of a library is not stale for its minor number, except below 1.0', () => {
    const marked = markedBy('versions-current', {
      'AGENTS.md': '## Tech stack\n\n- Vite 7.0\n- React 18\n- Kysely 0.26\n',
      'package.json': needs({ vite: '^7.2.0', react: '^19.0.0', kysely: '^0.28.0' }),
    });
    expect(marked).toEqual(['React 18', 'Kysely 0.26']);
  });

  test("of the project is held only to the root's manifest", () => {
    const manifests = (version) => ({
      'package.json': needs({}, { version }),
      'ui/package.json': needs({}, { version }),
    });
    const scratch = repository({
      'AGENTS.md': 'Version: 1.0.0\n',
      'ui/AGENTS.md': 'Version: 1.0.0\n',
      ...manifests('1.0.0'),
    }).commit(manifests('2.0.0'));
    expect(pathsOf('versions-current', scratch)).toEqual(['AGENTS.md']);
  });

  test('that opens a sentence dates what follows', () => {
    const marked = markedBy('versions-current', {
      'AGENTS.md': 'With Go 1.21+, empty packages are skipped.\n\nIt is built with Go 1.22+.\n',
      'go.mod': 'module example.com/shop\n\ngo 1.25\n',
    });
    expect(marked).toEqual(['Go 1.22+']);
  });

  test('of a language dates a feature, although it was once the one in use', () => {
    const scratch = repository({
      'AGENTS.md': lines(
        '- Use `os.Root` (Go 1.24) for uploads.',
        '- Go 1.24+: leave loop variables uncopied.',
        '- Use Go 1.24 iterators.',
        '- `go.mod` lists the modules (Go 1.24.0+).',
        '## Tech stack',
        '- Backend (Go 1.24.1)',
      ),
      'go.mod': 'module example.com/shop\n\ngo 1.24\n',
    }).commit({ 'go.mod': 'module example.com/shop\n\ngo 1.26\n' });
    expect(markedBy('versions-current', scratch)).toEqual(['Go 1.24.0+', 'Go 1.24.1']);
  });

  test("is not a plan, a count or a namesake's", () => {
    const marked = markedBy('versions-current', {
      'AGENTS.md': lines(
        'The open advisories need Vite 8.',
        '## Tech stack',
        '- shop-ui (3)',
        '- Streams 1.10.2',
        '- React 20',
        '- The pipeline installs Vite 7.',
      ),
      'package.json': needs({ vite: '^6.0.0', 'shop-ui': '0.1.0', streams: '8.1.0', react: '^19.0.0' }),
    });
    expect(marked).toEqual(['React 20']);
  });

  test('that was true to its last number is stale anywhere in a line', () => {
    const scratch = repository({
      'AGENTS.md': 'A shop. Current version: 1.4.2.\n\n- Vite 6.1.4 bundling\n',
      'package.json': needs({ vite: '6.1.4' }, { version: '1.4.2' }),
    }).commit({ 'package.json': needs({ vite: '7.0.0' }, { version: '2.0.0' }) });
    expect(markedBy('versions-current', scratch)).toEqual(['1.4.2', 'Vite 6.1.4']);
  });
});

test('each library that another replaces is left alone', () => {
  const scratch = repository({
    'AGENTS.md': '## Tech stack\n\n- Biome (replaces ESLint + Prettier)\n- Karma\n',
    'package.json': needs({ eslint: '9', prettier: '3', karma: '6' }),
  }).commit({ 'package.json': needs({ biome: '2' }) });
  expect(markedBy('dependencies-exist', scratch)).toEqual(['Karma']);
});

test('a package that Composer still installs for another is not gone', () => {
  const requires = (require) => JSON.stringify({ require });
  const scratch = repository({
    'AGENTS.md': '## Tech stack\n\n- acme/forms\n- acme/charts\n',
    'composer.json': requires({ 'acme/forms': '^1', 'acme/charts': '^1' }),
  }).commit({
    'composer.json': requires({ 'acme/admin': '^1' }),
    'composer.lock': JSON.stringify(
      { packages: [{ name: 'acme/forms', suggest: { 'acme/charts': '' } }] },
      null,
      4,
    ),
  });
  expect(markedBy('dependencies-exist', scratch)).toEqual(['acme/charts']);
});

test("a subagent for another stack is not held to this project's scripts", () => {
  const paths = pathsOf('commands-exist', {
    '.claude/agents/desktop.md': 'Run `npm run build`, then `npm run desktop`.\n',
    '.claude/agents/web.md': 'Pages are in `src/pages/`. Run `npm run build`, then `npm run preview`.\n',
    'src/pages/home.tsx': '',
    'package.json': needs({}, { scripts: { build: '' } }),
  });
  expect(paths).toEqual(['.claude/agents/web.md']);
});

test('a command that is one choice of several is reported only if it was removed', () => {
  const scratch = repository({
    'AGENTS.md': 'Run `npm run dev` or `npm run serve`.\n\nCheck with `npm run types` or `npm run dev`.\n',
    'package.json': needs({}, { scripts: { dev: '', types: '' } }),
  }).commit({ 'package.json': needs({}, { scripts: { dev: '' } }) });
  expect(markedBy('commands-exist', scratch)).toEqual(['npm run types']);
});

test("a member's minimum version holds beside the root's pinned toolchain", () => {
  const files = (version) => ({
    'AGENTS.md': `## Stack\n\n- Rust ${version}\n`,
    'rust-toolchain.toml': '[toolchain]\nchannel = "1.96.0"\n',
    'fonts/Cargo.toml': '[package]\nname = "fonts"\nrust-version = "1.85"\n',
  });
  expect(markedBy('versions-current', files('1.85'))).toEqual([]);
  expect(markedBy('versions-current', files('1.90'))).toEqual(['Rust 1.90']);
});

test('a lock file does not speak for a package that its workspace leaves out', () => {
  const findings = findingsOf('commands-exist', {
    'package.json': JSON.stringify({ workspaces: ['packages/*'] }),
    'bun.lock': '',
    'packages/api/package.json': '{}',
    'packages/api/AGENTS.md': 'Run `npm install`.\n',
    'bots/chat/package.json': '{}',
    'bots/chat/AGENTS.md': 'Run `npm install`.\n',
  });
  expect(findings.map(({ path }) => path)).toEqual(['packages/api/AGENTS.md']);
});
