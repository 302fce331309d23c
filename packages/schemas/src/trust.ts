import * as z from 'zod/mini';
import { day, tally } from './logs.ts';

/** What a successful run may leave without being asked. There is no level that merges. */
const level = z.enum(['branch', 'draft-pr']);

const trust = z.strictObject({
  level,
  runs: tally,
  passes: tally,
  /** Whether each of the latest runs passed, oldest first. */
  recent: z.array(z.boolean()),
  changes: z.array(z.strictObject({ date: day, level, reason: z.string() })),
});
export type Trust = z.infer<typeof trust>;

export const trustLedgerSchema = z.strictObject({
  version: z.literal(1),
  categories: z.record(z.string(), trust),
});
export type TrustLedger = z.infer<typeof trustLedgerSchema>;

const attempt = z.strictObject({
  outcome: z.enum([
    'passed',
    'executor-failed',
    'checks-failed',
    'gate-failed',
    'disputed',
    'tampered',
    'stopped',
  ]),
  detail: z.string(),
});
export type Attempt = z.infer<typeof attempt>;

/** The receipt of one unattended run. */
export const loopRunSchema = z.strictObject({
  version: z.literal(1),
  id: z.string(),
  spec: z.string(),
  category: z.string(),
  status: z.enum(['SUCCESS', 'BLOCKED']),
  exit: z.enum([
    'success',
    'retry-ceiling',
    'disagreement-ceiling',
    'budget',
    'tampering',
    'stopped',
    'error',
  ]),
  reason: z.string(),
  base: z.string(),
  /** What a successful run leaves, and its packet's path there. */
  branch: z.optional(z.string()),
  packet: z.optional(z.string()),
  /** The ref that keeps what a blocked run had changed. It is not a branch. */
  work: z.optional(z.string()),
  pullRequest: z.optional(z.string()),
  startedAt: z.string(),
  seconds: z.number(),
  /** Null when any model did not say what it cost. */
  costUsd: z.nullable(z.number()),
  attempts: z.array(attempt),
});
export type LoopRun = z.infer<typeof loopRunSchema>;
