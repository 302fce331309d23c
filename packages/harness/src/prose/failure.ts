import { execLong, matchesIn } from '@tackroom/repo/text/patterns';
import { fold } from './typography.ts';

// A count that is not zero, before or after its noun: `2 failed`, `failures: 2`.
const COUNTED_FAILURE =
  /(?<![\w./-])(?<!(?:pass(?:ed|ing)?|tests?|total|run|ok)[:= ] ?(?=\d+,? \w+[:= ] ?\d))[1-9]\d* (?:(?:tests?|checks?|specs?|examples?|cases?) )?(?:fail(?:ed|ing|ures?|s)?|errors?)\b(?![:=] ?0| (?:as expected|cases?|messages?|paths?|codes?))|(?<![\w-])(?<!\b0 )(?:fail(?:ed|ing|ures?|s)?|errors)[:= ] ?[1-9]\d*\b(?! (?:pass|skip|ok))/i;
const VERDICT =
  /(?:^|[\s`(])(?:FAIL(?:ED|URE)?\b(?![:= ]+0\b)(?<!\b0 \w+)|not ok \d|Traceback \(most recent|npm (?:ERR!|error)|panic:|AssertionError\b|Segmentation fault|command not found|[✗✘❌](?! ?(?:fail\w* )?0))|^\W*(?:Type|Reference|Syntax|ModuleNotFound|Import)Error: |^\W*Error: Cannot find module|^\W*(?:(?:tests?|build) )?fail(?:ed|s)?\W*$/;
const NOTHING_RAN =
  /\bno tests? (?:files? )?(?:ran|found|were found|to run)\b|(?:^|[`(])(?:0 (?:passed|passing|tests)|ran 0 tests)\b/i;
const SHARE =
  /(?<![\w./:-])(\d+) ?(?:\/|of) ?(\d+)(?![\w./:-])(?= *(?:(?:tests?|checks?|cases?) )?(?:pass|green|ok\b|`|$))/gi;
const EXIT = /\bexit(?:s|ed)?(?: with)?(?: (?:code|status))?[:= ] ?(\d+)/i;

/** The exit status that some output states, as in `exit 2`. */
export function statedExit(output: string): number | undefined {
  const status = EXIT.exec(fold(output))?.[1];
  return status === undefined ? undefined : Number(status);
}

/** The words with which a run's output shows that it failed, if it does. */
export function failureIn(typed: string): string | undefined {
  const output = fold(typed);
  const partial = matchesIn(output, SHARE).find(([, passed, total]) => Number(passed) < Number(total));
  const sign =
    execLong(COUNTED_FAILURE, output) ??
    execLong(VERDICT, output) ??
    execLong(NOTHING_RAN, output) ??
    partial;
  return sign?.[0].replace(/^[\s`(]+|(?<![\s`])[\s`]+$/g, '');
}
