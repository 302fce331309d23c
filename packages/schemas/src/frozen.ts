import * as z from 'zod/mini';

const frozenTest = z.strictObject({
  path: z.string(),
  /** The names of the suites around it. */
  suite: z.string(),
  name: z.string(),
  /** The spec whose ratchet saw it fail. */
  spec: z.string(),
  /** A hash for each of its statements, assertions and table rows, with spaces between. */
  hashes: z.string().check(z.regex(/^[0-9a-f ]+$/)),
});
export type FrozenTest = z.infer<typeof frozenTest>;

/** `.tackroom/frozen.json`: the tests that `ratchet` saw fail on broken code. */
export const frozenListSchema = z.strictObject({ version: z.literal(1), tests: z.array(frozenTest) });
