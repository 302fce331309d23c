import type { Rule } from '../rule.ts';
import { backlogTrigger } from './backlog-trigger.ts';
import { claimsBacked } from './claims-backed.ts';
import { countCurrent } from './count-current.ts';
import { countsAsPointers } from './counts-as-pointers.ts';
import { doctrineReceipts } from './doctrine-receipts.ts';
import { lessonFields } from './lesson-fields.ts';
import { lessonIds } from './lesson-ids.ts';
import { memoryFacts } from './memory-facts.ts';
import { memoryIndex } from './memory-index.ts';
import { preferHook } from './prefer-hook.ts';
import { ruleOrigin } from './rule-origin.ts';
import { ruleTransfer } from './rule-transfer.ts';

export const proseRules: Rule[] = [
  lessonIds,
  lessonFields,
  ruleOrigin,
  ruleTransfer,
  preferHook,
  countsAsPointers,
  countCurrent,
  claimsBacked,
  memoryIndex,
  memoryFacts,
  backlogTrigger,
  doctrineReceipts,
];
