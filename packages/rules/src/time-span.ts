const [SECOND, MINUTE, HOUR, DAY] = [1000, 60_000, 3_600_000, 86_400_000];

function span(count: number, unit: number): TimeSpan {
  if (!Number.isFinite(count) || !Number.isFinite(count * unit))
    throw new TypeError('a TimeSpan needs a number');
  return new TimeSpan(count * unit);
}

/** A length of time, as in .NET. Rules can add, subtract and compare them, and add them to dates. */
export class TimeSpan {
  constructor(readonly TotalMilliseconds: number) {
    Object.freeze(this);
  }

  static get Zero(): TimeSpan {
    return new TimeSpan(0);
  }
  static FromMilliseconds(count: number): TimeSpan {
    return span(count, 1);
  }
  static FromSeconds(count: number): TimeSpan {
    return span(count, SECOND);
  }
  static FromMinutes(count: number): TimeSpan {
    return span(count, MINUTE);
  }
  static FromHours(count: number): TimeSpan {
    return span(count, HOUR);
  }
  static FromDays(count: number): TimeSpan {
    return span(count, DAY);
  }

  get TotalSeconds(): number {
    return this.TotalMilliseconds / SECOND;
  }
  get TotalMinutes(): number {
    return this.TotalMilliseconds / MINUTE;
  }
  get TotalHours(): number {
    return this.TotalMilliseconds / HOUR;
  }
  get TotalDays(): number {
    return this.TotalMilliseconds / DAY;
  }
  get Seconds(): number {
    return Math.trunc(this.TotalSeconds) % 60;
  }
  get Minutes(): number {
    return Math.trunc(this.TotalMinutes) % 60;
  }
  get Hours(): number {
    return Math.trunc(this.TotalHours) % 24;
  }
  get Days(): number {
    return Math.trunc(this.TotalDays);
  }

  Add(other: TimeSpan): TimeSpan {
    return span(this.TotalMilliseconds + other.TotalMilliseconds, 1);
  }
  Subtract(other: TimeSpan): TimeSpan {
    return span(this.TotalMilliseconds - other.TotalMilliseconds, 1);
  }

  /** .NET's constant format, such as `00:00:30` or `1.02:00:00`. */
  ToString(): string {
    const pad = (part: number, width = 2): string => String(Math.abs(part)).padStart(width, '0');
    const ticks = Math.trunc((this.TotalMilliseconds % SECOND) * 10_000);
    const lead = (this.TotalMilliseconds < 0 ? '-' : '') + (this.Days ? `${Math.abs(this.Days)}.` : '');
    return `${lead}${pad(this.Hours)}:${pad(this.Minutes)}:${pad(this.Seconds)}${ticks ? `.${pad(ticks, 7)}` : ''}`;
  }
  toJSON(): string {
    return this.ToString();
  }
}
