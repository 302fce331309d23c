import type { Rule } from '../rule.ts';
import { evidenceRules } from './evidence.list.ts';
import { inputLimit } from './input-limit.ts';
import { instructionRules } from './instruction.list.ts';
import { loopRules } from './loop.list.ts';
import { proseRules } from './prose.list.ts';
import { specContract } from './spec-contract.ts';
import { specRunnable } from './spec-runnable.ts';
import { specCanFail } from './spec-can-fail.ts';
import { specNoEstimates } from './spec-no-estimates.ts';
import { specReview } from './spec-review.ts';
import { packetFields } from './packet-fields.ts';
import { packetEvidence } from './packet-evidence.ts';
import { packetMatchesSpec } from './packet-matches-spec.ts';
import { packetGaps } from './packet-gaps.ts';
import { unusedSuppression } from './unused-suppression.ts';

export const rules: readonly Rule[] = [
  inputLimit,
  specContract,
  specRunnable,
  specCanFail,
  specNoEstimates,
  specReview,
  packetFields,
  packetEvidence,
  packetMatchesSpec,
  packetGaps,
  unusedSuppression,
  ...proseRules,
  ...instructionRules,
  ...evidenceRules,
  ...loopRules,
];
