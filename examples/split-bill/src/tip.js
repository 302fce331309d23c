export function shareTip(tip, orders) {
  const ordered = orders.reduce((sum, order) => sum + order, 0);
  if (ordered === 0) throw new RangeError('A tip needs an order to go with.');
  if (!Number.isSafeInteger(tip * ordered)) throw new RangeError('These amounts are too large.');
  const shares = orders.map((order) => Math.floor((tip * order) / ordered));
  const lost = (place) => (tip * orders[place]) % ordered;
  const spare = shares.reduce((left, share) => left - share, tip);
  const queue = [...orders.keys()].sort((a, b) => lost(b) - lost(a));
  for (const place of queue.slice(0, spare)) shares[place]++;
  return shares;
}
