import { join } from 'node:path';
import type * as loading from './load.ts';

/** The loader that runs this bundle. An import would put a second one inside it. */
export const loader = () => require(join(__dirname, '../load.cjs')) as typeof loading;
