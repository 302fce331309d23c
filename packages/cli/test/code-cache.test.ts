import {
  chmodSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folder, repository } from '../../../test/support/scratch.ts';

const repo = repository({ 'AGENTS.md': 'The suite has 248 tests.\n' });
const uncached = repo.run(['lint'], { env: { NODE_DISABLE_COMPILE_CACHE: '1' } });

function machine() {
  const { root } = folder();
  const cache = join(root, `tackroom-code-${process.getuid()}`);
  const entries = () => readdirSync(cache).map((name) => join(cache, name));
  return { root, cache, entries, lint: (env = {}) => repo.run(['lint'], { env: { TMPDIR: root, ...env } }) };
}

test('compiled code is kept for this user alone, and a run from it says the same', () => {
  const { cache, entries, lint } = machine();
  expect(uncached.stdout).toContain('counts-as-pointers');
  expect([lint(), lint()]).toEqual([uncached, uncached]);
  expect(entries().length).toBeGreaterThan(0);
  expect(statSync(cache).mode & 0o777).toBe(0o700);
});

test.each([
  ['empty', ''],
  ['not compiled code', 'x'.repeat(500)],
])('an entry that is %s is replaced', (_, content) => {
  const { entries, lint } = machine();
  lint();
  for (const entry of entries()) writeFileSync(entry, content);
  expect(lint()).toEqual(uncached);
  expect(entries().filter((entry) => statSync(entry).size === content.length)).toEqual([]);
});

test('an entry that is damaged in the middle is not run', () => {
  const { entries, lint } = machine();
  lint();
  const large = entries().filter((entry) => statSync(entry).size > 20_000);
  for (const entry of large) writeFileSync(entry, readFileSync(entry).fill(0, 8192, 12_288));
  expect(large.length).toBeGreaterThan(0);
  expect(lint()).toEqual(uncached);
});

test('a run with another task adds the code that it compiled, however short it is', () => {
  const { root, entries, lint } = machine();
  const largest = () => Math.max(...entries().map((entry) => statSync(entry).size));
  lint();
  const before = largest();
  folder({ 'memory/MEMORY.md': '- [A fact](gone.md)\n' }).run(['lint'], { env: { TMPDIR: root } });
  expect(largest()).toBeGreaterThan(before);
});

test('entries of a month ago are dropped when a new one is written', () => {
  const { cache, entries, lint } = machine();
  mkdirSync(cache, 0o700);
  const [old, recent] = [31, 29].map((days) => {
    const [path, time] = [join(cache, `written-${days}-days-ago`), new Date(Date.now() - days * 86_400_000)];
    writeFileSync(path, '');
    utimesSync(path, time, time);
    return path;
  });
  expect(lint()).toEqual(uncached);
  expect(entries()).toContain(recent);
  expect(entries()).not.toContain(old);
});

test("a file in the folder's place changes nothing", () => {
  const { cache, lint } = machine();
  writeFileSync(cache, '', { mode: 0o600 });
  expect(lint()).toEqual(uncached);
});

test('a folder that others may write to, or a link in its place, is not used', () => {
  const [open, linked] = [machine(), machine()];
  mkdirSync(open.cache);
  chmodSync(open.cache, 0o777);
  symlinkSync(folder().root, linked.cache);
  expect([open.lint(), linked.lint()]).toEqual([uncached, uncached]);
  expect([open.entries(), linked.entries()]).toEqual([[], []]);
});

test("Node's own switch turns it off, and a temporary folder that is not there does no harm", () => {
  const { root, lint } = machine();
  lint({ NODE_DISABLE_COMPILE_CACHE: '1' });
  expect(readdirSync(root).filter((name) => name.startsWith('tackroom-code'))).toEqual([]);
  expect(lint({ TMPDIR: join(root, 'gone') })).toEqual(uncached);
});
