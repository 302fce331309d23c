import { asCode, codeSpansIn, hideCode, oneLine } from '@tackroom/harness/markdown/inline';
import { isUnwritten } from '@tackroom/harness/fields/values';
import { SEPARATOR } from '@tackroom/harness/packets/answers';
import { leadingId } from '@tackroom/harness/fields/check-id';
import type { Answer } from '@tackroom/schemas/evidence';
import { answerText, type CheckWords } from './packet-lines.ts';

// A redraft swaps the words that a machine wrote, inside a line whose other words are a person's.

const CODE = String.raw`(?:\x60[^\x60]+\x60|\x60{2,} .+? \x60{2,})`;
const SOME = (item: string) => String.raw`${item}(?:,\s+${item})*(?:\s+and \d+ more)?`;
const NAMED = String.raw`(?:retired|regressed):\s+${SOME(CODE)}`;

/** What wording.ts writes in each field that a person may add to. */
const MACHINE_WORDS: Record<string, RegExp> = {
  Receipt: /(?:[^\s`()[\]<>]*\/)?\d{8}T[\d.]+Z-\w+\.json/g,
  Gate: new RegExp(
    String.raw`\x60tackroom gate[^\x60]*\x60\s+→\s+${CODE}(?:\s+\(${SOME(String.raw`[a-z-]+ in\s+${CODE}`)}\))?|not run, since this is not a git repository`,
    'g',
  ),
  'Eval delta': new RegExp(
    String.raw`none \(the (?:checks wrote no test report|test report could not be read)\)|\d+ passing; no earlier run to compare with|\d+ passing before, \d+ after(?:; \d+ added, \d+ retired, \d+ regressed)?(?:\s+\(${NAMED}(?:;\s+${NAMED})?\))?`,
    'g',
  ),
};

/** A field's markdown with its machine-written part brought up to `value`. Nothing, for a field with no such part. */
export function rewrittenField(label: string, old: string, value: string): string | undefined {
  const pattern = MACHINE_WORDS[label];
  if (!pattern) return undefined;
  const [fresh = value] = value.match(pattern) ?? [];
  if (old.search(pattern) < 0) return `${value} — ${old}`;
  if (label === 'Receipt')
    return old.replace(pattern, (path) => path.replace(/[^/]*$/, fresh.replace(/.*\//, '')));
  // What follows the verdict, such as the gate's waivers, is not said twice.
  const added = value
    .slice(fresh.length)
    .split(/(?=; )/)
    .filter((clause) => !oneLine(old).includes(clause));
  return old.replace(new RegExp(pattern.source), () => fresh + added.join(''));
}

/** Words that would now read as a claim about the new run. */
export const setAside = (words: string) => `<!-- before: ${oneLine(words).replaceAll('--', '- -')} -->`;

const DRAFTED: Record<string, RegExp> = {
  Status: /^\W*\w+\W*(?: \d{4}-\d\d-\d\d)?(?: by [^(—–;,]*)?$/,
  Critic: /^grader(?: \(.*\))?, given only the spec[^:]*: (?:pass|fail), with (?:no finding|`.*`)$/,
};

/** A new Status or Critic, with the old one in a comment if a person wrote more than a machine would. */
export function replacing(label: string, old: string, value: string): string {
  const words = oneLine(old);
  const parts = words.split(/ \(before this run: (.*)\)$/).filter(Boolean);
  const isDrafted = parts.every((part) => DRAFTED[label]?.test(part) ?? true);
  const isUnsaid = isUnwritten(words) || /^none\.?$/i.test(words);
  return isDrafted || isUnsaid || value.includes(words) ? value : `${value} ${setAside(words)}`;
}

/** What stands after a check's arrow, with its quotation replaced. */
export function rewrittenOutput(old: string, output = ''): string {
  const [quote] = codeSpansIn(old);
  if (quote) return (old.slice(0, quote.start) + output + old.slice(quote.end)).trim();
  return [output, old.trim() && setAside(old)].filter(Boolean).join(' ');
}

/** An answer's text after its tag, with the ID, the command and the quoted output of the new run. */
export function rewrittenAnswer(
  old: string,
  { command, status }: Answer,
  words: Omit<CheckWords, 'tag'>,
): string {
  const lead = leadingId(old);
  const text = old.slice(lead.length);
  if (status === 'waived') return `${answerText(words)} ${setAside(text)}`;
  const named = codeSpansIn(text).find(
    ({ value }) => value.replace(/^\$ +/, '').replaceAll('\\|', '|') === command,
  );
  const from = named?.end ?? Math.max(0, command === undefined ? 0 : text.indexOf(command));
  const separators = [...hideCode(text).matchAll(new RegExp(SEPARATOR, 'g'))].filter(
    ({ index }) => index >= from,
  );
  const isQuoted = ({ index, 0: mark }: RegExpExecArray) => text[index + mark.length] === '`';
  const arrow = separators.find(([mark]) => /→|>/.test(mark)) ?? separators.find(isQuoted);

  let what = text.slice(0, arrow?.index).trimEnd();
  const [spec] = codeSpansIn(words.what);
  const isNightly = words.what.endsWith(' (nightly)');
  if (named && spec) what = what.slice(0, named.start) + asCode(spec.value) + what.slice(named.end);
  else if (what === '' || what === command) what = words.what;
  what = what.replace(/(?<=`) \(nightly\)/, '') + (isNightly ? ' (nightly)' : '');

  const after = rewrittenOutput(arrow ? text.slice(arrow.index + arrow[0].length) : '', words.output);
  const id = lead.id === words.id ? old.slice(0, lead.length) : words.id ? `${words.id}: ` : '';
  return `${id}${what}${after && (words.output ? (arrow?.[0] ?? ' → ') : ' ')}${after}`;
}
