import { command } from '../src/command.js';
import { format, toCents } from '../src/money.js';
import { split } from '../src/split.js';

command('node bin/split.js TOTAL PEOPLE', (total, people) =>
  split(toCents(total), Number(people)).map(format).join(' '),
);
