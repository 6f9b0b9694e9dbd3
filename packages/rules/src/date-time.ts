import { show } from './values.js';

const ISO = /^(\d{4}-\d\d-(\d\d))(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d{1,9})?)?) ?(Z|[+-]\d\d(?::?\d\d)?)?)?$/i;

/** A time with no offset is in UTC, so that rules give the same answer on every machine. */
export function parseDate(text: unknown): Date {
  if (text instanceof Date) return text;
  const [, day, number, time = '00:00', zone = 'Z'] =
    (typeof text === 'string' && ISO.exec(text.trim())) || [];
  const offset = /z/i.test(zone) ? 'Z' : `${zone.slice(0, 3)}:${zone.length > 3 ? zone.slice(-2) : '00'}`;
  const date = new Date(`${day}T${time}${offset}`);
  // The platform would read 30 February as a day in March.
  if (Number.isNaN(+date) || new Date(`${day}T00:00Z`).getUTCDate() !== Number(number))
    throw new RangeError(`${show(text)} is not an ISO date, such as 2026-03-01 or 2026-03-01T09:30:00+02:00`);
  return date;
}

export const dayOf = (date: Date): Date => new Date(Math.floor(+date / 86_400_000) * 86_400_000);

/** The last day of a short month stands in for a day that it lacks. */
export function addMonths(date: Date, months: number): Date {
  const moved = new Date(date);
  moved.setUTCMonth(date.getUTCMonth() + months);
  if (moved.getUTCDate() !== date.getUTCDate()) moved.setUTCDate(0);
  return moved;
}

/** What rules know as `DateTime`. It never looks at a clock. */
export class DateTime {
  readonly #now: Date | undefined;
  readonly Parse = parseDate;

  constructor(now?: Date) {
    this.#now = now;
    Object.freeze(this);
  }

  get Now(): Date {
    if (!this.#now)
      throw new ReferenceError("the time is not known; give the run 'now', or the command --now");
    return parseDate(this.#now);
  }
  get UtcNow(): Date {
    return this.Now;
  }
  get Today(): Date {
    return dayOf(this.Now);
  }
}
