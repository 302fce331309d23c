import * as z from 'zod/mini';
import { fieldValue, span } from './common.ts';

const optionalText = z.optional(z.string());

const answer = z.strictObject({
  status: z.enum(['pass', 'fail', 'waived', 'not-run']),
  id: optionalText,
  /** The line as written, without its status tag and ID. */
  text: z.string(),
  span,
  command: optionalText,
  output: optionalText,
  waivedBy: optionalText,
});
/** A packet's answer to one of the spec's checks. */
export type Answer = z.infer<typeof answer>;

const gap = z.strictObject({
  text: z.string(),
  span,
  acceptedBy: optionalText,
  followUp: optionalText,
  /** What stands in `(closed: …)`: a date, then the evidence. */
  closed: optionalText,
});
export type Gap = z.infer<typeof gap>;

const waiver = z.strictObject({
  rule: z.string(),
  /** The file whose gate finding is waived. */
  target: z.string(),
  reason: z.string(),
  waivedBy: optionalText,
  span,
});
export type Waiver = z.infer<typeof waiver>;

/** A packet or a ledger. */
export const evidenceSchema = z.strictObject({
  form: z.enum(['packet', 'ledger']),
  path: z.string(),
  title: z.string(),
  titleSpan: span,
  span,
  status: z.enum(['proposed', 'accepted', 'blocked']),
  /** The spec's path from the root, whether or not it exists. */
  spec: optionalText,
  receipt: optionalText,
  /** The fields that are present, by standard label. */
  fields: z.record(z.string(), fieldValue),
  checks: z.array(answer),
  /** What stands under NOT verified or Not tested; empty for `none`. */
  gaps: z.array(gap),
  /** The fields of the next contract. */
  next: z.record(z.string(), fieldValue),
});
export type Evidence = z.infer<typeof evidenceSchema>;
