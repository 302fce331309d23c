import assert from 'node:assert/strict';
import { test } from 'node:test';
import { toCents } from '../src/money.js';
import { split } from '../src/split.js';

test('the first people in line pay the spare cents', () => {
  assert.deepEqual(split(1001, 3), [334, 334, 333]);
});

test('shares add up to the total', () => {
  for (let people = 1; people <= 12; people++) {
    const paid = split(9999, people).reduce((sum, share) => sum + share);
    assert.equal(paid, 9999);
  }
});

test('an amount is read without a rounding error', () => {
  assert.equal(toCents('19.99'), 1999);
});

test('a bill needs someone to pay it', () => {
  assert.throws(() => split(1000, 0), RangeError);
});
