import * as z from 'zod/mini';
import { span } from './common.ts';

const optionalText = z.optional(z.string());

const stamp = z.strictObject({
  /** What it cites. `other` is a link, a file or an ID of some other series; `none` is nothing. */
  kind: z.enum(['lesson', 'date', 'issue', 'adr', 'commit', 'other', 'none']),
  /** What stands after `origin:`, else the citation. */
  text: z.string(),
  span,
  /** Whether it is written with `origin:`. */
  labelled: z.boolean(),
  /** The lesson IDs that it cites, whether or not they exist. */
  lessons: z.array(z.string()),
  date: optionalText,
});
export type Stamp = z.infer<typeof stamp>;

const verdict = z.strictObject({
  status: z.enum(['PENDING', 'VERIFIED', 'FAILED']),
  /** The whole note, which may hold several verdicts. */
  span,
  /** Whether the note has the word "transfer". */
  labelled: z.boolean(),
  date: optionalText,
  /** The round's file, as written. */
  round: optionalText,
  /** Whether the note says that the rule was reworded before this verdict. */
  reworded: z.boolean(),
});
export type TransferVerdict = z.infer<typeof verdict>;

export const instructionRuleSchema = z.strictObject({
  path: z.string(),
  /** As a reader sees it, on one line, without `origin:` stamps, verdicts and comments. */
  text: z.string(),
  span,
  /** The word that makes it an order: must, never, always, do not. */
  order: z.optional(span),
  heading: optionalText,
  /** Its own, else those of the item or heading above it. */
  stamps: z.array(stamp),
  /** Its own in the order written, else those of the item or heading above it. */
  verdicts: z.array(verdict),
});
export type InstructionRule = z.infer<typeof instructionRuleSchema>;

/** A number in instructions that will drift. */
export const countSchema = z.strictObject({
  /** The number and its noun, as written. */
  text: z.string(),
  span,
  value: z.number(),
  /** In the plural and in lower case. */
  noun: z.string(),
});
export type Count = z.infer<typeof countSchema>;

/** A `count:` comment, and the number that it pins. */
export const pinSchema = z.strictObject({
  span,
  /** Absent when the comment cannot be read. */
  query: z.optional(
    z.strictObject({
      method: z.enum(['files', 'lines', 'matches']),
      literal: optionalText,
      globs: z.array(z.string()),
    }),
  ),
  number: z.optional(
    z.strictObject({
      text: z.string(),
      span,
      value: z.number(),
      /** Whether no other number could be the one meant. */
      certain: z.boolean(),
    }),
  ),
});
export type Pin = z.infer<typeof pinSchema>;
