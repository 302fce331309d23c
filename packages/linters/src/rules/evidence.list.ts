import type { Rule } from '../rule.ts';
import { receiptCurrent } from './receipt-current.ts';

export const evidenceRules: Rule[] = [receiptCurrent];
