import * as z from 'zod/mini';

const ownTool = z.strictObject({
  name: z.string(),
  description: z.string(),
  /** Absent when the domain does not list them. */
  parameters: z.optional(z.array(z.string())),
  /** Whether it changes anything. Absent when the domain does not say. */
  writes: z.optional(z.boolean()),
});
export type OwnTool = z.infer<typeof ownTool>;

/** Instructions, skills and tool access for one class of task. */
export const domainSchema = z.strictObject({
  path: z.string(),
  name: z.string(),
  description: z.string(),
  skills: z.array(z.string()),
  /** What it grants, its own tools included. */
  tools: z.array(z.string()),
  deny: z.array(z.string()),
  ownTools: z.array(ownTool),
  model: z.optional(z.string()),
  /** The markdown below the front matter. */
  instructions: z.string(),
});
export type Domain = z.infer<typeof domainSchema>;
