import * as fc from 'fast-check';
import { afterAll } from 'vitest';
import { removeScratchFolders } from './scratch.ts';
import './environment.ts';

fc.configureGlobal({ seed: 2027 });
afterAll(removeScratchFolders);
