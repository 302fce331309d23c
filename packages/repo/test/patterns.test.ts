import { expect, test } from 'vitest';
import { execLong } from '../src/text/patterns.ts';

test('the first use of a long pattern starts where it was told to, and sees only its own text', () => {
  const sticky = /\w+\s*$/y;
  sticky.lastIndex = 4;
  expect(execLong(sticky, 'one two')?.[0]).toBe('two');
  expect(sticky.lastIndex).toBe(7);
});
