import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { frontMatterOf } from '../../harness/src/markdown/front-matter.ts';
import { plainPairs } from '../../harness/src/markdown/plain-yaml.ts';
import { projectOf } from './in-memory.ts';

const read = (yaml) => frontMatterOf(projectOf({ 'a.md': `---\n${yaml}\n---\n` }).document('a.md'));

test('what is read without the YAML parser is what the parser would read', async () => {
  const piece = fc.constantFrom(
    'word',
    'é',
    ' ',
    ':',
    '#',
    '"',
    "'",
    '\\',
    'true',
    'Null',
    '1',
    'e',
    '.',
    '/',
    '[',
    ']',
    ',',
    '-',
    '\t',
    '&',
    '*',
    '\u00A0',
  );
  const line = fc
    .tuple(
      fc.constantFrom('name', 'null', 'a-b', 'group:\n  inner', '  inner', '   deeper'),
      fc.array(piece, { maxLength: 5 }),
    )
    .map(([key, pieces]) => `${key}: ${pieces.join('')}`);
  await fc.assert(
    fc.property(fc.array(line, { minLength: 1, maxLength: 2 }), (lines) => {
      const { data, error, strictError } = read(lines.join('\n'));
      fc.pre(!error && !strictError);
      expect(data).toEqual(parse(`${lines.join('\n')}\n`, { uniqueKeys: false, logLevel: 'error' }));
    }),
    { numRuns: 1500 },
  );
});

test('so are lists and blocks of text', async () => {
  const head = fc.constantFrom('a:', 'a: >', 'a: >-', 'a: |', 'a: |-', 'a: |+', 'a: > # note', 'a: word');
  const below = fc.constantFrom(
    '  - Read',
    '  - a: b',
    '  - "x"',
    '  - 1',
    '  words: and #more ',
    '  b: c',
    '   deeper',
    '  \ttab',
    '  ',
    '',
  );
  const entry = fc.tuple(head, fc.array(below, { maxLength: 3 })).map((parts) => parts.flat().join('\n'));
  await fc.assert(
    fc.property(fc.array(entry, { minLength: 1, maxLength: 2 }), (entries) => {
      const yaml = `${entries.join('\n')}\n`;
      const plain = plainPairs(yaml);
      fc.pre(plain !== undefined);
      expect(plain).toEqual(parse(yaml, { uniqueKeys: false }));
    }),
    { numRuns: 1000 },
  );
  expect(plainPairs('a: >\r\n  one\r\n  two\r\nb:\r\n  - Read\r\n')).toEqual({ a: 'one two\n', b: ['Read'] });
});

test('so are lists in brackets, versions, and values that start with a bracket or another script', async () => {
  const piece = fc.constantFrom(
    'a',
    '1',
    '.',
    ', ',
    ',',
    ' ',
    '"',
    "'",
    ':',
    '#',
    '<',
    '규',
    '*',
    '[',
    '?',
    '-',
  );
  const text = fc.array(piece, { minLength: 1, maxLength: 5 }).map((pieces) => pieces.join(''));
  await fc.assert(
    fc.property(text, fc.boolean(), (value, isList) => {
      const yaml = isList ? `key: [${value}]\n` : `key: ${value}\n`;
      const plain = plainPairs(yaml);
      fc.pre(plain !== undefined);
      expect(plain).toEqual(parse(yaml));
    }),
    { numRuns: 1000 },
  );
  expect(plainPairs('tools: [Read, "*.ts"]\nversion: 1.0.0\nhint: <name>\n')).toEqual({
    tools: ['Read', '*.ts'],
    version: '1.0.0',
    hint: '<name>',
  });
});

test('a list item that was left empty is null', () => {
  expect(read('tools:\n  - Read\n  - ').data).toEqual({ tools: ['Read', null] });
});

test('values that clients load and strict YAML rejects are read', () => {
  expect(read('description: Use when: shipping\nargument-hint: [a] [b]\nglobs: *.ts')).toMatchObject({
    data: { description: 'Use when: shipping', 'argument-hint': '[a] [b]', globs: '*.ts' },
    strictError: expect.anything(),
  });
});

test('an unclosed list, and an alias bomb, are errors', () => {
  const bomb = Array.from(
    { length: 12 },
    (_, n) => `k${n + 1}: &k${n + 1}\n${`  - *k${n}\n`.repeat(9)}`,
  ).join('');
  expect(read('tools: [a, b').error).toBeDefined();
  expect(read(`k0: &k0 x\n${bomb}`).error.message).toMatch(/alias/i);
});
