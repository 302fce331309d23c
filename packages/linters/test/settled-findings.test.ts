import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { repository } from '../../../test/support/scratch.ts';
import { projectIn } from '../../harness/src/discovery/open-project.ts';
import { memoryWorkspace } from '../../repo/src/workspace/listed.ts';
import { findingsOf, markedBy } from './one-rule.ts';

const DOCTRINE = { preset: 'doctrine' };
const many = (count, entryOf) => Object.fromEntries(Array.from({ length: count }, (_, at) => entryOf(at)));
const skill = (description) => `---\nname: tides\ndescription: ${description}\n---\n`;

function aged(scratch) {
  for (let at = 0; at < 11; at++) scratch.commit({ 'clock.txt': `${at}\n` });
  return scratch;
}

describe('counts', () => {
  const ports = (count) => many(count, (at) => [`ports/p${at}.ts`, '']);

  test('past ten commits, advice is only for the line that is being written', () => {
    const scratch = aged(repository({ 'a.ts': '' })).commit({
      'AGENTS.md': 'Keep the 140-test suite green.\n',
    });
    expect(markedBy('counts-as-pointers', scratch)).toEqual(['140-test']);
    expect(markedBy('counts-as-pointers', scratch.commit({ 'b.ts': '' }))).toEqual([]);
  });

  test('an older number must be off by half', () => {
    const scratch = repository({ 'AGENTS.md': '- `ports/` (12 files)\n', ...ports(12) }).commit(ports(14));
    expect(markedBy('counts-as-pointers', scratch)).toEqual(['12 files']);
    expect(markedBy('counts-as-pointers', aged(scratch))).toEqual([]);
    expect(markedBy('counts-as-pointers', scratch.commit(ports(18)))).toEqual(['12 files']);
  });

  test('a number far above what the suite had is of something else', () => {
    const tests = (count) => ({ 'a.test.ts': "test('a', () => {});\n".repeat(count) });
    const scratch = repository({ 'AGENTS.md': 'The smoke script passes (7 tests).\n', ...tests(3) });
    expect(markedBy('counts-as-pointers', aged(scratch.commit(tests(18))))).toEqual([]);
  });

  test('a submodule is not a file', () => {
    const scratch = repository({ 'AGENTS.md': 'There are 12 files in `docs/charts/`.\n', '.gitmodules': '' });
    mkdirSync(join(scratch.root, 'docs/charts'), { recursive: true });
    scratch.git('update-index', '--add', '--cacheinfo', `160000,${'1'.repeat(40)},docs/charts`);
    expect(markedBy('counts-as-pointers', aged(scratch))).toEqual([]);
  });

  test('a run may exceed a lower bound of tests', () => {
    const tests = (count) => ({ 'a.test.ts': "test('a', () => {});\n".repeat(count) });
    const scratch = repository({ 'AGENTS.md': 'The suite has 35+ tests.\n', ...tests(35) }).commit(tests(20));
    expect(markedBy('counts-as-pointers', scratch)).toEqual([]);
  });
});

test('guidance in an archive, a backup or a test case is not part of the harness', () => {
  const live = [
    '.claude/commands/_archive/ship.md',
    '.claude/skills/memory-backup/SKILL.md',
    'specs/_archive/tides.md',
    'src/backup/AGENTS.md',
    'tests/AGENTS.md',
    'tests/cases/AGENTS.md',
    'tests/unit/CLAUDE.md',
  ];
  const aside = [
    '_archive/CLAUDE.md',
    'docs/archived-skills/tides/SKILL.md',
    'docs/_memory-backup/MEMORY.md',
    'tests/cli/cases/mock_port/AGENTS.md',
  ];
  const files = Object.fromEntries([...live, ...aside].map((path) => [path, '# Tides\n']));
  const harness = projectIn(memoryWorkspace(files)).harness();
  expect(harness.map(({ path }) => path)).toEqual(live);
  expect(harness.filter(({ archived }) => archived)).toHaveLength(1);
});

describe('memory', () => {
  const notesIn = (folder) => ({
    [`${folder}/MEMORY.md`]: `# Notes\n\n- [Cents](cents.md)\n${'- A remark.\n'.repeat(200)}`,
    [`${folder}/cents.md`]: '---\nname: cents\ntype: project\n---\n\nWhole cents.\n',
    [`${folder}/plan.md`]: '# Plan\n',
    [`${folder}/ports.md`]: '# Ports\n',
  });

  test("an old folder of plain documents is no store, unless it is a client's", () => {
    const scratch = repository({ ...notesIn('memory'), ...notesIn('.claude/agent-memory/critic') });
    const found = (options?) =>
      ['memory-index', 'memory-facts'].flatMap((rule) => findingsOf(rule, scratch, options));
    expect(found()).toHaveLength(10);
    aged(scratch);
    expect(found().map(({ path }) => path.split('/')[0])).toEqual(Array(5).fill('.claude'));
    expect(found(DOCTRINE).some(({ path }) => path.startsWith('memory/'))).toBe(true);
  });

  test('a name in plain text indexes a file', () => {
    const index = '- [Cents](cents.md)\n\nStart from `memory/plan.md`, and not from old-ports.md.\n';
    const findings = findingsOf('memory-index', { ...notesIn('memory'), 'memory/MEMORY.md': index });
    expect(findings.map(({ message }) => message.split(' ')[0])).toEqual(['ports.md']);
  });
});

test("a program's own SKILL.md, and a vendored skill's long description", () => {
  const files = {
    'prompts/roles/pilot/SKILL.md': '# Pilot\n',
    'skills/pilot/SKILL.md': '# Pilot\n',
    '.agents/skills/tides/SKILL.md': skill('tide '.repeat(220)),
    'skills-lock.json': '{ "skills": { "tides": {} } }',
  };
  expect(findingsOf('skill-fields', files).map(({ path }) => path)).toEqual(['skills/pilot/SKILL.md']);
  expect(findingsOf('skill-fields', files, DOCTRINE)).toHaveLength(3);
});

test('an old excess counts only when it is clear', () => {
  const text = (bytes) => `# Rules\n${'Count in cents.\n'.repeat(bytes / 16)}`;
  const skills = (count) =>
    many(count, (at) => [`.claude/skills/s${at}/SKILL.md`, skill('tide '.repeat(200))]);
  const scratch = repository({ 'CLAUDE.md': text(70_000), 'AGENTS.md': text(32_800), ...skills(9) });
  const found = () => ['context-budget', 'skills-loaded'].flatMap((rule) => findingsOf(rule, scratch));
  expect(found()).toHaveLength(3);
  aged(scratch);
  expect(found()).toEqual([]);
  aged(scratch.commit({ 'CLAUDE.md': text(100_000), 'AGENTS.md': text(35_200), ...skills(13) }));
  expect(found()).toHaveLength(3);
});

test('hidden nested files are one fault, and none if the agent is sent to them', () => {
  const nested = { 'api/AGENTS.md': '# API\n', 'web/AGENTS.md': '# Web\n' };
  const hidden = findingsOf('instructions-loaded', { ...nested, 'CLAUDE.md': '# Rules\n' });
  expect(hidden.map(({ group }) => group)).toEqual(Array(2).fill(expect.stringContaining('CLAUDE.md')));
  const sent = { ...nested, 'CLAUDE.md': 'Read the nearest `AGENTS.md` first.\n' };
  expect(markedBy('instructions-loaded', sent)).toEqual([]);
  expect(markedBy('instructions-loaded', sent, DOCTRINE)).toHaveLength(2);
});

describe('copies', () => {
  const rules = (last) =>
    `## Money\n- Keep sums in cents.\n- Print the currency.\n- Refuse a sum below zero.\n- ${last}\n`;
  const parted = (before, after) =>
    repository({ 'AGENTS.md': before, 'GEMINI.md': before }).commit({ 'AGENTS.md': after });

  test('a generated block is reported only under doctrine', () => {
    const block = (last) => `<!-- kit:start -->\n${rules(last)}<!-- kit:end -->\n`;
    const scratch = parted(block('Round each share.'), block('Round only the total.'));
    expect(markedBy('copies-current', scratch)).toEqual([]);
    expect(markedBy('copies-current', scratch, DOCTRINE)).toHaveLength(1);
  });

  test("a client's own way to call a tool is no drift", () => {
    const scratch = parted(rules('Audit with one tool call.'), rules('Audit with a worker.'));
    expect(markedBy('copies-current', scratch)).toEqual([]);
  });

  test('a second section under the same title is not the first one changed', () => {
    const own = `# Ports\n- Name each harbour.\n- Sort them by depth.\n${rules('Round each share.')}`;
    const scratch = repository({ 'AGENTS.md': own, 'GEMINI.md': rules('Round each share.') });
    scratch.commit({ 'AGENTS.md': `${own}# Fees\n## Money\n- Charge by the metre.\n` });
    expect(markedBy('copies-current', scratch)).toEqual([]);
  });
});

test('a task ID may have three parts', () => {
  const tasks = (last) => ({
    'specs/001-tides/spec.md': '# Tides\n\n- **FR-001**: The table MUST list tides.\n',
    'specs/001-tides/tasks.md': `- [ ] T4.5.1 Read\n- [ ] ${last} Write\n`,
  });
  expect(markedBy('requirement-ids', tasks('T4.5.2'))).toEqual([]);
  expect(markedBy('requirement-ids', tasks('T4.5.1'))).toHaveLength(1);
});

test('a web token with no signature, or with a sample payload, is no credential', () => {
  const encode = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');
  const found = (payload, signature) =>
    markedBy('no-secrets', {
      'AGENTS.md': `Send Bearer ${encode({ alg: 'HS256' })}.${encode(payload)}.${signature}\n`,
    });
  const signature = 'r8Kq2LmZ0vTn5WbYc7HdJs3XfPa9UeGi';
  expect(found({ user: 'harbour' }, signature)).toHaveLength(1);
  expect(found({ user: 'harbour' }, '')).toEqual([]);
  expect(found({ name: 'John Doe' }, signature)).toEqual([]);
});

test('a dead permission is for a script, in the shared settings', () => {
  const allow = '{ "permissions": { "allow": ["Bash(bin/ship.sh)", "Bash(web/page.tsx)"] } }\n';
  const scratch = repository({
    '.claude/settings.json': allow,
    '.claude/settings.local.json': allow,
    'bin/ship.sh': 'date\n',
    'web/page.tsx': 'export {};\n',
  }).commit({ 'bin/ship.sh': null, 'web/page.tsx': null });
  expect(findingsOf('settings-loaded', scratch)).toMatchObject([
    { path: '.claude/settings.json', text: 'bin/ship.sh' },
  ]);
});
