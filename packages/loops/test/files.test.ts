import { existsSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { folder } from '../../../test/support/scratch.ts';
import { appendSections } from '../src/files.ts';

vi.mock('node:fs', async (original) => {
  const fs = await original();
  function appendFileSync(path, text) {
    fs.appendFileSync(path, text.slice(0, 4));
    throw new Error('ENOSPC');
  }
  return { ...fs, appendFileSync };
});

test('a disk that fills up leaves no part of a section', () => {
  const scratch = folder({ 'old.md': '# Digest\n' });
  for (const name of ['old.md', 'new.md'])
    expect(() => appendSections(scratch.path(name), 'Digest', ['## api\n'])).toThrow('ENOSPC');
  expect(scratch.read('old.md')).toBe('# Digest\n');
  expect(existsSync(scratch.path('new.md'))).toBe(false);
});
