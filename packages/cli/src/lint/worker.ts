import { join } from 'node:path';
import type * as loader from '../start/load.ts';

const { load } = require(join(__dirname, '../load.cjs')) as typeof loader;
load(join(__dirname, 'work.cjs'), 'thread');
