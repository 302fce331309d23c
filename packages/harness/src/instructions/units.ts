import type { Span } from '@tackroom/schemas/common';
import type { InstructionRule } from '@tackroom/schemas/instruction';
import type { Document } from '../project/document.ts';
import { type Block, coveredBy, outlineOf, passageOf } from '../markdown/outline.ts';
import { oncePer } from '@tackroom/repo/memo';
import { cover, type Passage } from '../markdown/inline.ts';
import { matchesIn } from '@tackroom/repo/text/patterns';
import { lastStartingBy } from '@tackroom/repo/text/positions';
import { foldedTextOf } from '../prose/typography.ts';
import { NOTE_WORD, notesIn } from './notes.ts';
import { ORDER_WORD } from '../prose/orders.ts';

export type Annotations = Pick<InstructionRule, 'stamps' | 'verdicts'>;

/** A block of prose with its stamps and verdicts. A block of nothing but those belongs to the unit before it. */
export interface Unit {
  block: Block;
  /** Its text, with its notes blanked. */
  wording: Passage;
  annotations: Annotations;
  /** Where its stamps and verdicts are. */
  spans: Span[];
}

const RULE_WORD = new RegExp(`${ORDER_WORD.source}|${NOTE_WORD.source}`, 'gi');

/** Where each word of a firm order or of a note starts. */
export const ruleWordsOf = oncePer((document: Document) =>
  matchesIn(foldedTextOf(document), RULE_WORD).map(({ index }) => index),
);

function readBlock(document: Document, block: Block): Unit {
  const { start, end } = block;
  const { stamps, verdicts, spans } = notesIn(
    { start, end, text: foldedTextOf(document).slice(start, end) },
    document.project,
  );
  const wording = passageOf(document, block);
  if (spans.length > 0)
    wording.text = cover(
      wording.text,
      spans.map((span) => ({ start: span.start - start, end: span.end - start })),
      ' ',
    );
  return { block, wording, annotations: { stamps, verdicts }, spans };
}

const hasWords = (text: string) => /[A-Za-z\d]/.test(text) || /[\p{L}\p{N}]/u.test(text);

/** The units whose block passes a test, in order. */
function unitsWhere(
  document: Document,
  isWanted: (block: Block, next: Block | undefined) => boolean,
): Unit[] {
  const blocks = outlineOf(document).blocks.filter(({ type }) => type !== 'code' && type !== 'break');
  const units: Unit[] = [];
  let previous: Unit | undefined;
  blocks.forEach((block, at) => {
    const unit =
      block.type === 'html' || isWanted(block, blocks[at + 1]) ? readBlock(document, block) : undefined;
    if (unit && at > 0 && !hasWords(unit.wording.text)) {
      previous?.annotations.stamps.push(...unit.annotations.stamps);
      previous?.annotations.verdicts.push(...unit.annotations.verdicts);
      previous?.spans.push(...unit.spans);
    } else if ((previous = unit)) units.push(previous);
  });
  return units;
}

export const everyUnitOf = (document: Document) => unitsWhere(document, () => true);

/** The units with a word of a firm order or of a note, and those whose own notes could cover such a one. */
export const unitsOf = oncePer((document: Document): Unit[] => {
  const offsets = ruleWordsOf(document);
  if (offsets.length === 0) return [];
  return unitsWhere(document, (block, next) => {
    const covered = block.type === 'heading' ? block.heading!.sectionEnd : (coveredBy(block) ?? block).end;
    const end = Math.max(covered, next?.end ?? 0);
    return (offsets[lastStartingBy(offsets, end - 1, (offset) => offset)] ?? -1) >= block.start;
  });
});
