import type { Rule } from '../rule.ts';
import { evidenceRules } from './evidence.list.ts';
import { inputLimit } from './input-limit.ts';
import { instructionRules } from './instruction.list.ts';
import { loopRules } from './loop.list.ts';
import { proseRules } from './prose.list.ts';

export const rules: readonly Rule[] = [
  inputLimit,
  ...proseRules,
  ...instructionRules,
  ...evidenceRules,
  ...loopRules,
];
