import { expect, it } from 'vitest';
import { repository } from '../../../test/support/scratch.ts';
import { runTogether } from './support/parallel.ts';

const DOCTRINE = { 'tackroom.json': '{"preset": "doctrine"}' };
const lesson = (id: string) => `### ${id}: Lesson ${id}\n\n- **Date:** 2026-11-03\n- **Rule:** Keep ${id}.\n`;

it.each([
  ['spec', /^docs\/specs\/split-a-bill\.md\n$/, 'spec-contract'],
  ['lesson', /^docs\/lessons\.md\n$/, 'lesson-fields'],
  ['memory', /^memory\/split-a-bill\.md\nmemory\/MEMORY\.md\n$/, 'memory-facts'],
  ['handoff', /^docs\/handoffs\/\d{4}-\d\d-\d\d-split-a-bill\.md\n$/, 'packet-fields'],
])('a new %s is rejected until its placeholders are filled in, and is then clean', (kind, paths, rule) => {
  const repo = repository({ ...DOCTRINE, 'split.js': '' });
  const { stdout } = repo.run(['new', kind, 'Split a bill']);
  expect(stdout).toMatch(paths);
  expect(repo.json(['lint']).findings).toContainEqual(expect.objectContaining({ rule, severity: 'error' }));
  for (const path of stdout.trim().split('\n')) {
    const filled = repo
      .read(path)
      .replace(/TODO: a command.*/, '`node split.js` passes')
      .replace(/TODO: the command.*/, '`node split.js` → `ok`')
      .replace(/TODO: the files.*/, '`split.js`')
      .replace(/TODO: yes.*/, 'no')
      .replace(/TODO: [^"\n]*/g, 'Shares add up to the total');
    repo.write({ [path]: filled });
  }
  expect(repo.json(['lint']).findings).toEqual([]);
});

it('never gives out an ID that history has, and follows the file’s prefix, depth and line ends', () => {
  const repo = repository({ 'notes/LESSONS.md': `# Lessons\n\n${lesson('P-01')}\n${lesson('P-02')}` });
  const kept = `\uFEFF# Lessons\n\n${lesson('P-01')}`.replaceAll('\n', '\r\n');
  repo.commit({ 'notes/LESSONS.md': kept }).run(['new', 'lesson', 'Lost', 'a cent'], { cwd: 'notes' });
  expect(
    repo.read('notes/LESSONS.md').startsWith(`${kept}\r\n### P-03 · Lost a cent\r\n\r\n- **Date:**`),
  ).toBe(true);
});

it('gives each of several parallel lessons its own ID', async () => {
  const repo = repository();
  await runTogether(
    repo,
    ['A', 'B', 'C', 'D'].map((title) => ['new', 'lesson', title]),
  );
  expect(repo.read('docs/lessons.md').match(/L-\d+/g)).toEqual(['L-001', 'L-002', 'L-003', 'L-004']);
});

it('adds a fact to the store that is there', () => {
  const index = '# Memory\n\n- [Old](old.md) — a hook';
  const repo = repository({ '.agents/memory/MEMORY.md': index, '.agents/memory/old.md': '' });
  repo.run(['new', 'memory', 'Größe [x]: 2', '--type', 'feedback']);
  expect(repo.read('.agents/memory/MEMORY.md')).toBe(
    `${index}\n- [Größe (x): 2](größe-x-2.md) — TODO: when to read it\n`,
  );
  expect(repo.read('.agents/memory/größe-x-2.md')).toContain('type: feedback\n');
});

it.each([
  ' `node a.js` passes; `node b.js` exits 2',
  '\n  - AC-7: `node a.js` passes\n  - AC-8: `node b.js`\n    exits 2',
])('starts a spec from the next contract with evidence %j', (evidence) => {
  const repo = repository({
    'docs/packets/split.md': `# Evidence packet: Split

- **Spec:** docs/specs/split.md
- **Outcome:** The old outcome.

## Next contract

- **Outcome:** A tip is shared
  in proportion.
- **Non-goals:**
  - No tax
  - No coins
- **Acceptance evidence:**${evidence}
`,
  });
  const { stdout } = repo.run(['new', 'spec', '--from', 'packets/split.md'], { cwd: 'docs' });
  expect(stdout).toBe('specs/a-tip-is-shared-in-proportion.md\n');
  const spec = repo.read('docs/specs/a-tip-is-shared-in-proportion.md');
  expect(spec).toContain(
    '- **Outcome:** A tip is shared in proportion.\n- **Non-goals:** No tax; No coins\n',
  );
  expect(spec).toContain('- AC-1: `node a.js` passes\n- AC-2: `node b.js` exits 2\n');
});

it('refuses, and loses nothing, when the request is wrong', () => {
  const repo = repository({
    'docs/specs/taken.md': 'mine',
    'docs/lessons.md': new Uint8Array([0x23, 0x20, 0xe9]),
  });
  for (const [args, message] of [
    [['spec', 'Taken'], 'exists already'],
    [['spec', '../..'], 'needs a letter or digit'],
    [['spec', '--from', 'docs/specs/taken.md'], 'no "Next contract"'],
    [['lessons', 'A'], 'Did you mean "lesson"?'],
    [['packet', 'A'], '`tackroom packet <spec>`'],
    [['lesson', 'A'], 'is not UTF-8'],
    [['handoff'], 'Give a title'],
  ] as const)
    expect(repo.run(['new', ...args])).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  expect(repo.git('status', '--porcelain')).toBe('');
});

it('keeps the link of a fact whose title ends in a backslash', () => {
  const repo = repository();
  repo.run(['new', 'memory', 'Builds go to D:\\']);
  expect(repo.read('memory/MEMORY.md')).toContain(String.raw`[Builds go to D:\\](builds-go-to-d.md)`);
});
