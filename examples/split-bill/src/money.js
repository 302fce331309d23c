/** Reads an amount such as `12` or `12.50` from its digits, since `19.99 * 100` is not a whole number. */
export function toCents(text = '') {
  const [, whole, fraction = ''] = /^(\d{1,9})(?:\.(\d{1,2}))?$/.exec(text) ?? [];
  if (!whole) throw new RangeError(`"${text}" is not an amount such as 12.50.`);
  return Number(whole) * 100 + Number(fraction.padEnd(2, '0'));
}

export const format = (cents) => `${Math.floor(cents / 100)}.${String(cents % 100).padStart(2, '0')}`;
