import * as z from 'zod/mini';

const position = z.int().check(z.positive());

const finding = z.strictObject({
  rule: z.string(),
  severity: z.enum(['warning', 'error']),
  path: z.string(),
  line: position,
  column: position,
  endLine: position,
  endColumn: position,
  message: z.string(),
  hint: z.string(),
});
export type Finding = z.infer<typeof finding>;

/** What `lint` and `gate` print under `--format json`. */
export const reportSchema = z.object({
  version: z.literal(1),
  files: z.array(z.strictObject({ path: z.string(), kind: z.string() })),
  findings: z.array(finding),
});
export type Report = z.infer<typeof reportSchema>;
