const ISO = /^(\d{4}-\d\d-(\d\d))(?:[T ](\d\d:\d\d(?::\d\d)?)(\.\d{1,9})? ?(Z|[+-]\d\d(?::?\d\d)?)?)?$/i;

export const DAY = 86_400_000;

/**
 * The milliseconds of a `Date` or an ISO date, or undefined for any other value. A time with no offset is in
 * UTC, so that rules give the same answer on every machine.
 */
export function instantOf(value: unknown): number | undefined {
  if (value instanceof Date) return +value;
  if (typeof value !== 'string' || value.length < 10 || value[4] !== '-') return undefined;
  const [, day, number, time = '00:00', fraction = '0', zone = 'Z'] = ISO.exec(value) ?? [];
  if (!day) return undefined;
  const offset = /z/i.test(zone) ? 'Z' : `${zone.slice(0, 3)}:${zone.length > 3 ? zone.slice(-2) : '00'}`;
  const instant = Date.parse(`${day}T${time}${offset}`);
  // The platform would read 30 February as a day in March.
  if (Number.isNaN(instant) || new Date(`${day}T00:00Z`).getUTCDate() !== Number(number)) return undefined;
  return instant + Number(`${fraction}e3`);
}
