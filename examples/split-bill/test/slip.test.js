import assert from 'node:assert/strict';
import { test } from 'node:test';
import { slip } from '../src/slip.js';

test('the slip lists each share, then the total', () => {
  assert.deepEqual(slip([334, 333, 333]).match(/\d+\.\d\d(?=<)/g), ['3.34', '3.33', '3.33', '10.00']);
});
