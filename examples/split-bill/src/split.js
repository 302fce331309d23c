export function split(cents, people) {
  if (!Number.isInteger(people) || people < 1 || people > 1000)
    throw new RangeError('A bill is split among 1 to 1000 people.');
  const share = Math.floor(cents / people);
  const spare = cents % people;
  return Array.from({ length: people }, (_, place) => share + (place < spare ? 1 : 0));
}
