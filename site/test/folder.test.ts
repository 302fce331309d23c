import { expect, test } from 'vitest';
import { folder } from '../../test/support/scratch.ts';
import { writeSite } from '../src/output/folder.ts';

test("a file does not take the place of a folder that holds someone else's", () => {
  const out = folder();
  writeSite(out.root, new Map([['a/index.html', 'first']]));
  out.write({ 'a/mine.txt': 'mine' });
  expect(() => writeSite(out.root, new Map([['a', 'second']]))).toThrow('which it did not make');
  expect([out.read('a/index.html'), out.read('a/mine.txt')]).toEqual(['first', 'mine']);
});
