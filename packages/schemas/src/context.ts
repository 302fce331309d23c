import * as z from 'zod/mini';

const count = z.int().check(z.nonnegative());
const measures = { lines: count, bytes: count, tokens: count.check(z.describe('An estimate.')) };

const size = z.strictObject(measures);
export type Size = z.infer<typeof size>;

const loadedFile = z.strictObject({
  path: z.string().check(z.describe("From the root. A file of the user's is from `~/`, or absolute.")),
  note: z.string().check(z.describe('Why or when it loads, or which part of it. May be empty.')),
  ...measures,
});
export type LoadedFile = z.infer<typeof loadedFile>;

const layer = z.strictObject({ ...measures, files: z.array(loadedFile) });

const section = z.strictObject({ path: z.string(), line: count, title: z.string(), ...measures });
export type Section = z.infer<typeof section>;

const clientContext = z.strictObject({
  id: z.string(),
  name: z.string(),
  always: layer,
  trigger: layer,
  demand: layer,
  sections: z.array(section).check(z.describe('The costliest sections of what always loads.')),
});
export type ClientContext = z.infer<typeof clientContext>;
export type Layer = 'always' | 'trigger' | 'demand';

export const contextReportSchema = z.strictObject({ version: z.literal(1), clients: z.array(clientContext) });
export type ContextReport = z.infer<typeof contextReportSchema>;
