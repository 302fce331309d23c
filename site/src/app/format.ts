const DAY = new Intl.DateTimeFormat('en', { day: 'numeric', month: 'short', timeZone: 'UTC' });

/** "Nov 3". Anything that is not a date stays as it is. */
export function shortDay(at: string): string {
  return Number.isNaN(Date.parse(at)) ? at : DAY.format(new Date(at));
}

/** "2026-11-03 14:05 UTC", or the day alone. */
export function moment(at: string): string {
  return at.length > 10 ? `${at.slice(0, 10)} ${at.slice(11, 16)} UTC` : at;
}

export function duration(ms: number): string {
  return ms < 1000 ? `${ms} ms` : `${(ms / 1000).toFixed(1)} s`;
}
