import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { command } from '../src/command.js';
import { format, toCents } from '../src/money.js';
import { slip } from '../src/slip.js';
import { split } from '../src/split.js';

command('node bin/slip.js TOTAL PEOPLE [FILE]', (total, people, file = 'slip.svg') => {
  const shares = split(toCents(total), Number(people));
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, slip(shares));
  return `${file}: ${shares.length} shares of ${format(shares.reduce((sum, share) => sum + share))}`;
});
