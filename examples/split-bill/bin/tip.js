import { command } from '../src/command.js';
import { format, toCents } from '../src/money.js';
import { shareTip } from '../src/tip.js';

command('node bin/tip.js TIP ORDER...', (tip, ...orders) =>
  shareTip(toCents(tip), orders.map(toCents)).map(format).join(' '),
);
