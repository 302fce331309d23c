import assert from 'node:assert/strict';
import { test } from 'node:test';
import { shareTip } from '../src/tip.js';

test('a spare cent goes to the share that was rounded down most', () => {
  assert.deepEqual(shareTip(100, [1000, 2000]), [33, 67]);
});

test('someone who ordered nothing tips nothing', () => {
  assert.deepEqual(shareTip(101, [0, 500, 500]), [0, 51, 50]);
});
