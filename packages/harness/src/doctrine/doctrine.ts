import type { Callout, Practice } from '@tackroom/schemas/doctrine';
import type { Document } from '../project/document.ts';
import { type Heading, spanOfNode } from '../markdown/outline.ts';
import { defineVocabulary } from '../fields/labels.ts';
import { joinLines, type Line, linesOf } from '../fields/lines.ts';
import { type Field, readFields, valuesByLabel } from '../fields/read-fields.ts';
import { isNone, isUnwritten } from '../fields/values.ts';
import { append } from '@tackroom/repo/lists';
import { oncePer } from '@tackroom/repo/memo';
import { hideCode, oneLine, plainText } from '../markdown/inline.ts';
import { spanOf } from '@tackroom/repo/text/positions';
import { hideLinkTargets, linksIn } from '../markdown/inline-links.ts';
import { fold } from '../prose/typography.ts';

const calloutLabels = defineVocabulary({ Receipt: ['Receipts'], Backlog: [] });
const practiceLabels = defineVocabulary({ Verdict: [], Reason: ['Why'], Source: ['Sources'] });

const STATED_TRIGGER =
  /\btrigger(?:ed by|s?[*_]{0,2}\s?(?:[:：=]|[—–-]\s|is\b))[*_]{0,2}\s*((?:\([^()]*\)|[^()])*)/di;
const CONDITION =
  /\b(?:(?:only )?(?:when(?:ever)?|once|if|after|until|unless|as soon as)|(?:lands?|ships?|comes?|arrives?) (?:together )?with|blocked (?:on|by)|waits? (?:on|for)|(?:on|at|with|before) the (?:first|next|second|third))\s+[^.;()]+/i;
// These name no event that anyone would notice.
const WISH =
  /^(?:(?:when(?:ever)?|if|once|as)\s+)?(?:later|soon|some ?day|eventually|needed|necessary|possible|convenient|ready|time (?:allows|permits)|there(?:'s| is) time|(?:we|i) (?:can|(?:have|get|find) (?:the |some )?time|get (?:a?round )?to it))\W*$/i;

function triggerIn(markdown: string): string | undefined {
  const prose = hideCode(fold(markdown));
  const condition = CONDITION.exec(prose);
  const range =
    STATED_TRIGGER.exec(prose)?.indices?.[1] ??
    (condition ? [condition.index, condition.index + condition[0].length] : [0, 0]);
  const trigger = oneLine(markdown.slice(...range)).replace(/\.$/, '');
  return isUnwritten(trigger) || isNone(trigger) || WISH.test(fold(trigger)) ? undefined : trigger;
}

/** A callout runs to the next one, or to the end of its quotation. */
function calloutFrom(field: Field, lines: readonly Line[], path: string): Callout {
  const passage = joinLines(lines);
  const kind = field.label === 'Receipt' ? 'receipt' : 'backlog';
  return {
    kind,
    path,
    text: oneLine(passage.text),
    span: { start: field.labelSpan.start, end: Math.max(field.labelSpan.end, passage.end) },
    labelSpan: field.labelSpan,
    heading: field.opener.block?.heading?.title,
    trigger: kind === 'backlog' ? triggerIn(`${passage.text} (${field.suffix ?? ''})`) : undefined,
    links: [
      ...linksIn(passage.text).map(({ target }) => target),
      ...(hideLinkTargets(hideCode(passage.text)).match(/\bhttps?:\/\/[^\s<>)]+/g) ?? []),
    ],
  };
}

/** The `> Receipt:` and `> Backlog:` callouts of a document. */
export const calloutsOf = oncePer((document: Document): Callout[] => {
  if (!document.text.includes('>')) return [];
  const vocabulary = calloutLabels(document.project);
  const open: { field: Field; lines: Line[]; end: number }[] = [];
  for (const line of linesOf(document)) {
    if (!line.block?.quoted) continue;
    const [field] = readFields([line], vocabulary);
    const last = open.at(-1);
    if (field) open.push({ field, lines: [...field.lines], end: spanOfNode(line.block.parent).end });
    else if (last && line.start < last.end) last.lines.push(line);
  }
  return open.map(({ field, lines }) => calloutFrom(field, lines, document.path));
});

const VERDICT = /^\P{L}*(NEW|DUPLICATE|REJECTED|CONFLICT)\b/u;

/** The sections that weigh a practice: those with a verdict, or with both a reason and a source. */
export const practicesOf = oncePer((document: Document): Practice[] => {
  const sections = new Map<Heading, Field[]>();
  for (const field of readFields(linesOf(document), practiceLabels(document.project))) {
    const { heading } = field.opener.block ?? {};
    const section = field.opener.type === 'heading' ? heading?.parent : heading;
    if (section) append(sections, section, field);
  }
  return [...sections].flatMap(([heading, found]) => {
    const fields = valuesByLabel(found);
    if (!fields.Verdict && !(fields.Reason && fields.Source)) return [];
    const verdict = VERDICT.exec(
      plainText(fields.Verdict?.text ?? '').toUpperCase(),
    )?.[1] as Practice['verdict'];
    return { path: document.path, title: heading.title, titleSpan: spanOf(heading), verdict, fields };
  });
});
