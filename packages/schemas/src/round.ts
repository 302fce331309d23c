import * as z from 'zod/mini';
import { day, tally } from './logs.ts';
import { RULE_EFFECTS, TRANSFER_VERDICTS } from './loop-names.ts';

const tierScore = z.strictObject({
  tier: z.string(),
  arm: z.enum(['with', 'without']),
  /** The runs that gave a report. */
  runs: tally,
  /** Recall is `caught` of `defects`. A partial catch counts a half. */
  caught: z.number(),
  defects: tally,
  falseAlarms: tally,
  controls: tally,
});
export type TierScore = z.infer<typeof tierScore>;

/** One test of one rule on cheaper models. */
export const roundSchema = z.strictObject({
  path: z.string(),
  date: z.optional(day),
  /** The file that holds the rule, from the root. */
  file: z.optional(z.string()),
  /** The rule's markdown as it was tested: on one line, without stamps or verdicts. */
  rule: z.optional(z.string()),
  verdict: z.enum(TRANSFER_VERDICTS),
  effect: z.optional(z.enum(RULE_EFFECTS)),
  runs: z.optional(tally),
  scores: z.array(tierScore),
});
export type Round = z.infer<typeof roundSchema>;
