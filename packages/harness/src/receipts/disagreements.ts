import type { Span } from '@tackroom/schemas/common';
import type { Answer, Evidence } from '@tackroom/schemas/evidence';
import type { CheckResult, Receipt, TestReport } from '@tackroom/schemas/receipt';
import type { Check } from '@tackroom/schemas/spec';
import { isSameCommand, pairAnswers } from '../specs/answered.ts';
import { asCode, excerpt, hideCode } from '../markdown/inline.ts';
import { maskSecrets } from '@tackroom/repo/secrets/mask';
import { unsupportedPart } from './borne-out.ts';
import { describeDelta } from './describe.ts';

/** What a run found, with or without a receipt around it. */
export type Outcome = Pick<Receipt, 'checks' | 'report' | 'requirements'>;

interface Disagreement {
  at: Span;
  message: string;
  /** `pass`: a pass that did not happen. `loss`: a failure or a lost test that goes unsaid. `detail`: anything else. */
  about: 'pass' | 'loss' | 'detail';
  /** The check's result, where it is about one. */
  result?: CheckResult | undefined;
}

/** A receipt is read without its spec, which may have changed since. */
function asCheck({ id, command: stored, text }: CheckResult): Check {
  // An older receipt may hold what is masked today.
  const command = stored && maskSecrets(stored);
  const span = { start: 0, end: 0 };
  return {
    id,
    // An older receipt may show what is masked today.
    command: command && maskSecrets(command),
    script: command && `./${command}`,
    text: text ?? command ?? '',
    span,
    exits: 0,
    prints: [],
    writes: [],
    nightly: false,
  };
}

const masked = (answer: Answer): Answer => ({
  ...answer,
  command: answer.command && maskSecrets(answer.command),
});

/** The result that each answer refers to, in the order of the answers. */
export function resultsFor(
  answers: readonly Answer[],
  results: readonly CheckResult[],
): (CheckResult | undefined)[] {
  const [asked, checks] = [answers.map(masked), results.map(asCheck)];
  const pairs = pairAnswers(asked, checks);
  return asked.map((answer) => results[checks.findIndex((check) => check === pairs.get(answer))]);
}

const quoted = (text: string) => asCode(excerpt(text, 100));

function answerFault(answer: Answer, result: CheckResult | undefined, source: string): string | undefined {
  const { status, command } = answer;
  if (!result) return status === 'pass' ? `This [pass] is not among the checks in ${source}.` : undefined;
  if (status !== 'not-run' && command && result.command && !isSameCommand(masked(answer), asCheck(result)))
    return `This names ${quoted(command)}, and ${source} ran ${quoted(result.command)}.`;
  if (result.status === 'fail' && status !== 'fail')
    return `This is not tagged [fail], and in ${source} the check ${result.reason}.`;
  if (status === 'not-run' || result.status === status) return undefined;
  return `This is tagged [${status}], and in ${source} the check ${result.status === 'pass' ? 'passed' : 'was not run'}.`;
}

function answerDisagreements(
  answer: Answer,
  result: CheckResult | undefined,
  source: string,
): Disagreement[] {
  const { status, span: at, output = '' } = answer;
  if (status === 'waived' || result?.status === 'manual') return [];
  const message = answerFault(answer, result, source);
  if (message !== undefined) return [{ at, message, about: status === 'pass' ? 'pass' : 'detail' }];
  const part = result && status !== 'not-run' ? unsupportedPart(output, result) : undefined;
  if (!result || part === undefined) return [];
  return [
    {
      at,
      result,
      about: 'detail',
      message: `This says ${quoted(part)}, and ${source} has ${quoted(result.summary)}.`,
    },
  ];
}

/** The words of an eval delta whose counts are not the report's. */
function wrongCounts(stated: string, { totals, delta }: TestReport): string[] {
  const actual: Record<string, number | undefined> = {
    before: delta?.passingBefore,
    after: totals?.passed,
    passing: totals?.passed,
    added: delta?.changes?.added.length,
    retired: delta?.changes?.retired.length,
    regressed: delta?.changes?.regressed.length,
  };
  const counts = hideCode(stated)
    .toLowerCase()
    .matchAll(/\b(\d+) (?:passing )?(before|after|passing|added|retired|regressed)\b/g);
  return [...counts].flatMap(([, count, word = '']) =>
    actual[word] !== undefined && actual[word] !== Number(count) ? word : [],
  );
}

/** With no report, the count after the work must be one runner's, or their sum, or in some check's summary. */
function unseenCount(stated: string, checks: readonly CheckResult[]): string | undefined {
  const count = /\b(\d+) (?:passing )?after\b/i.exec(hideCode(stated))?.[1];
  const passed = checks.flatMap(({ tests }) => tests?.passed ?? []);
  if (passed.length === 0 || checks.some(({ status }) => status === 'not-run')) return undefined;
  const seen = [
    passed.reduce((sum, each) => sum + each),
    ...checks.flatMap(({ summary }) => summary.match(/\d+/g) ?? []),
  ];
  return seen.map(Number).includes(Number(count)) ? undefined : count;
}

/** Where a packet disagrees with a run. `source` names the run: "the receipt", "the rerun". */
export function disagreements(packet: Evidence, { checks, report }: Outcome, source: string): Disagreement[] {
  const results = resultsFor(packet.checks, checks);
  const found = packet.checks.flatMap((answer, index) => answerDisagreements(answer, results[index], source));

  const untold = checks.find((result) => result.status === 'fail' && !results.includes(result));
  const failure = untold
    ? `${quoted(untold.command ?? untold.text ?? '')} ${untold.reason}`
    : report?.fault && `the test report ${report.fault}`;
  if (
    failure &&
    packet.gaps.length === 0 &&
    (untold || packet.checks.every(({ status }) => status === 'pass'))
  )
    found.push({
      at: packet.fields.Checks?.label ?? packet.titleSpan,
      message: `In ${source}, ${failure}, and this packet does not say so.`,
      about: 'loss',
    });

  const delta = packet.fields['Eval delta'];
  const wrong = delta && report ? wrongCounts(delta.text, report) : [];
  if (delta && report && wrong.length > 0)
    found.push({
      at: delta.span,
      message: `This eval delta differs from ${source}: ${describeDelta(report)}.`,
      about: wrong.includes('retired') || wrong.includes('regressed') ? 'loss' : 'detail',
    });
  const unseen = delta && !report && unseenCount(delta.text, checks);
  if (unseen)
    found.push({
      at: delta.span,
      message: `This eval delta has ${unseen} passing, and no check in ${source} has that count.`,
      about: 'detail',
    });
  return found;
}
