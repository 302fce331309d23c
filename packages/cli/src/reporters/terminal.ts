import picocolors from 'picocolors';

const { FORCE_COLOR, NO_COLOR, TERM } = process.env;
const isForced = FORCE_COLOR !== undefined && FORCE_COLOR !== '0';

export const colors = picocolors.createColors(
  !NO_COLOR && (isForced || (process.stdout.isTTY === true && TERM !== 'dumb')),
);
