import * as z from 'zod/mini';
import { fieldValue, span } from './common.ts';

export const calloutSchema = z.strictObject({
  kind: z.enum(['receipt', 'backlog']),
  path: z.string(),
  /** Its markdown, without the label. */
  text: z.string(),
  span,
  labelSpan: span,
  heading: z.optional(z.string()),
  /** What will make a backlog item due. */
  trigger: z.optional(z.string()),
  /** The targets of its links, as written. */
  links: z.array(z.string()),
});
export type Callout = z.infer<typeof calloutSchema>;

/** A practice that was considered for adoption. */
export const practiceSchema = z.strictObject({
  path: z.string(),
  title: z.string(),
  titleSpan: span,
  verdict: z.optional(z.enum(['NEW', 'DUPLICATE', 'REJECTED', 'CONFLICT'])),
  /** Verdict, Reason and Source, where present. */
  fields: z.record(z.string(), fieldValue),
});
export type Practice = z.infer<typeof practiceSchema>;
