import type { Span } from '@tackroom/schemas/common';
import type { GateRuleName } from './rules.ts';

export interface Problem {
  rule: GateRuleName | 'input-limit';
  path: string;
  /** In the file as it is now. Absent when the whole file is meant. */
  at?: Span | undefined;
  message: string;
  hint: string;
  /** Never more than a warning. */
  mild?: boolean;
  /** No waiver covers it. */
  firm?: boolean;
}

const MAX_QUOTED = 70;

/** Text from a file, on one line and short enough for a message. */
export function excerpt(text: string): string {
  const line = text.replace(/\s+/g, ' ').trim();
  return line.length > MAX_QUOTED ? `${line.slice(0, MAX_QUOTED - 1)}…` : line;
}
