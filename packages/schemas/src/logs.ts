import * as z from 'zod/mini';
import { BABYSIT_CLASSES, QA_VERDICTS } from './loop-names.ts';

export const day = z.string().check(z.regex(/^\d{4}-\d\d-\d\d$/));
export const tally = z.int().check(z.nonnegative());
/** Where a record is written. */
export const place = { path: z.string(), line: z.int().check(z.positive()) };

export const qaRowSchema = z.strictObject({
  ...place,
  date: day,
  /** In lower case, with hyphens for spaces. */
  agent: z.string(),
  verdict: z.enum(QA_VERDICTS),
  /** A standard category or one that the config adds. Only a PASS may lack it. */
  category: z.optional(z.string()),
  note: z.string(),
});
export type QaRow = z.infer<typeof qaRowSchema>;

export const babysitEntrySchema = z.strictObject({
  ...place,
  date: day,
  class: z.optional(z.enum(BABYSIT_CLASSES)),
  text: z.string(),
  /** As written, and in minutes where it is a length of time. */
  cost: z.optional(z.string()),
  minutes: z.optional(z.number()),
  resolved: z.boolean(),
});
export type BabysitEntry = z.infer<typeof babysitEntrySchema>;

const score = z.strictObject({ passed: tally, total: tally });
export type Score = z.infer<typeof score>;

export const digestEntrySchema = z.strictObject({
  ...place,
  date: day,
  repository: z.string(),
  check: z.enum(['gate', 'evals']),
  /** `fail` is red, `slow` and `regression` are yellow, and `missing` means that there was nothing to run. */
  result: z.enum(['pass', 'slow', 'regression', 'fail', 'missing']),
  seconds: z.optional(z.number()),
  /** The eval cases that passed. */
  score: z.optional(score),
  /** What follows the dash, as written. */
  text: z.string(),
});
export type DigestEntry = z.infer<typeof digestEntrySchema>;
