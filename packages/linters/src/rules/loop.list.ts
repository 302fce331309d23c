import type { Rule } from '../rule.ts';

export const loopRules: Rule[] = [];
