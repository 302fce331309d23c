import * as z from 'zod/mini';
import { fieldValue, span } from './common.ts';

const optionalText = z.optional(z.string());

const recurrence = z.strictObject({
  /** As `2026-12-01`, however it was written. */
  date: optionalText,
  text: z.string(),
  span,
});
export type Recurrence = z.infer<typeof recurrence>;

export const lessonSchema = z.strictObject({
  /** In upper case. */
  id: optionalText,
  path: z.string(),
  /** Without the ID. */
  title: z.string(),
  /** The ID, else the line that opens the lesson. */
  titleSpan: span,
  span,
  /** As `2026-11-03`, however it was written. */
  date: optionalText,
  /** The fields that are present, by standard label. */
  fields: z.record(z.string(), fieldValue),
  recurrences: z.array(recurrence),
  /** Why the lesson no longer applies. Empty when it is retired with no reason. */
  retired: optionalText,
  /** IDs that this lesson had, or took over. */
  formerly: z.array(z.string()),
});
export type Lesson = z.infer<typeof lessonSchema>;
