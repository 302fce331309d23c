import type { BabysitEntry } from '@tackroom/schemas/logs';
import { BABYSIT_CLASSES } from '@tackroom/schemas/loop-names';
import { itemsOf } from '../fields/items.ts';
import { isBlank, isNone } from '../fields/values.ts';
import { oncePer } from '../memo.ts';
import type { Problem } from '../rule.ts';
import { readDate } from '../text/dates.ts';
import { excerpt, oneLine, type Passage } from '../text/inline.ts';
import { lastStartingBy, spanOf } from '../text/positions.ts';
import { choiceIn, ISO_DATE_HINT, logLinesOf, type LogSource, type Reading, useOneOf } from './log-lines.ts';

const CLASS = /^[*_`]{0,2}\[([\p{L}][\p{L} _-]{2,40})\](?!\()[*_`]{0,2} ?/u;
const COST = /\(cost ?[:：]? ?([^()]{1,80})\)/i;
const MINUTES_IN: Record<string, number> = { s: 1 / 60, m: 1, h: 60 };

function minutesIn(cost: string): number | undefined {
  const parts = [
    ...cost.matchAll(
      /(\d+(?:\.\d+)?) ?(?=[smh])(s(?:ec(?:ond)?s?)?|m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?)(?![a-z])/gi,
    ),
  ];
  if (parts.length === 0) return undefined;
  return parts.reduce(
    (sum, [, amount, unit = '']) => sum + Number(amount) * (MINUTES_IN[unit.charAt(0).toLowerCase()] ?? 0),
    0,
  );
}

function readEntry(
  item: Passage,
): Pick<BabysitEntry, 'date' | 'class' | 'text' | 'cost' | 'minutes'> | Problem {
  const at = spanOf(item);
  const dated = readDate(item.text);
  if (!dated || !isBlank(item.text.slice(0, dated.start)))
    return { at, message: 'This entry does not start with a date.', hint: ISO_DATE_HINT };
  if (dated.problem !== undefined) return { at, message: dated.problem, hint: ISO_DATE_HINT };
  const rest = oneLine(item.text.slice(dated.end)).replace(/^[*_`\])]{0,3}[ :：·—–-]*/, '');
  const [tag = '', name] = CLASS.exec(rest) ?? [];
  const known = name === undefined ? undefined : choiceIn(name, BABYSIT_CLASSES);
  if (name !== undefined && !known)
    return { at, message: `"${excerpt(name)}" is not a class.`, hint: useOneOf(name, BABYSIT_CLASSES) };
  const cost = COST.exec(rest)?.[1];
  const text = oneLine(rest.slice(tag.length).replace(COST, ''));
  return {
    date: dated.date,
    class: known,
    text,
    cost,
    minutes: cost === undefined ? undefined : minutesIn(cost),
  };
}

/** The entries of a babysit log: what a person had to do by hand. */
export const babysitLogOf = oncePer((source: LogSource): Reading<BabysitEntry> => {
  const lines = logLinesOf(source);
  const sections: { start: number; depth: number; name: string | undefined }[] = [];
  for (const { type, text, start, depth } of lines) {
    if (type !== 'heading') continue;
    const name = choiceIn(text, ['open', 'resolved']);
    const last = sections.at(-1);
    if (name || !last?.name || depth <= last.depth) sections.push({ start, depth, name });
  }

  const reading: Reading<BabysitEntry> = { records: [], problems: [], isOurs: false };
  for (const item of itemsOf(lines, ({ text, indent }) => indent === 0 && readDate(text)?.start === 0)) {
    if (item.type !== 'bullet' || isNone(item.text)) continue;
    const section = sections[lastStartingBy(sections, item.start, ({ start }) => start)]?.name;
    const entry = readEntry(item);
    if (!('message' in entry)) {
      const line = source.lines.lineAt(item.start);
      reading.records.push({ path: source.path, line, ...entry, resolved: section === 'resolved' });
    } else if (section || readDate(item.text)?.start === 0) reading.problems.push(entry);
    reading.isOurs ||=
      section !== undefined && (COST.test(item.text) || ('class' in entry && entry.class !== undefined));
  }
  return reading;
});
