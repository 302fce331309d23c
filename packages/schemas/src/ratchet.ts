import * as z from 'zod/mini';

const checkProof = z.strictObject({
  id: z.optional(z.string()),
  command: z.optional(z.string()),
  /**
   * `red`: it failed on broken code. `survived`: it passed on all of it. `not-started`: it failed before it
   * tested anything. `not-green`: it fails on the code as it is. `not-run`: it is manual, nightly or was not reached.
   */
  status: z.enum(['red', 'survived', 'not-started', 'not-green', 'not-run']),
  reason: z.optional(z.string()),
});
export type CheckProof = z.infer<typeof checkProof>;

/** What `ratchet` prints under `--format json`. */
export const ratchetSchema = z.strictObject({
  version: z.literal(1),
  spec: z.string(),
  /** `pass` when every check that ran went red, and every patch was noticed. */
  status: z.enum(['pass', 'fail']),
  checks: z.array(checkProof),
  /** The ways in which the code was broken. */
  breaks: z.array(
    z.strictObject({ patch: z.optional(z.string()), files: z.array(z.string()), noticed: z.boolean() }),
  ),
  /** The cases of the spec's Report that passed on all of the broken code. */
  survivingTests: z.array(z.string()),
  /** Why the spec's Report shows nothing. */
  reportFault: z.optional(z.string()),
  frozen: z.array(z.strictObject({ path: z.string(), name: z.string() })),
  /** Files that were not frozen afresh, because the gate rejects an edit to a frozen test in them. */
  disputed: z.array(z.string()),
});
export type Ratchet = z.infer<typeof ratchetSchema>;
