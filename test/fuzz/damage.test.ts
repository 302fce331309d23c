import * as fc from 'fast-check';
import { describe, test } from 'vitest';
import { damaged } from './damage.ts';
import { SAMPLES } from './samples.ts';
import { shapesOf } from './shapes.ts';

describe.each(Object.entries(SAMPLES))('%s', (_, samples) => {
  test('damaged input gives no crash, no position outside the file, and the same by both parsers', async () => {
    const isRead = fc.property(damaged(samples), async ({ sample, text }) => {
      await sample.read(text);
      sample.compareParsers?.(text);
    });
    await fc.assert(isRead, { numRuns: 300 });
  });

  test('nor does repeated input', async () => {
    const isRead = fc.property(fc.constantFrom(...samples), async (sample) => {
      for (const shape of Object.values(shapesOf(sample.text))) await sample.read(shape(2000));
    });
    await fc.assert(isRead, { numRuns: Math.min(samples.length, 20) });
  });
});

test('a Ruby block that is never closed ends after it starts', async () => {
  const sample = SAMPLES.changes.find(({ name }) => name === 'change to add_spec.rb');
  await sample.read(
    'it "sums" do\n  expect(add(1)\n  end\n  def test_sum\n<a> assert add(1)\n  expect(add(2)\n',
  );
});
