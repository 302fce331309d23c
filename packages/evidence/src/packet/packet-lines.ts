import { isError } from '@tackroom/schemas/severity';
import { posix } from 'node:path';
import type { Document } from '@tackroom/harness/project/document';
import { describeDelta } from '@tackroom/harness/receipts/describe';
import { readsAsCommand } from '@tackroom/harness/shell/runners';
import { statedExit } from '@tackroom/harness/prose/failure';
import { asCode, hideCode, oneLine } from '@tackroom/harness/markdown/inline';
import { maskSecrets } from '@tackroom/repo/secrets/mask';
import { counted } from '@tackroom/repo/text/words';
import { folderOf } from '@tackroom/repo/workspace/paths';
import type { FieldValue } from '@tackroom/schemas/common';
import type { CheckResult, Receipt } from '@tackroom/schemas/receipt';
import type { Check } from '@tackroom/schemas/spec';
import type { GateResult } from '@tackroom/gate/judge/gate';
import { requirementGaps } from '../verify/requirement-gaps.ts';
import { skippedWords } from './skipped.ts';
import type { ChangedBehaviour } from '../base-tests/problems.ts';
import type { ChangedFile } from './changes.ts';

const MOST_NAMES = 5;
const MOST_FILES = 60;

/** Text from outside goes in a code span, on one line, where it can be neither markdown nor a field. */
export function code(text: string): string {
  return asCode(maskSecrets(oneLine(text.replace(/\p{Cf}/gu, '').replace(/\p{Cc}/gu, ' '))));
}

function some(items: readonly string[], separator = ', '): string {
  const rest = items.length - MOST_NAMES;
  return items.slice(0, MOST_NAMES).join(separator) + (rest > 0 ? ` and ${rest} more` : '');
}

/** A spec's field as a packet at `path` quotes it: its items kept, and its links still leading where they did. */
export function quoteField(field: FieldValue | undefined, spec: Document, path: string): string[] {
  if (!field) return ['none'];
  const source = spec.text.slice(field.span.start, field.span.end);
  const items = /\n\s*(?:[-*+•]|\d+[.)])\s/.test(source) ? itemsIn(field.text, source) : [field.text];
  return items.map(oneLine).map((text) => {
    const prose = hideCode(text);
    return text.replace(/(?<=\]\()(?![a-z][\w+.-]*:|[/<])([^()\s#]*)/gi, (target, _, at: number) => {
      if (prose[at - 1] !== '(') return target;
      const fromRoot = target === '' ? spec.path : posix.join(folderOf(spec.path), target);
      return posix.relative(`/${folderOf(path)}`, `/${fromRoot}`).replaceAll(' ', '%20');
    });
  });
}

/** A field's text has lost its bullets, so the source says which lines only wrap. */
function itemsIn(text: string, source: string): string[] {
  const opening = new Set(
    Array.from(source.matchAll(/\n\s*(?:[-*+•]|\d+[.)])\s+(.*)/g), ([, line]) => line?.trim()),
  );
  const items: string[] = [];
  for (const line of text.split('\n')) items.push(opening.has(line) ? line : `${items.pop() ?? ''} ${line}`);
  return items;
}

const labelOf = ({ id }: { id?: string | undefined }) => (id ? `${id}: ` : '');

/** The parts of a packet's answer to a check, as markdown. */
export interface CheckWords {
  tag: string;
  id: string | undefined;
  what: string;
  output?: string;
}

export function checkWords(check: Check, result: CheckResult, runners: readonly string[]): CheckWords {
  const { id, status, exitCode, summary } = result;
  const tag = status === 'pass' || status === 'fail' ? status : 'not run';
  if (check.command === undefined) return { tag, id, what: check.text };
  const prompt = readsAsCommand(check.command, runners) ? '' : '$ ';
  const what = asCode(prompt + oneLine(check.command));
  if (tag === 'not run') return { tag, id, what: `${what} (nightly)` };
  // An unclear check fails without being run.
  if (summary === '') return { tag, id, what };
  // A line that speaks of some other exit status would read as this command's.
  const misleads = (statedExit(summary) ?? exitCode) !== exitCode;
  return { tag, id, what, output: code(misleads ? `exit ${exitCode}` : summary) };
}

export const answerText = (words: Omit<CheckWords, 'tag'>) =>
  `${labelOf(words)}${words.what}${words.output ? ` → ${words.output}` : ''}`;

export const checkLine = (words: CheckWords) => `[${words.tag}] ${answerText(words)}`;

/** What a receipt leaves unverified, by something that stays the same from run to run. */
export function gapLines(receipt: Receipt): Map<string, string> {
  const { checks, report } = receipt;
  const gaps = new Map<string, string>();
  for (const result of checks.filter((each) => each.status !== 'pass' || skippedWords(each))) {
    const { id, command, text = '', status, reason } = result;
    const what = command === undefined ? text : code(command);
    const why = {
      fail: `${command === undefined ? '; it' : ''} ${reason}`,
      'not-run': ' is nightly, and was not run',
      manual: '',
      pass: ` ${skippedWords(result)}`,
    }[status];
    // Checks with no ID may share a command.
    const earlier = id === undefined && command !== undefined ? gaps.get(what) : undefined;
    gaps.set(id ?? what, earlier ? `${earlier}; it also${why}` : labelOf(result) + what + why);
  }
  for (const line of requirementGaps(receipt)) gaps.set(line, line);
  if (report?.fault) {
    const names = report.cases?.failed.length ? `: ${some(report.cases.failed.map(code))}` : '';
    gaps.set(
      'The test report',
      `The test report ${code(report.path)} ${report.totals ? report.fault : code(report.fault)}${names}`,
    );
  }
  return gaps;
}

export const NO_DELTA = 'none (the checks wrote no test report)';

export function deltaLine({ report }: Receipt): string {
  if (!report) return NO_DELTA;
  const named = (['retired', 'regressed'] as const).flatMap((kind) => {
    const names = report.delta?.changes?.[kind] ?? [];
    return names.length > 0 ? `${kind}: ${some(names.map(code))}` : [];
  });
  return describeDelta(report) + (named.length > 0 ? ` (${named.join('; ')})` : '');
}

export function gateLine(
  { findings, waivers }: GateResult,
  base: string | undefined,
  ranTests = false,
): string {
  const errors = findings.filter(isError);
  const warnings = findings.filter(({ severity }) => severity !== 'error');
  const counts = [
    errors.length > 0 && counted(errors.length, 'error'),
    warnings.length > 0 && counted(warnings.length, 'warning'),
  ];
  const where = [...new Set([...errors, ...warnings].map(({ rule, path }) => `${rule} in ${code(path)}`))];
  const waived = waivers.map(
    ({ rule, target, reason, waivedBy }) =>
      `; ${waivedBy} waived ${rule} in ${code(target)}: ${oneLine(reason)}`,
  );
  const command = code(
    `tackroom gate${ranTests ? ' --run' : ''}${base === undefined ? '' : ` --base ${base}`}`,
  );
  const verdict = code(counts.filter(Boolean).join(', ') || 'no findings');
  return `${command} → ${verdict}${where.length > 0 ? ` (${some(where)})` : ''}${waived.join('')}`;
}

/** Matches what `changedLines` writes, and so tells it from a person's words. */
export const CHANGED_BY_MACHINE =
  /^(?:`.*`: (?:added|modified|deleted)(?: \(\+\d+ -\d+\))?|and \d+ more files?)$/;

export function changedLines(files: readonly ChangedFile[]): string[] {
  const lines = files
    .slice(0, MOST_FILES)
    .map(
      ({ path, how, lines: counts }) =>
        `${code(path)}: ${how}${counts ? ` (+${counts[0]} -${counts[1]})` : ''}`,
    );
  return files.length > MOST_FILES
    ? [...lines, `and ${counted(files.length - MOST_FILES, 'more file')}`]
    : lines;
}

const BEHAVIOUR_WORDS = { expectation: 'expects something else now', removed: 'can no longer start' };
const MOST_BEHAVIOURS = 20;

/** A line that `behaviourLines` wrote, with no word added. */
export const BEHAVIOUR_BY_MACHINE = new RegExp(
  `^(?:\`.+\` in \`.+\` (?:${Object.values(BEHAVIOUR_WORDS).join('|')})(?:; as it was: \`+[^\`]+\`+)?|\\d+ more, which \`tackroom gate --run\` lists)$`,
);

export function behaviourLines(changes: readonly ChangedBehaviour[]): string[] {
  const rest = changes.length - MOST_BEHAVIOURS;
  const lines = changes
    .slice(0, MOST_BEHAVIOURS)
    .map(
      ({ path, test, why, proof }) =>
        `${code(test)} in ${code(path)} ${BEHAVIOUR_WORDS[why]}${proof && `; as it was: ${code(proof.replaceAll('`', "'"))}`}`,
    );
  return rest > 0 ? [...lines, `${rest} more, which \`tackroom gate --run\` lists`] : lines;
}
