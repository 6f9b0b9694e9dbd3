import { DAY, instantOf } from './instant.js';
import { show } from './values.js';

export function parseDate(text: unknown): Date {
  if (text instanceof Date) return text;
  const instant = instantOf(typeof text === 'string' ? text.trim() : text);
  if (instant === undefined)
    throw new RangeError(`${show(text)} is not an ISO date, such as 2026-03-01 or 2026-03-01T09:30:00+02:00`);
  return new Date(instant);
}

export const dayOf = (date: Date): Date => new Date(Math.floor(+date / DAY) * DAY);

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
