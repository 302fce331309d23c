import { expect, test } from 'vitest';
import { lessonsOf } from '../src/records/lessons.ts';
import { specOf } from '../src/records/spec.ts';
import { projectOf } from './in-memory.ts';

// A Mac types one when Option is still held after `#`, and it looks like any other space.
const documentOf = (path, text) => projectOf({ [path]: text.replaceAll(' ', '\u00A0') }).document(path);

test('a lesson is read through no-break spaces', () => {
  const text = '## L-001 · A cent was lost\n\n- **Cause:** Rounding\n\n## L-002 · Twice\n';
  expect(lessonsOf(documentOf('docs/lessons.md', text))).toMatchObject([
    { id: 'L-001', fields: { Cause: { text: 'Rounding' } } },
    { id: 'L-002' },
  ]);
});

test('so is a spec', () => {
  const text = '# Split\n\n## Outcome\n\nShares\n\n## Acceptance evidence\n\n- `./a.sh`\n- `./b.sh`\n';
  expect(specOf(documentOf('specs/a.md', text))).toMatchObject({
    fields: { Outcome: { text: 'Shares' } },
    checks: [{ command: './a.sh' }, { command: './b.sh' }],
  });
});
