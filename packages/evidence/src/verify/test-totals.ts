import type { Totals } from '@tackroom/schemas/receipt';

const NONE: Totals = { passed: 0, failed: 0, skipped: 0 };

const WORDS: Record<keyof Totals, string> = {
  passed: 'pass(?:ed|ing)?|flaky|xpassed|expected fail',
  failed: 'fail(?:ed|ing|ures?)?|errors?|cancelled',
  skipped: 'skip(?:ped|s)?|pending|ignored|todo|xfailed',
};

/** Adds up "3 passed, 1 failed", or with `wordFirst`, "Passed: 3, Failed: 1". */
function tally(text: string, wordFirst = false): Totals {
  function sum(words: string): number {
    const pattern = wordFirst
      ? String.raw`\b(?:${words})[:= ] *(\d+)`
      : String.raw`\b(\d+) (?:tests? )?(?:${words})\b`;
    return [...text.matchAll(new RegExp(pattern, 'gi'))].reduce(
      (total, [, count]) => total + Number(count),
      0,
    );
  }
  return { passed: sum(WORDS.passed), failed: sum(WORDS.failed), skipped: sum(WORDS.skipped) };
}

/** For a runner that gives the number run, and leaves the passes to be worked out. */
function outOf(run: string | undefined, { failed, skipped }: Totals): Totals {
  return { passed: Math.max(0, Number(run) - failed - skipped), failed, skipped };
}

interface Runner {
  closing: RegExp;
  read(match: RegExpExecArray): Totals;
  /** It also prints running totals, which the last one includes. */
  lastOnly?: true;
}

const counts = ([text]: RegExpExecArray) => tally(text);
const labelled = ([text]: RegExpExecArray) => tally(text, true);

const RUNNERS: Record<string, Runner> = {
  'node --test, tape': { closing: /^[#ℹ] tests +\d+(?:\n[#ℹ] [a-z]+ +\d+$)+/gm, read: labelled },
  'Vitest, Jest, Pest': {
    closing: /^(?:\S+:)? *Tests:? +(?:\d+ (?:passed|failed|skipped|todo|total)|no tests).*/gm,
    read: counts,
  },
  Mocha: { closing: /^ *\d+ passing \(.*(?:\n *\d+ (?:pending|failing)$)*/gm, read: counts },
  'Playwright, Bun, AVA': {
    closing:
      /^ {1,2}\d+ (?:tests? )?(?:pass|fail|passed|failed|skip|skipped|flaky)(?: \([\d.]+m?[smh]\))?$/gm,
    read: counts,
  },
  pytest: {
    closing:
      /^(?:=+ )?(?:no tests ran|\d+ (?:passed|failed|skipped|deselected|errors?|xfailed|xpassed|warnings?)(?:, \d+ [a-z ]+?){0,9}) in [\d.]+s/gm,
    read: counts,
  },
  unittest: {
    closing: /^Ran (\d+) tests? in \S+\n+(.*)/gm,
    read: ([, run, verdict = '']) => outOf(run, tally(verdict.replace(/expected failures/, 'skipped'), true)),
  },
  'cargo test, Deno': { closing: /^(?:test result: \w+\.|(?:ok|FAILED) \|) \d+ passed.*/gm, read: counts },
  'cargo nextest': { closing: /^ *Summary \[[^\]\n]*\] \d+ tests? run: .*/gm, read: counts },
  'go test -v': {
    closing: /^--- (PASS|FAIL|SKIP): /gm,
    read: ([, word]) => tally(`1 ${word}`),
  },
  'RSpec, Minitest, ExUnit, Bats': {
    closing: /^(\d+) (?:examples?|runs?|tests?), (?:\d+ assertions?, )?\d+ failures?.*/gm,
    read: ([text, run]) => outOf(run, tally(text)),
  },
  Maven: {
    closing: /^(?:\[\w+\] )?Tests run: (\d+), Failures: \d+, Errors: \d+, Skipped: \d+$/gm,
    read: ([text, run]) => outOf(run, tally(text, true)),
  },
  XCTest: {
    closing: /^[\t ]*Executed (\d+) tests?, with .*/gm,
    read: ([text, run]) => outOf(run, tally(text)),
    lastOnly: true,
  },
  'Swift Testing, PHPUnit': {
    closing: /^(?:\S{1,2} +Test run with (?=.* passed)|OK \()(\d+) tests?\b/gm,
    read: ([, run]) => outOf(run, NONE),
  },
  'dotnet test': { closing: /^(?:Passed|Failed|Skipped)! +- Failed: .*/gm, read: labelled },
};

const FOUND_NO_TESTS =
  /^(?:\[\w+\] )?No (?:test files found|tests? (?:were found|found|to run|executed|is available|matches))\b|^1\.\.0\b|\[no (?:test files|tests to run)\]$/m;
/** A pass from a runner that gives no count: a Go package, or a TAP point. */
const UNCOUNTED_PASS = /^ok\s(?!.*\[no tests to run\]$)/m;

/** What the test runners in some plain output say that they ran. Nothing, when no known runner spoke. */
export function testTotalsIn(output: string): Totals | undefined {
  const found = Object.values(RUNNERS).flatMap(({ closing, read, lastOnly }) =>
    [...output.matchAll(closing)].slice(lastOnly ? -1 : 0).map(read),
  );
  if (found.length === 0)
    return FOUND_NO_TESTS.test(output) && !UNCOUNTED_PASS.test(output) ? NONE : undefined;
  return found.reduce((a, b) => ({
    passed: a.passed + b.passed,
    failed: a.failed + b.failed,
    skipped: a.skipped + b.skipped,
  }));
}
