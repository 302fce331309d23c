import type { Claim } from '@tackroom/schemas/claim';
import type { Evidence } from '@tackroom/schemas/evidence';
import { hasPlaceholder, isBlank, isNone, isUnwritten } from '../fields/values.ts';
import { oncePer } from '@tackroom/repo/memo';
import { commandAndOutput } from '../packets/answers.ts';
import { readsAsCommand } from '../shell/runners.ts';
import { failureIn } from '../prose/failure.ts';
import { codeSpansIn, plainText } from '../markdown/inline.ts';
import { MODAL, NOT } from '../specs/check-words.ts';
import { isOnlyACount } from './scenarios.ts';

const PASSING =
  /\b(?:pass(?:e[sd]|ing)?|ok|green|clean|succe\w+|exit(?:s|ed)?(?: code| with)? 0|no (?:errors|issues|findings|failures))\b|[✅✓✔]|\b(\d+)\/\1\b/iu;
/** "Should pass" and "not green" show no run. */
const NOT_A_RESULT = new RegExp(String.raw`\b(?:${NOT}|${MODAL}) \w+`, 'gi');
const SHOWS_OUTPUT = /^\W{0,3}(?:(?:print|return|output|give|show)(?:s|ed)?|gave):? `/;

/** Whether some markdown holds a command together with its passing output. */
export function showsPassingRun(markdown: string, runners: readonly string[]): boolean {
  if (failureIn(markdown)) return false;
  const command = codeSpansIn(markdown).find(({ value }) => readsAsCommand(value, runners) === 'command');
  const rest = command ? markdown.slice(0, command.start) + markdown.slice(command.end) : '';
  if (PASSING.test(rest.replace(NOT_A_RESULT, ''))) return true;
  if (command && SHOWS_OUTPUT.test(markdown.slice(command.end))) return true;
  const run = /→|-->?|=>| [—–] /.test(markdown) ? commandAndOutput(markdown, runners) : {};
  return (
    run.command !== undefined &&
    run.output !== undefined &&
    /[`\d]|\b(?:pass|ok\b)/i.test(run.output) &&
    !hasPlaceholder(run.output)
  );
}

/** The lines of a fence as a command and its output. */
export const asRun = (lines: readonly string[]) => lines.map((line) => `\`${line}\``).join(' → ');

const isFilled = (text: string | undefined): text is string =>
  text !== undefined && !isUnwritten(text) && !isNone(text);

const nameIn = (text: string) =>
  (
    plainText(text)
      .toLowerCase()
      .split(/[,:;(—–]| - /)[0] ?? ''
  )
    .replace(/^@|\.$/g, '')
    .trim();

function hasRun({ checks, fields }: Evidence, runners: readonly string[]): boolean {
  const ran = (fields['Compiled & ran']?.text ?? '').replace(
    /(?<!`)`{3,}\w*\s([^`]*)`{3,}/g,
    (_, code: string) => asRun(code.trim().split(/(?<!\s)\s*\n\s*/)),
  );
  return (
    checks.some(({ status, output }) => status === 'pass' && isFilled(output) && !failureIn(output)) ||
    showsPassingRun(ran, runners) ||
    ran.split('\n').some((line) => showsPassingRun(line, runners))
  );
}

function lacksCritic({ fields }: Evidence): boolean {
  const critic = fields.Critic?.text;
  if (!isFilled(critic)) return true;
  const name = nameIn(critic);
  return (
    /^(?:self|me|myself|(?:the |same as )?author)\b/.test(name) || name === nameIn(fields.Author?.text ?? '')
  );
}

export const PASSING_RUN = 'a command with its passing output';

/** A report may make thousands of claims on the same evidence. */
const judgedIn = oncePer<Evidence, Map<string, string[]>>(() => new Map());

/** What a claim needs and the evidence lacks. `isShown` is whether its own sentence, item or row shows a passing run. */
export const missingFor: typeof lacksFor = (word, evidence, isShown, runners) => {
  const known = evidence ? judgedIn(evidence) : new Map<string, string[]>();
  const key = `${word} ${isShown}`;
  if (!known.has(key)) known.set(key, lacksFor(word, evidence, isShown, runners));
  return known.get(key)!;
};

function lacksFor(
  word: Claim['word'],
  evidence: Evidence | undefined,
  isShown: boolean,
  runners: readonly string[],
): string[] {
  if (word === 'independent')
    return !evidence || lacksCritic(evidence) ? ['a Critic who is not the Author'] : [];
  const isPacket = evidence?.form === 'packet';
  const missing: string[] = [];
  if (!isShown && !(evidence && hasRun(evidence, runners)))
    missing.push(evidence ? `${PASSING_RUN} under ${isPacket ? 'Checks' : 'Compiled & ran'}` : PASSING_RUN);
  if (word === 'verified') return missing;

  const scenarios = evidence?.fields['Scenarios tested']?.text;
  const hasNames =
    (isFilled(scenarios) && !isOnlyACount(scenarios)) ||
    evidence?.checks.some(({ status }) => status === 'pass');
  if (!hasNames)
    missing.push(isPacket ? 'named checks under Checks' : 'named scenarios under Scenarios tested');
  if (word === 'proven') return missing;

  const open = evidence?.checks.find(({ status }) => status !== 'pass');
  if (open) missing.push(`no failed or waived check (${open.id ?? 'one'} is marked ${open.status})`);
  const gapLabel = isPacket ? 'NOT verified' : 'Not tested';
  const stated = evidence?.fields[gapLabel]?.text;
  if (stated === undefined || isBlank(stated) || evidence?.gaps.some(({ closed }) => closed === undefined))
    missing.push(`"none" under ${gapLabel}`);
  return missing;
}
