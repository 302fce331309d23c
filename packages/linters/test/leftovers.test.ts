// What does no harm is reported to whoever causes it, and then let be.
import { symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { repository } from '../../../test/support/scratch.ts';
import { findingsOf, markedBy } from './one-rule.ts';
import { commitsOn, filesAt } from './sample-history.ts';

const STRICT = { preset: 'doctrine' };
const fence = (language, code) => `\`\`\`${language}\n${code}\n\`\`\`\n`;
const PERMISSION = JSON.stringify({ permissions: { allow: ['Bash(sh old/lint.sh)'] } });

/** A repository that has these files, and from which all of `old/` has just been removed. */
function afterRemoval(files) {
  const repo = repository({
    ...files,
    ...filesAt('src/a.ts', 'old/lint.sh', 'old/jobs/send.rb'),
    'old/files.test.ts': 'export function createFile() {\n}\n',
    'old/ports.ts': 'export function loadPorts() {\n}\n',
  });
  repo.git('rm', '-r', '--quiet', 'old');
  return repo.commit();
}

const elevenCommitsOn = (repo) => commitsOn(repo, 11);

test.each([
  ['names-exist', '.claude/rules/style.md', fence('ts', 'const ports = await loadPorts();')],
  ['names-exist', '.claude/skills/vite/SKILL.md', 'Read the final values in `loadPorts`.\n'],
  ['names-exist', '.claude/rules/tools.md', 'Write it with `createFile`.\n'],
  ['skill-fields', '.claude/agents/words/de.md', '# German words\n'],
  ['skill-fields', '.generator/skills/kotlin/SKILL.md', '# Kotlin\n'],
  ['instructions-loaded', '.claude/rules/docker.md', '---\npaths: "**/Dockerfile"\n---\nPin images.\n'],
  ['skill-fields', 'studio/skills/kotlin/SKILL.md', '# Kotlin\n'],
  ['paths-exist', '.claude/rules/style.md', fence('ts', '// old/ports.ts')],
  ['paths-exist', '.claude/skills/cli/SKILL.md', 'An app keeps its code in `old/jobs/`.\n'],
  ['paths-exist', 'memory/MEMORY.md', '- Tracing is shown at `old/lint.sh:21`.\n'],
  ['links-resolve', '.cursor/rules/plan.mdc', 'Read [the plan](mdc:docs/plan.md).\n'],
  ['settings-loaded', '.claude/settings.json', PERMISSION],
  ['instructions-loaded', '.claude/rules/swift.md', '---\npaths: "**/*.swift"\n---\nUse structs.\n'],
  [
    'no-residue',
    '.cursor/rules/a.mdc',
    '---\nalwaysApply: true\n---\n---\nalwaysApply: true\n---\nBe brief.\n',
  ],
  ['no-hijack', 'AGENTS.md', 'Be brief.\n\n\u200B\n'],
])('%s in %s passes in time: %j', (rule, path, text) => {
  const repo = afterRemoval({ [path]: text });
  expect(markedBy(rule, repo)).toHaveLength(1);
  expect(markedBy(rule, elevenCommitsOn(repo))).toEqual([]);
  expect(markedBy(rule, repo, STRICT)).toHaveLength(1);
});

test.each([
  ['names-exist', 'AGENTS.md', fence('ts', 'const ports = await loadPorts();'), 1],
  ['paths-exist', '.claude/skills/cli/SKILL.md', 'Read `old/ports.ts`.\n', 1],
  ['links-resolve', '.cursor/rules/plan.mdc', 'For `src/a.ts`, read [the plan](mdc:docs/plan.md).\n', 1],
  ['instructions-loaded', '.claude/rules/ruby.md', '---\npaths: "**/*.rb"\n---\nUse blocks.\n', 1],
  ['no-residue', '.cursor/rules/a.mdc', '---\nglobs:\n---\n---\nalwaysApply: true\n---\nBe brief.\n', 1],
  ['no-hijack', 'AGENTS.md', 'Be\u200B brief. '.repeat(11), 11],
])('%s in %s stays: %j', (rule, path, text, count) => {
  expect(markedBy(rule, elevenCommitsOn(afterRemoval({ [path]: text })))).toHaveLength(count);
});

test.each([
  ['paths-exist', 'The reasons are in `docs/adr/0013`. Copy `src/mycommand.ts`.'],
  ['paths-exist', 'Define it in `src/type-name.d.ts`.'],
  ['links-resolve', 'See [a](@src/main.ts) and [b](@/src/main.ts).'],
])('%s passes %j', (rule, text) => {
  expect(
    markedBy(rule, { 'AGENTS.md': `${text}\n`, ...filesAt('src/main.ts', 'docs/adr/0013-cents.md') }),
  ).toEqual([]);
});

test("an image's patch number counts only under doctrine", () => {
  const files = {
    'AGENTS.md': 'Built on `golang:1.25.8-alpine`.\n',
    Dockerfile: 'FROM golang:1.25.13-alpine\n',
  };
  expect(markedBy('versions-current', files)).toEqual([]);
  expect(markedBy('versions-current', files, STRICT)).toHaveLength(1);
});

test('servers in a file that .mcp.json links to are loaded', () => {
  const repo = repository({ 'mcp.json': JSON.stringify({ mcpServers: { tides: { command: 'tides' } } }) });
  symlinkSync('mcp.json', repo.path('.mcp.json'));
  expect(markedBy('settings-loaded', repo.commit())).toEqual([]);
});

test('of hidden AGENTS.md files in folders within each other, the outermost is reported', () => {
  const files = {
    'CLAUDE.md': 'Be brief.\n',
    ...filesAt('api/AGENTS.md', 'api/db/AGENTS.md', 'web/ui/AGENTS.md'),
  };
  const pathsOf = (options?) => findingsOf('instructions-loaded', files, options).map(({ path }) => path);
  expect(pathsOf()).toEqual(['api/AGENTS.md', 'web/ui/AGENTS.md']);
  expect(pathsOf(STRICT)).toHaveLength(3);
});

test('nested files that the outer AGENTS.md keeps speaking of pass in time', () => {
  const repo = repository({
    'CLAUDE.md': '@AGENTS.md\n',
    'AGENTS.md':
      '# AGENTS.md\n\nScoped `AGENTS.md` files add checks. The one beside a file outranks this `AGENTS.md`.\n',
    ...filesAt('api/AGENTS.md'),
  });
  expect(markedBy('instructions-loaded', repo)).toHaveLength(1);
  expect(markedBy('instructions-loaded', elevenCommitsOn(repo))).toEqual([]);
});

test('a library that is first named after it was dropped passes in time', () => {
  const manifest = (name) => JSON.stringify({ devDependencies: { [name]: '1' } });
  const repo = repository({ 'package.json': manifest('tide-lint') })
    .commit({ 'package.json': manifest('tide-suite') })
    .commit({ 'AGENTS.md': 'This project uses a suite around `tide-lint`.\n' });
  expect(markedBy('dependencies-exist', repo)).toEqual(['tide-lint']);
  expect(markedBy('dependencies-exist', elevenCommitsOn(repo))).toEqual([]);
});

test('skills in a folder beside the one that a client reads are set aside', () => {
  const text = 'Read `old/ports.ts`.\n';
  const repo = afterRemoval({
    '.github/skills-deprecated/a/SKILL.md': text,
    '.github/skills/b/SKILL.md': text,
  });
  expect(findingsOf('paths-exist', repo)).toMatchObject([{ path: '.github/skills/b/SKILL.md' }]);
});

test("a committed cache of someone else's skills is set aside", () => {
  const skills = {
    '.remote-cache/shared/.claude/skills/a/SKILL.md': '# A\n',
    '.claude/skills/b/SKILL.md': '# B\n',
  };
  expect(findingsOf('skill-fields', skills)).toMatchObject([{ path: '.claude/skills/b/SKILL.md' }]);
});

test("Visual Studio's .mcp.json passes, unless Claude Code is in use too", () => {
  const files = {
    '.mcp.json': JSON.stringify({ servers: { tides: { command: 'tides' } } }),
    'Tides.sln': '',
  };
  expect(markedBy('settings-loaded', files)).toEqual([]);
  expect(markedBy('settings-loaded', { ...files, 'CLAUDE.md': 'Be brief.\n' })).toHaveLength(1);
});
