import type { CheckResult } from '@tackroom/schemas/receipt';

/** A check's result, with more of its output than a receipt keeps. */
export interface Trial {
  result: CheckResult;
  lines: readonly string[];
}

const DID_NOT_LOAD =
  /Cannot find (?:module|package)|ERR_MODULE_NOT_FOUND|Module not found|does not provide an export named|Failed to (?:load url|resolve import)|Could not resolve|Missing script|ModuleNotFoundError|No module named|ImportError|ERROR collecting|can't open file|LoadError|No rule to make target|command not found|\[(?:build|setup) failed\]|Could not find or load main class|Test suite failed to run|Failed Suites|error occurred (?:while loading|outside of examples)|^\s*(?:E\s+|#\s+)?(?:Syntax|Indentation)Error(?!.*JSON)/;
/** For a check that only compiles, these are its verdict. For one that runs something, that never began. */
const DID_NOT_COMPILE =
  /could not compile|COMPILATION ERROR|Compilation (?:failed|error)|error TS\d+|error: (?:cannot find|emit-module|fatalError)|Transform failed|^\S+\.go:\d+:\d+: /;
const RUNS_SOMETHING = /\b(?:test|run|verify|spec)\b|&&/;

/** The line that shows that a failed check never got as far as the code's behaviour. */
export function whyNotStarted(green: Trial, { result, lines }: Trial): string | undefined {
  const { exitCode, reason = '', command = '' } = result;
  if (exitCode === 126 || exitCode === 127 || reason.startsWith('ran no test')) return reason;
  const usual = new Set(green.lines);
  const mayNotCompile = green.result.tests !== undefined || RUNS_SOMETHING.test(command);
  return lines
    .find(
      (line) =>
        !usual.has(line) && (DID_NOT_LOAD.test(line) || (mayNotCompile && DID_NOT_COMPILE.test(line))),
    )
    ?.trim();
}

const FAILURE =
  /^\s*(?:[✖✗✘×✕●] |not ok |--- FAIL: |\(fail\) |FAIL(?:ED)?[: ]|ERROR: |\[ERROR\] |\d+\) |rspec \S+ # |\S+#test_)|\sFAILED\b|^Test Case .* failed/;
const MAX_FAILURES = 2000;

/** The lines in which test runners name a test that failed. */
export const failureLines = ({ lines }: Trial) =>
  [...new Set(lines.filter((line) => FAILURE.test(line)))].slice(0, MAX_FAILURES);
