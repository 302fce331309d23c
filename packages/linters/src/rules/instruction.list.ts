import type { Rule } from '../rule.ts';
import { commandsExist } from './commands-exist.ts';
import { contextBudget } from './context-budget.ts';
import { denyFloor } from './deny-floor.ts';
import { importsResolve } from './imports-resolve.ts';
import { instructionsLoaded } from './instructions-loaded.ts';
import { linksResolve } from './links-resolve.ts';
import { noHijack } from './no-hijack.ts';
import { noSecrets } from './no-secrets.ts';
import { parityFence } from './parity-fence.ts';
import { pathsExist } from './paths-exist.ts';
import { readerActor } from './reader-actor.ts';
import { skillFields } from './skill-fields.ts';
import { skillResidue } from './skill-residue.ts';

export const instructionRules: Rule[] = [
  importsResolve,
  instructionsLoaded,
  contextBudget,
  pathsExist,
  commandsExist,
  linksResolve,
  skillFields,
  skillResidue,
  denyFloor,
  noSecrets,
  noHijack,
  readerActor,
  parityFence,
];
