import type { Rule } from '../rule.ts';

export const proseRules: Rule[] = [];
