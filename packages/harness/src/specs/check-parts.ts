import { spanOf } from '@tackroom/repo/text/positions';
import type { Item } from '../fields/items.ts';
import type { Line } from '../fields/lines.ts';
import { cellsOf } from '../markdown/cells.ts';
import { type Passage, plainText, slicePassage } from '../markdown/inline.ts';
import { asOneCommand, scriptInFence, shownInFence } from '../shell/fence.ts';
import { parseShell } from '../shell/parse.ts';
import { leadingId } from '../fields/check-id.ts';
import type { CheckPart } from './check-text.ts';
import { EXIT_STATUS, EXITS, MODAL, NOT, WRITES } from './check-words.ts';

/** The words that label some output, in a heading, before a fence or in a comment. */
const OUTPUT_LABEL = '(?:prints?|outputs?|expect(?:s|ed)?|stdout)';
const hasWord = (words: string) => new RegExp(String.raw`\b(?:${words})\b`);

/** What a column's heading makes of its cells, as words that the grammar knows. */
const COLUMNS: readonly (readonly [RegExp, string])[] = [
  [hasWord(`${EXITS}|${EXIT_STATUS}`), 'expected exit code'],
  [hasWord(String.raw`(?:${NOT}|absent|forbidden)\b.*\b(?:print|output|contain)\w*`), 'never prints'],
  [hasWord('stderr'), 'stderr:'],
  [hasWord('stdout'), 'stdout:'],
  [hasWord(`${WRITES}|artifacts?`), 'writes'],
  [
    hasWord(
      String.raw`${OUTPUT_LABEL}|${MODAL}|expect\w*|results?|outcome|returns|then|wants?|pass(?:es)?|success`,
    ),
    'expected:',
  ],
  [/^time(?:out| limit)$/, 'timeout:'],
  [/^(?:why|reason|rationale|status|owner|done)$/, 'note:'],
];

/** A row's cells. Those that a heading gives a meaning come last, so that they follow the command. */
export function partsOfRow(row: Passage, header: Line | undefined): CheckPart[] {
  const headings = header ? cellsOf(header).map(({ text }) => plainText(text).toLowerCase()) : [];
  const cells = cellsOf(row).flatMap((whole, column) => {
    const cell = column === 0 ? slicePassage(whole, leadingId(`${whole.text}:`).length) : whole;
    if (/^(?:[-—–]*|n\/a)$/i.test(cell.text)) return [];
    const lead = COLUMNS.find(([heading]) => heading.test(headings[column] ?? ''))?.[1];
    return { ...cell, isCell: true, ...(lead && { lead }) };
  });
  return [...cells.filter(({ lead }) => !lead), ...cells.filter(({ lead }) => lead)];
}

const ANNOUNCES_OUTPUT = new RegExp(
  String.raw`\b(?:${OUTPUT_LABEL}|shows?|stderr|see)(?: the following| this| exactly)?\W*$`,
  'i',
);
const EXPECTING_COMMENT = new RegExp(
  String.raw`(?:^|\s)# ?((?:[-=]>|→|(?:it |this )?(?:should|must|expect|(?:${OUTPUT_LABEL}|exits?|fails|returns)\b)).*)`,
  'gim',
);
/** A script's closing comments, when they show its output. */
const SHOWN_OUTPUT = new RegExp(
  String.raw`^(?:${OUTPUT_LABEL}(?: output)?:?\n|(?=[-\d[{]))(?!->|--)(.+)`,
  'is',
);

export function scriptOf(item: Item, runners: readonly string[]): string | undefined {
  const node = item.line.block?.node;
  return item.type === 'code' && node?.type === 'code' ? scriptInFence(node, runners) : undefined;
}

/** A fence of commands for a shell that checks are not run in. */
export function isOtherShell({ type, line: { block } }: Item): boolean {
  return (
    type === 'code' &&
    block?.node.type === 'code' &&
    /^(?:powershell|pwsh|ps1?|cmd|bat(?:ch)?|fish|nu)$/i.test(block.node.lang ?? '')
  );
}

export const announcesOutput = (text: string) => ANNOUNCES_OUTPUT.test(text.slice(-60));

/** The comments of a script that say what to expect, such as `# => 42`. */
function expectingComments(script: string, at: Passage): CheckPart[] {
  const closing = /\n(#(?:.*\n#)*.*)$/.exec(script.slice(-5000))?.[1]?.replace(/^# ?/gm, '') ?? '';
  const shown = SHOWN_OUTPUT.exec(closing)?.[1];
  if (shown) return [{ kind: 'block', value: shown, span: spanOf(at) }];
  return Array.from(script.matchAll(EXPECTING_COMMENT), ([, comment = '']) => {
    const [, arrow, value] = /^([-=]>|→|(?:prints|outputs?):?) *([^`"'].*)/i.exec(comment) ?? [];
    const isOutput = value !== undefined && !/^exits? /i.test(value);
    return { ...spanOf(at), text: isOutput ? `${arrow} \`${value}\`` : comment };
  });
}

/** The comment that ends a command, if it says what to expect. */
export function expectingCommentOn(command: string): string | undefined {
  if (!command.includes('#')) return undefined;
  const tail = command.slice(parseShell(command).script.commands.at(-1)?.end).trim();
  return /^# ?(?:[-\d[{"'=]|[A-Z]+$)/.test(tail) || tail.search(EXPECTING_COMMENT) >= 0 ? tail : undefined;
}

/** A fence as a command with the output that it shows, or as output alone. Nothing, for a sample of other code. */
export function partsOfFence(item: Item, before: string, runners: readonly string[]): CheckPart[] {
  const node = item.line.block?.node;
  if (node?.type !== 'code') return [];
  const span = spanOf(item);
  const script = scriptOf(item, runners);
  const isAnnounced = announcesOutput(before) && !/^\s*\$ /m.test(node.value);
  if (script === undefined || isAnnounced) {
    const isOutput =
      isAnnounced || /^(?:|te?xt|plain(?:text)?|output|stdout|log|json)$/i.test(node.lang ?? '');
    return isOutput && node.value.trim()
      ? [{ kind: 'block', value: node.value.replace(/\r\n?/g, '\n'), span }]
      : [];
  }
  const shown = shownInFence(node);
  return [
    { kind: 'script', value: asOneCommand(script), span },
    ...(shown ? [{ kind: 'block' as const, value: shown, span }] : []),
    ...expectingComments(script, item),
  ];
}
