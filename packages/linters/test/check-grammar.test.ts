import { describe, expect, test } from 'vitest';
import { describeExpectations } from '../../harness/src/specs/check-wording.ts';
import { specOf } from '../../harness/src/specs/spec.ts';
import { sampleSpec } from '../src/rules/samples.ts';
import { findingsIn, projectOf } from './in-memory.ts';

const SPEC = 'docs/specs/a.md';
const specIn = (text) => specOf(projectOf({ [SPEC]: text }).document(SPEC));
const shown = (check) =>
  check.unclear === undefined
    ? `${check.command}: ${describeExpectations(check).join(', ')}`
    : `unclear: ${check.unclear}`;
const read = (markdown) => specIn(sampleSpec(markdown)).checks.map(shown);
const CLI = '`node cli.js`';
const each = (lines: string) => lines.trim().split(/\n\s*/);

describe('what follows a command', () => {
  const MEANINGS = {
    'exits 0, prints `42`': `
      prints \`42\`
      outputs \`42\`
      should print \`42\`
      **must** output "42".
      → \`42\`
      -> 42
      => “42”
      prints 42
      prints '42'
      : \`42\`
      — expected: \`42\`
      (expect 42)
      shows the number \`42\`
      returns \`42\`
      is \`42\`
      = \`42\`
      passes and its output contains \`42\`
      succeeds; the result should be 42
      exits 0 with output \`42\`
      prints \`42\` for six times seven (see L-001)
      is expected to display \`42\`
      gives \`42\`, because the sum is fixed
      and check that it says \`42\`
      — \`42\`
      when run again shows \`42\`
      on bad input says \`42\`
      produces \`42\``,
    'exits non-zero': `
      fails
      should fail
      exits non-zero
      exits with a nonzero status
      returns a non-zero exit code
      does not exit 0
      must not succeed
      is rejected
      → fails
      with no arguments fails
      on bad input should fail
      on bad input crashes
      : exit code is not 0`,
    'exits 2': `
      exits 2
      exits with code \`2\`
      exit status: 2
      fails with exit code 2
      fails (exit 2)
      returns exit code 2
      → \`exit 2\`
      exits 2 when the input is bad
      ; the exit code should be 2`,
    'exits non-zero, prints `bad input`': `
      fails with \`bad input\`
      fails with the message "bad input"
      fails and prints \`bad input\``,
    'exits 2, prints `usage`': 'exits 2 with `usage`',
    'exits 0, does not print `41`': `
      does not print \`41\`
      doesn’t output 41
      never prints \`41\`
      must not show "41"
      no longer prints \`41\`
      passes without printing \`41\`
      : output does not contain \`41\``,
    'exits 0, prints `42`, does not print `41`': 'prints `42` but not `41`',
    'exits 0, does not print `a`, does not print `b`': 'does not print `a` or `b`',
    'exits 0, writes `out.txt`': `
      creates \`out.txt\`
      should write the file \`out.txt\`
      generates \`out.txt\`
      produces "out.txt"`,
    'exits 0, prints nothing': 'prints nothing\n passes with no output\n is silent',
    'exits 0, prints only `42`': 'prints exactly `42`\n outputs only 42',
    'exits 0, prints the line `42`': '; the output is `42`',
    'exits 0, prints `usage` on stderr':
      'prints `usage` on stderr\n writes `usage` to standard error\n : stderr contains `usage`',
    'exits 0, reports no warning': 'passes with no warnings',
    'exits 0, passes at least 14 tests': 'passes all 14 cases\n → 14/14 passed\n passes (14 tests)',
    'exits 0, prints `42`, within 2s': 'should print 42 in under 2 seconds\n prints 42 within 2s',
    'exits 0, within 2s': 'finishes in under 2 seconds\n passes within 2s',
    'exits 0': `
      passes
      is green.
      runs cleanly
      does not crash
      ✅
      continues to pass (no network needed)
      passes, which shows that the loader works
      passes on Node 20 and on Node 24
      passes (covers the empty case)
      on a tree with no errors passes
      after dependency updates
      succeeds on Node 20, 22 and 24
      passes for a cart of 3 items (step 2 of 3)
      is green, with the HTTP 429 retry covered by a fake clock
      passes, so the totals add up
      passes — the rounding is unchanged
      passes, and fails if a share is lost
      passes (fails on main)
      passes (see \`src/sum.js\` and L-003)
      passes (unlike \`npm run e2e\`, which is slow)
      passes. Note: prints \`41\` today, and \`make all\` is not needed
      covers the rounding of shares`,
  };
  test.each(Object.entries(MEANINGS))('%s', (meaning, wordings) => {
    const readings = each(wordings).map((words) => [words, ...read(`- ${CLI} ${words}`)]);
    expect(readings).toEqual(each(wordings).map((words) => [words, `node cli.js: ${meaning}`]));
  });

  test('is unclear when it looks like an expectation or a command, and was not understood', () => {
    const wordings = each(`
      prints the usage text
      prints 3 lines
      prints \`a\` or \`b\`
      prints \`a\` twice
      prints \`a\` before \`b\`
      spits out \`42\`
      ergibt \`42\`
      comes to 42
      passes for a total of 42
      passes, for a total of forty-two
      succeeds, bringing the balance to $42
      passes, totalling 42 rows
      passes (a sum of 42)
      passes for 42 in total
      succeeds, making 42
      42
      returns 0
      matches \`^4\\d$\`
      → the right total
      should be sorted
      passes and leaves no temporary file
      passes and sorts the rows
      passes and the total is \`42\`
      passes (total: \`42\`)
      passes; the last line is \`done\`
      passes and \`out.txt\` exists
      passes with \`CI=1\`
      passes in \`web/\`
      passes with coverage above 90%
      passes and exits 2
      fails when the input is bad
      does not exit 2
      does not create \`out.txt\`
      creates \`out.txt\` containing \`42\`
      writes \`42\` to \`out.txt\`
      or \`make b\` passes
      passes after \`make setup\`
      passes (\`make deploy\`)
      and \`frobnicate --all\` both pass
      passes and \`frobnicate --all\` passes
      exits 2 with a helpful message
      with no arguments prints usage
      shows that the answer is \`42\`
      passes and out.txt exists
      passes (also \`./b.sh\`)
      and npm run lint pass
      on bad input deletes \`out.txt\`
      ; nothing is written`);
    expect(wordings.filter((words) => !read(`- ${CLI} ${words}`)[0].startsWith('unclear'))).toEqual([]);
  });

  test('says what it did not understand, as an error', () => {
    expect(
      findingsIn({ [SPEC]: sampleSpec(`- ${CLI} spits out \`42\``), 'cli.js': '' }, 'spec-runnable'),
    ).toMatchObject([{ severity: 'error', message: expect.stringContaining('"spits out `42`"') }]);
  });
});

test('words about what tests cover are commentary, and words about their run are not', () => {
  const commentary = each(`
    \`npm test\` passes: the parser rejects bad input and returns \`null\`
    \`npm test\` passes, including the new \`splits evenly\` case
    \`npm test\` passes with the new cases in \`test/a.test.js\`
    \`npm test\` passes, covering that the CLI exits 2 on bad input
    \`npm test\` passes: the output of the parser is sorted
    \`npm test\` passes with no failures
    \`npm test\` fails if a share is lost
    \`npm test\` → all tests pass
    Bad input exits 2 and the total is \`42\`: \`npm test\`
    The \`vitest\` suite passes: \`npm test\`
    \`sum([])\` returns \`0\` (\`npm test\`)`);
  expect(commentary.map((words) => [words, ...read(`- ${words}`)])).toEqual(
    commentary.map((words) => [words, 'npm test: exits 0']),
  );
  const unclear = each(`
    \`npm test\` passes and coverage is above 90%
    \`npm test\` passes with no skipped tests
    \`npm test\` passes and leaves the tree clean
    \`frobnicate --all\` and \`npm test\` pass
    The total is \`42\` when you run \`node cli.js\`
    The exit code of \`node cli.js\` is 2
    In \`web/\`, \`npm test\` passes
    Do not run \`make deploy\``);
  expect(unclear.filter((words) => !read(`- ${words}`)[0].startsWith('unclear'))).toEqual([]);
});

const FENCE = '```';
const PRINTS = 'node cli.js: exits 0, prints `42`';
const LINE = 'node cli.js: exits 0, prints the line `42`';

test.each([
  ['- `make a` and `make b` both pass', ['make a: exits 0', 'make b: exits 0']],
  [
    '- `make a`, `pytest` and `./b.sh` fail',
    ['make a', 'pytest', './b.sh'].map((c) => `${c}: exits non-zero`),
  ],
  ['- `make a` passes, as does `make b`', ['make a: exits 0', 'make b: exits 0']],
  ['- `make a` prints `x` and `make b` exits 2', ['make a: exits 0, prints `x`', 'make b: exits 2']],
  [`- Run \`make a\`, then ${CLI} prints \`42\``, ['make a: exits 0', PRINTS]],
  ['- `cd web`, then `npm test` passes', ['cd web && npm test: exits 0']],
  ['- `grep -r TODO src` finds nothing', ['grep -r TODO src: exits 1, prints nothing']],
  [`- The output of ${CLI} is \`42\``, [PRINTS]],
  [`- Prints \`42\`: ${CLI}`, [PRINTS]],
  [`- ${CLI}\n  - Expected: \`42\``, [PRINTS]],
  [`- Run: ${CLI}\n- Expected: \`42\``, [PRINTS]],
  [`- ${CLI} prints:\n  - \`42\`\n  - \`make all\``, [`${PRINTS}, prints \`make all\``]],
  [`- ${CLI}\n\nIt should print \`42\`.`, [PRINTS]],
  [`${CLI} passes. The result is \`42\`.`, [PRINTS]],
  ['Each of these exits 2:\n\n- `make a`\n- `make b`', ['make a: exits 2', 'make b: exits 2']],
  ['- These must fail:\n  - `make a`\n  - `make b`', ['make a: exits non-zero', 'make b: exits non-zero']],
  [`| Command | Expected |\n|---|---|\n| ${CLI} | \`42\` |\n| ${CLI} | 42 |`, [PRINTS, PRINTS]],
  [`| ID | Output | Run | Notes |\n|-|-|-|-|\n| AC-1 | 42 | ${CLI} | was \`41\` |`, [PRINTS]],
  [`| Run | Exit code | Expected |\n|-|-|-|\n| ${CLI} | 2 | — |`, ['node cli.js: exits 2']],
  [`| Run | Expected |\n|-|-|\n| ${CLI} | the total |`, ['unclear: expected: the total']],
  [`| Run | Ergebnis |\n|-|-|\n| ${CLI} | \`42\` |`, ['unclear: `42`']],
  [`${FENCE}console\n# the answer\n$ node cli.js\n42\n${FENCE}`, [LINE]],
  [`${FENCE}sh\nnode cli.js\n# Output:\n# 42\n${FENCE}`, [LINE]],
  [`${FENCE}sh\nmake a\nmake b # should fail\n${FENCE}`, ['unclear: should fail']],
  [`- ${CLI}\n\nThe total is \`42\`.`, ['unclear: The total is `42`']],
  ['- `make a`\n\nAlso `frob --all` passes.', ['make a: exits 0', 'undefined: exits 0']],
  [`- \`make a\`\n\n${FENCE}powershell\nmake b\n${FENCE}`, ['make a: exits 0', 'undefined: exits 0']],
  [`${FENCE}sh\nnode cli.js # => 42\n${FENCE}`, [PRINTS]],
  ['- `node cli.js # => 42`', ['unclear: # => 42']],
  ['- `node cli.js "# 42" # the sum`', ['node cli.js "# 42" # the sum: exits 0']],
  [`${FENCE}sh\nnode cli.js\n${FENCE}\n\nExpected output:\n\n${FENCE}\n42\n${FENCE}`, [LINE]],
  [`${FENCE}sh\nnode cli.js\n${FENCE}\n\nThis prints \`42\`.`, [PRINTS]],
  [`- ${CLI} prints:\n\n  ${FENCE}\n  42\n  ${FENCE}`, [LINE]],
  [`- \`make a\` passes\n\n  ${FENCE}sh\n  make b\n  ${FENCE}`, ['make a: exits 0', 'make b: exits 0']],
])('%j', (markdown, readings) => expect(read(markdown)).toEqual(readings));

describe('no check vanishes', () => {
  const HEAD = '# A\n\n- **Outcome:** It adds.\n- **Non-goals:** None.\n';
  const commands = (text) => specIn(HEAD + text).checks.map(({ command }) => command);

  test.each([
    '\n## Acceptance evidence\n\n- `make a`\n\n---\n\n- `make b`\n\n---\n\n## Notes\n\n- `make c` passes',
    '\n## Acceptance evidence\n\n`make a` passes\n---\n`make b` passes\n',
    `\n## Acceptance evidence\n\n- \`make a\`\n\n***\n\n${FENCE}sh\nmake b\n${FENCE}\n`,
    '\n## Acceptance evidence\n\n- Scope: `make a` passes\n- `make b`\n',
    '\n## Acceptance evidence\n\n- `make a`\n- **Report:** `make b` writes `r.xml`\n',
    '\n## Acceptance evidence\n\n- `make a`\n- Status: approved\n- `make b`\n',
    '\n## Acceptance evidence\n\n- `make a`\n\n### Report\n\n- `make b` passes\n',
    '\n## Acceptance evidence\n\n- Critic: `make a` passes\n- Creates: `make b` writes `x`\n',
    '\n## Acceptance evidence\n\n### AC-1: `make a` passes\n\n### AC-2: `make b` passes\n',
    '- **Acceptance evidence:**\n  - Scope: `make a` passes\n  - `make b`\n- **Scope:** `scripts/c.sh`\n',
    '- **Acceptance evidence:** `make a` passes\n- `make b` passes\n- **Rollback:** `git revert HEAD`\n',
    '\nAcceptance evidence:\n\n`make a` passes\n\n`make b` passes\n\nRun `make c` to deploy.\n',
    '- **Status:** approved\n\n## Acceptance criteria\n\n- `make a`\n- `make b`\n',
    '\n## Acceptance evidence\n\n- `make a`\n- `make b`\n\n**Critic:** I saw that `make c` passes\n',
  ])('%j', (text) => expect(commands(text)).toEqual(['make a', 'make b']));

  test('a check is not also a field, and prose criteria are no contract', () => {
    expect(specIn(`${HEAD}\n## Acceptance evidence\n\n- Scope: \`make a\` passes\n`).scope).toEqual([]);
    expect(specIn('# A\n\n## Acceptance criteria\n\n- It is fast\n- `make a` passes\n').format).toBe('other');
  });
});
