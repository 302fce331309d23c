import * as z from 'zod/mini';
import { day } from './logs.ts';

const tone = z.enum(['good', 'warn', 'bad', 'info', 'quiet']);
export type Tone = z.infer<typeof tone>;

/** Without an `href`, it names something that is private or has no page. */
const link = { label: z.string(), href: z.optional(z.string()) };

const row = z.strictObject({
  ...link,
  value: z.number(),
  /** What the value is a part of, where rows have no scale in common. */
  total: z.optional(z.number()),
  tone: z.optional(tone),
  note: z.optional(z.string()),
});
export type Row = z.infer<typeof row>;

const series = z.strictObject({
  ...link,
  /** `at` is a day, or a time in ISO 8601. */
  points: z.array(z.strictObject({ at: z.string(), value: z.number(), total: z.number() })),
});
export type Series = z.infer<typeof series>;

const history = z.strictObject({
  label: z.string(),
  cells: z.array(z.strictObject({ at: day, result: z.string(), tone })),
});

const chart = z.union([
  z.strictObject({ type: z.enum(['columns', 'bars', 'shares']), unit: z.string(), rows: z.array(row) }),
  z.strictObject({ type: z.literal('lines'), unit: z.string(), series: z.array(series) }),
  z.strictObject({ type: z.literal('history'), histories: z.array(history) }),
]);
export type Chart = z.infer<typeof chart>;

const measured = z.strictObject({
  measured: z.literal(true),
  /** The one number that sums it up, and the words that follow it. */
  value: z.number(),
  caption: z.string(),
  chart: z.optional(chart),
  sources: z.array(z.strictObject(link)),
});
const unmeasured = z.strictObject({ measured: z.literal(false), advice: z.string() });

const figure = z.strictObject({
  id: z.string(),
  title: z.string(),
  group: z.string(),
  data: z.union([measured, unmeasured]),
});
export type Figure = z.infer<typeof figure>;

const criterion = z.strictObject({
  text: z.string(),
  met: z.boolean(),
  /** What the records show. */
  found: z.string(),
  /** What would meet it. */
  move: z.string(),
  href: z.string(),
});
export type Criterion = z.infer<typeof criterion>;

const rung = z.strictObject({ level: z.int(), name: z.string(), criteria: z.array(criterion) });
export type Rung = z.infer<typeof rung>;

/** `scoreboard.json` in a built site. */
export const scoreboardSchema = z.strictObject({
  version: z.literal(1),
  date: day,
  /** The highest rung whose criteria are all met, with those of every rung below. */
  level: z.int(),
  nextMove: z.string(),
  ladder: z.array(rung),
  figures: z.array(figure),
});
export type Scoreboard = z.infer<typeof scoreboardSchema>;
