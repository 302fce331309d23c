import type { Rule } from '../rule.ts';

export const instructionRules: Rule[] = [];
