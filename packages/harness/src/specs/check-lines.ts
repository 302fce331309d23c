import { oncePer } from '@tackroom/repo/memo';
import { lastStartingBy } from '@tackroom/repo/text/positions';
import { type Vocabulary, writtenLabel } from '../fields/labels.ts';
import type { Line } from '../fields/lines.ts';
import type { Field } from '../fields/read-fields.ts';
import { slicePassage } from '../markdown/inline.ts';
import { commandIn } from './check-scan.ts';
import { CheckText } from './check-text.ts';
import { startsCheck } from './checks.ts';

const commandOn = (line: Line, runners: readonly string[]) =>
  line.type !== 'code' && line.text.includes('`') ? commandIn(new CheckText([line]), runners) : undefined;

/** A heading may be a check: by design, or because `---` stands directly below it. */
function asCheckLine(line: Line, runners: readonly string[]): Line {
  const isCheck = line.type === 'heading' && commandOn(line, runners)?.hasExpectation;
  if (!isCheck) return line;
  const text = slicePassage(line, /^#*/.exec(line.text)?.[0].length ?? 0);
  return { ...line, ...text, type: 'text', depth: 0, bullet: true, indent: 0 };
}

interface Surroundings {
  lines: readonly Line[];
  fields: readonly Field[];
  vocabulary: Vocabulary;
  runners: readonly string[];
}

/** These fields may say what a command does, so where they first appear they are fields. */
const SPEAK_OF_COMMANDS = new Set(['Outcome', 'Non-goals', 'Critic']);

/** Whether a line with a record's label, such as `Scope:`, is one of the checks or heads some. */
function isCheckDespite(
  label: string,
  line: Line,
  isInList: boolean,
  { fields, runners }: Surroundings,
): boolean {
  const first = fields.find((field) => field.label === label);
  const isFirst = first?.opener.start === line.start;
  const found = commandOn(line, runners);
  const opensWithCommand = /^[^`]*[:：][*_]{0,3}\s*`/.test(line.text);
  if (isFirst && SPEAK_OF_COMMANDS.has(label) && !(isInList && label === 'Critic' && opensWithCommand))
    return false;
  if (found?.hasExpectation || (isInList && !isFirst)) return true;
  // A lone path is the field's value, and `Creates` may name a script by its command.
  if (found) return isInList && label !== 'Creates' && !/^\S*[./]\S*$/.test(found.command);
  const below = fields.find(({ opener }) => opener.start === line.start)?.lines ?? [];
  return (
    !SPEAK_OF_COMMANDS.has(label) &&
    below.some((each) => each.bullet && commandOn(each, runners)?.hasExpectation)
  );
}

/** Whether a line belongs to the one before it: indented, wrapped, or a fence or table in a run of checks. */
function goesOn(line: Line, last: Line | undefined, isResumed: boolean): boolean {
  if (!last) return false;
  if (line.indent > last.indent) return true;
  return line.type === 'text' ? !line.afterBlank && !line.bullet && !writtenLabel(line.text) : isResumed;
}

const labelsByStart = oncePer(
  (fields: readonly Field[]) => new Map(fields.map(({ opener, label }) => [opener.start, label])),
);

/**
 * The lines of a field of checks. Any other field ends at a rule or a label. Here that would drop checks unseen, so
 * this one goes on while what follows is more of the same list, or plainly a check.
 */
export function checkLinesOf(field: Field, around: Surroundings): Line[] {
  const { lines, fields, vocabulary, runners } = around;
  const { opener } = field;
  const taken = field.lines.map((line) => asCheckLine(line, runners));
  const end = (field.lines.at(-1) ?? opener).end;
  const rest = lines.slice(lastStartingBy(lines, end - 1, ({ start }) => start) + 1);
  const first = taken.find(({ bullet }) => bullet) ?? (taken.length === 0 ? rest[0] : undefined);
  const isOwnList = first?.bullet === true && (!opener.bullet || first.indent > opener.indent);
  const labels = labelsByStart(fields);
  /** The lines below a field that stands among the checks are that field's. */
  let skippedIndent = Infinity;
  let isAfterRule = false;

  for (const written of rest) {
    if (written.indent > skippedIndent) continue;
    skippedIndent = Infinity;
    isAfterRule ||= written.type === 'break';
    if (written.type === 'break') continue;
    const isBelow = opener.type === 'heading' && written.depth > opener.depth;
    const line = written.text.startsWith('#') && !isBelow ? written : asCheckLine(written, runners);
    const label =
      labels.get(written.start) ??
      (line.type === 'text' ? vocabulary(writtenLabel(line.text)?.name ?? '') : undefined);
    if (label === 'Next contract' || label?.startsWith('Acceptance') || (line.type === 'heading' && !isBelow))
      break;

    const isInList = isOwnList && line.bullet && (isAfterRule || line.indent === first.indent);
    const found = commandOn(line, runners);
    const isTaken =
      label === undefined
        ? isInList ||
          isBelow ||
          startsCheck(line) ||
          found?.hasExpectation ||
          (isAfterRule && line.bullet && found) ||
          goesOn(line, taken.at(-1), isAfterRule || taken.length > field.lines.length)
        : isCheckDespite(label, written, isInList, around);
    const isAside = opener.type === 'heading' && line.type === 'text' && !/[:：]\W{0,3}$/.test(line.text);
    if (isTaken) taken.push(line);
    else if (isInList || isAside) skippedIndent = line.indent;
    else break;
  }
  return taken;
}
