import * as z from 'zod/mini';
import { span } from './common.ts';

const optionalText = z.optional(z.string());

const entry = z.strictObject({
  title: z.string(),
  /** The file that it points to, from the root, whether or not it exists. */
  path: z.string(),
  hook: z.string(),
  /** The pointer's target, as written. */
  span,
});
export type MemoryEntry = z.infer<typeof entry>;

export const memoryFactSchema = z.strictObject({
  path: z.string(),
  name: optionalText,
  description: optionalText,
  type: optionalText,
  provenance: optionalText,
  /** What follows the front matter. */
  body: z.string(),
});
export type MemoryFact = z.infer<typeof memoryFactSchema>;

export const memoryStoreSchema = z.strictObject({
  folder: z.string(),
  /** The path of its `MEMORY.md`. */
  index: z.string(),
  entries: z.array(entry),
  facts: z.array(memoryFactSchema),
});
export type MemoryStore = z.infer<typeof memoryStoreSchema>;
