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

const text = z.string().check(z.minLength(1));
/** Every entry must be found. An entry that is a list is found when any of its phrases is. */
const phrases = z.array(z.union([text, z.array(text).check(z.minLength(1))])).check(z.minLength(1));

const defect = z.strictObject({
  caught: phrases.check(z.describe('What one passage of a report says when it has caught the defect.')),
  partial: z.optional(phrases).check(z.describe('What earns half credit.')),
});
export type Defect = z.infer<typeof defect>;

/** What `transfer` is to test, and the answers, which no model sees. Paths start from the root. */
export const transferPlanSchema = z.strictObject({
  $schema: z.optional(z.string()),
  file: text.check(z.describe('The skill or instructions that hold the rule.')),
  rule: text.check(z.describe('Words that only this rule holds.')),
  task: z.optional(text).check(z.describe('What the model is asked to do with each case.')),
  cases: z
    .array(z.strictObject({ file: text, defects: z.array(defect) }))
    .check(z.describe('A case with no defects is a clean control.')),
  predictions: z
    .optional(z.record(z.string(), z.enum(RULE_EFFECTS)))
    .check(z.describe('The effect that you expect, by tier.')),
});
export type TransferPlan = z.infer<typeof transferPlanSchema>;
