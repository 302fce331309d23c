import type { Claim } from '@tackroom/schemas/claim';
import type { Evidence } from '@tackroom/schemas/evidence';
import { asRun, missingFor, showsPassingRun } from './backing.ts';
import type { Span } from '@tackroom/schemas/common';
import { CLAIM_WORD } from './claim-word.ts';
import { isClaim } from './is-claim.ts';
import { CannotRun } from '@tackroom/repo/cannot-run';
import { Document } from '../project/document.ts';
import { type Block, blockAt, spanOfNode } from '../markdown/outline.ts';
import { isHeaderRow } from '../fields/lines.ts';
import { contextAt } from '../prose/context.ts';
import { foldedTextOf } from '../prose/typography.ts';
import { oncePer } from '@tackroom/repo/memo';
import type { Project } from '../project/project.ts';
import { oneLine, type Passage } from '../markdown/inline.ts';
import { contains, lastStartingBy, spanAt } from '@tackroom/repo/text/positions';
import { isMark } from '../prose/words.ts';
import { matchesIn } from '@tackroom/repo/text/patterns';
import { readText } from '@tackroom/repo/workspace/listed';
import { evidenceOf } from '../packets/evidence.ts';

/** Fields that quote the contract, or say what is still to do. */
const NOT_ABOUT_WORK_DONE = [
  'Outcome',
  'Non-goals',
  'Acceptance evidence',
  'Spec',
  'NOT verified',
  'Not tested',
  'Next contract',
];
/** A test that passed or does the verifying, a run's number, a commit or an address. */
const SUPPORT =
  /\b(?:by|via|with|in) (?:[\w/.-]+ ){1,5}(?:tests?|specs?|suite)\b|[|:][^|:]{1,200}\b(?:tests?|specs?|suite|smoke) (?:passed|covers|verifies)\b|\brun #?\d{4}|\b(?=[a-f]{0,63}\d)(?=\d{0,63}[a-f])[\da-f]{7,64}\b|\/(?:runs|pipelines|jobs)\/\d/i;
const CONTEXT = 200;

function holdsClaims(block: Block, { text }: Document): boolean {
  if (block.type === 'code' || block.type === 'html' || block.item?.checked === false) return false;
  // A quotation is someone else's words; a callout such as `> **Status:** …` is the writer's.
  if (block.quoted && !/^(?:\*\*|\[!|\w+:)/.test(text.slice(block.start, block.start + 20))) return false;
  return !isHeaderRow({ block });
}

function isExempt(evidence: Evidence, offset: number): boolean {
  const fields = [
    ...NOT_ABOUT_WORK_DONE.flatMap((label) => evidence.fields[label] ?? []),
    ...Object.values(evidence.next),
  ];
  return (
    contains(evidence.titleSpan, offset) ||
    fields.some(({ span }) => contains(span, offset)) ||
    Object.values(evidence.fields).some(({ label }) => contains(label, offset)) ||
    evidence.checks.some(({ span, status }) => status !== 'pass' && contains(span, offset))
  );
}

/** Where a claim's proof may be: its row, its list item with all below it, its sentence, or the fence after it. */
function surroundingsOf(document: Document, block: Block, sentence: Passage): string {
  const own = block.item ? spanOfNode(block.item) : block.type === 'row' ? block : sentence;
  const next = block.parent.children[block.index + 1];
  const text = foldedTextOf(document).slice(own.start, Math.min(own.end, own.start + 4000));
  if (next?.type !== 'code' || sentence.end < block.end - 3) return text;
  return asRun(next.value.split(/\r?\n/, 200));
}

/** The table or list that a paragraph's last sentence leads into. */
function detailsAfter({ text }: Document, block: Block, sentence: Passage): string {
  const next = block.parent.children[block.index + 1];
  if ((next?.type !== 'table' && next?.type !== 'list') || sentence.end < block.end - 3) return '';
  const { start, end } = spanOfNode(next);
  return text.slice(start, Math.min(end, start + 4000));
}

function claimAt(document: Document, span: Span, all: readonly Evidence[]): Claim | undefined {
  const { text, project, kind } = document;
  const written = text.slice(span.start, span.end).toLowerCase();
  const block = blockAt(document, span.start);
  if (!block || !holdsClaims(block, document)) return undefined;
  const evidence = all[lastStartingBy(all, span.start, (each) => each.span.start)] ?? all[0];
  if (evidence && isExempt(evidence, span.start)) return undefined;
  // In a spec, the text around the evidence is the plan.
  if (kind === 'spec' && !(evidence && span.start >= evidence.span.start)) return undefined;

  const context = contextAt(document, span);
  const { before, after, sentence } = context;
  const word = written.replace('independently', 'independent') as Claim['word'];
  const isLabel =
    before.every(isMark) &&
    (block.type === 'heading'
      ? !/[.!]/.test(sentence.text)
      : after.slice(0, 2).some((next) => /[:：]/.test(next.text)));
  if (
    spanAt(sentence.words, span.start)?.text.replace(/^(?:feature|code)-/, '') !== written ||
    isLabel ||
    !isClaim(word, context)
  )
    return undefined;
  const around = surroundingsOf(document, block, sentence);
  const runners = project.config.runners ?? [];
  return {
    word,
    span,
    sentence: oneLine(
      text.slice(Math.max(sentence.start, span.start - CONTEXT), Math.min(sentence.end, span.end + CONTEXT)),
    ),
    missing: missingFor(word, evidence, showsPassingRun(around, runners), runners),
    namesSupport: SUPPORT.test(around) || SUPPORT.test(detailsAfter(document, block, sentence)),
  };
}

/** The claims in a report, or in a spec that holds evidence, each with what its evidence lacks. */
export const claimsOf = oncePer((document: Document): Claim[] => {
  const evidence = evidenceOf(document);
  if (document.kind !== 'report' && evidence.length === 0) return [];
  return matchesIn(document.text, CLAIM_WORD).flatMap(
    ({ 0: word, index }) => claimAt(document, { start: index, end: index + word.length }, evidence) ?? [],
  );
});

/** The claims in any markdown, such as an agent's last message, judged by the ledger or packet in it. */
export function claimsIn(markdown: string, project: Project): Claim[] {
  const document = new Document(project, 'message.md', readText(markdown), { kind: 'report' });
  if (document.failure)
    throw new CannotRun(`The message ${document.failure}, so its claims were not checked.`);
  return claimsOf(document);
}
