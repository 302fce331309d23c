import * as z from 'zod/mini';
import { day, place, tally } from './logs.ts';
import { DIAGNOSES, FIXES, PATTERN_SEVERITIES, PROPOSAL_STATUSES } from './loop-names.ts';

const severity = z.enum(PATTERN_SEVERITIES);
export type PatternSeverity = z.infer<typeof severity>;

export const proposalSchema = z.strictObject({
  ...place,
  id: z.string(),
  title: z.string(),
  /** With the category, this is what a proposal is about: no second one is filed for the pair. */
  agent: z.string(),
  category: z.string(),
  severity: z.optional(severity),
  /** Markdown, one quotation each. */
  evidence: z.array(z.string()),
  diagnosis: z.optional(z.enum(DIAGNOSES)),
  fix: z.optional(z.enum(FIXES)),
  cost: z.optional(z.string()),
  status: z.enum(PROPOSAL_STATUSES),
  /** Each day on which a fix was applied, earliest first. */
  applied: z.array(day),
});
export type Proposal = z.infer<typeof proposalSchema>;

const pattern = z.strictObject({ agent: z.string(), category: z.string(), count: tally, severity });
export type Pattern = z.infer<typeof pattern>;

const standing = z.strictObject({
  ...place,
  id: z.string(),
  title: z.string(),
  agent: z.string(),
  category: z.string(),
  state: z.enum([...PROPOSAL_STATUSES, 'measuring, no coverage', 'resolved', 'reopened']),
  severity,
  /** Why it is in that state, or what to do next. */
  detail: z.string(),
});
/** A proposal, and what the logs say has become of it. */
export type Standing = z.infer<typeof standing>;

/** What `evolve` prints under `--format json`. */
export const evolveReportSchema = z.strictObject({
  version: z.literal(1),
  since: z.optional(day),
  rows: z.strictObject({ read: tally, inWindow: tally, skipped: tally }),
  skipped: z.array(z.strictObject({ ...place, reason: z.string() })),
  /** What was not looked at, and why. */
  notes: z.array(z.string()),
  patterns: z.array(pattern),
  proposals: z.array(standing),
  /** The IDs of the proposals that this run filed. */
  staged: z.array(z.string()),
});
export type EvolveReport = z.infer<typeof evolveReportSchema>;

/** Rows have a day and no time. By proposal: the rows that the day of its fix held when the fix was first seen. */
export const evolveStateSchema = z.strictObject({
  version: z.literal(1),
  applied: z.record(z.string(), z.strictObject({ date: day, failures: tally, passes: tally })),
});
export type EvolveState = z.infer<typeof evolveStateSchema>;
