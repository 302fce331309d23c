import type { Span } from '@tackroom/schemas/common';
import { columnSecretsIn } from './columns.ts';
import { labelledSecretsIn } from './labelled.ts';
import { isPlaceholder } from './names.ts';
import { placedSecretsIn } from './placed.ts';
import { maskShapes, secretsIn } from './shapes.ts';
import { starred } from './spans.ts';

/** Each shape needs this many characters in a row, and each label or place one of these signs. Most messages have neither. */
const MAY_HOLD_A_SECRET = /\S{20}|[=@>|]|:(?!\d)| -|pass|pwd|token|secret|key|Bearer|Basic|identified/i;

function occurrences(text: string, value: string): Span[] {
  const spans: Span[] = [];
  for (let start = text.indexOf(value); start >= 0; start = text.indexOf(value, start + value.length))
    spans.push({ start, end: start + value.length });
  return spans;
}

/**
 * Puts a star for each character of every secret: one with a well-known shape, one that its name or place gives away, and
 * any of the `known` values. Offsets and line ends stay where they were, and so do placeholders such as `${TOKEN}`.
 */
export function maskSecrets(text: string, known: readonly string[] = []): string {
  const values = known.flatMap((value) => occurrences(text, value));
  if (!MAY_HOLD_A_SECRET.test(text)) return starred(text, values);
  const shapes = secretsIn(text).filter(({ start, end }) => !isPlaceholder(text.slice(start, end)));
  return starred(maskShapes(text, shapes), [
    ...values,
    ...labelledSecretsIn(text),
    ...placedSecretsIn(text),
    ...columnSecretsIn(text),
  ]);
}

/** But for a private key, no secret or its label reaches further than this across a blank line. */
const REACH = 300;

/** Masks parts of a long text as `maskSecrets` would mask the whole, and reads only the paragraphs around each. */
export function maskerOfParts(text: string): (part: Span) => string {
  const hasKey = text.includes('PRIVATE KEY');
  let [from, masked] = [0, hasKey ? maskSecrets(text) : ''];
  return ({ start, end }) => {
    const isMasked =
      from <= Math.max(0, start - REACH) && Math.min(text.length, end + REACH) <= from + masked.length;
    if (!isMasked) {
      const to = text.indexOf('\n\n', end + REACH);
      from = Math.max(0, text.lastIndexOf('\n\n', start - REACH));
      masked = maskSecrets(text.slice(from, to < 0 ? undefined : to));
    }
    return masked.slice(start - from, end - from);
  };
}
