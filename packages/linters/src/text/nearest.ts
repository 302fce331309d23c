import { closest, distance } from 'fastest-levenshtein';

/** The known name that `typed` is most likely a slip for, if any is near enough. */
export function nearestName(typed: string, known: readonly string[]): string | undefined {
  const allowed = Math.max(2, typed.length / 3);
  const candidates = known.filter(({ length }) => Math.abs(length - typed.length) <= allowed);
  if (candidates.length === 0 || typed.length > 200) return undefined;
  const best = closest(typed, candidates);
  return distance(typed.toLowerCase(), best.toLowerCase()) <= allowed ? best : undefined;
}

/** ` Did you mean "x"?`, or nothing. */
export function didYouMean(typed: string, known: readonly string[]): string {
  const nearest = nearestName(typed, known);
  return nearest === undefined ? '' : ` Did you mean "${nearest}"?`;
}
