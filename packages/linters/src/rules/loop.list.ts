import type { Rule } from '../rule.ts';
import { domainComposes } from './domain-composes.ts';
import { recordSchema } from './record-schema.ts';
import { toolNames } from './tool-names.ts';

export const loopRules: Rule[] = [recordSchema, domainComposes, toolNames];
