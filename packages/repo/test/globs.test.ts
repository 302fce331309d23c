import picomatch from 'picomatch';
import { expect, test } from 'vitest';
import { globMatcher } from '../src/workspace/globs.ts';

const PATHS = ['a.ts', 'src/a.test.ts', 'src/b.tsx', 'lib/.hidden', 'src/index.js/inner', 'v2/x-y.md', 'b'];

test.each(['src', '**/*.{ts,tsx}', '**/{index,a}.*', '**/.*', 'v{1..3}/*-y.md', '@(a.ts|b)', '[ab]', '?.ts'])(
  'the quick look before %s is compiled rules out no path that it matches',
  (glob) => {
    const matches = picomatch([glob, `${glob}/**`], { dot: true });
    const expected = PATHS.filter((path) => matches(path));
    expect(expected).not.toEqual([]);
    expect(PATHS.filter(globMatcher(glob))).toEqual(expected);
    expect(PATHS.filter(globMatcher(['**', `!${glob}`]))).toEqual(PATHS.filter((path) => !matches(path)));
  },
);
