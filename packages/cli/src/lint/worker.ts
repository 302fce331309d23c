import { join } from 'node:path';
import { loader } from '../start/loader.ts';

loader().load(join(__dirname, 'work.cjs'), 'thread');
