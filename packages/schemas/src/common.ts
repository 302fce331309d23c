import * as z from 'zod/mini';

const offset = z.int().check(z.nonnegative());

/** A range of a document's text, in UTF-16 offsets. The end is exclusive, and a BOM is not counted. */
export const span = z.strictObject({ start: offset, end: offset });
export type Span = z.infer<typeof span>;

/** A labelled value: its markdown, where the label stands, and where the value does. */
export const fieldValue = z.strictObject({ text: z.string(), label: span, span });
export type FieldValue = z.infer<typeof fieldValue>;
