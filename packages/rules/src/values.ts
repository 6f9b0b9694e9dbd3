import { instantOf } from './instant.js';
import { TimeSpan } from './time-span.js';

/** The most characters in a string, or items in a list, that a rule may make. */
export const MAX_SIZE = 1_000_000;

/** A short form of a value for messages and traces. It runs none of the value's own code. */
export function show(value: unknown, depth = 0): string {
  if (value === undefined || value === null) return 'null';
  if (typeof value === 'string') return JSON.stringify(value.length > 60 ? `${value.slice(0, 60)}…` : value);
  if (typeof value === 'function') return 'a method';
  if (typeof value !== 'object') return String(value);
  if (value instanceof TimeSpan) return value.ToString();
  if (value instanceof Date) return value.toJSON() ?? 'an invalid date';
  if (!Array.isArray(value)) return 'an object';
  const items = depth > 1 ? [] : value.slice(0, 8).map((item) => show(item, depth + 1));
  return `[${[...items, ...(value.length > items.length ? ['…'] : [])].join(', ')}]`;
}

export function textOf(value: unknown): string {
  if (value === undefined || value === null) return '';
  if (typeof value !== 'object' && typeof value !== 'function') return String(value);
  if (value instanceof TimeSpan || value instanceof Date) return show(value);
  throw new TypeError(`${show(value)} can't be made into text`);
}

export function ensureSize(size: number): void {
  if (size > MAX_SIZE) throw new RangeError('the result would be more than 1,000,000 long');
}

export function num(value: unknown): number {
  if (typeof value !== 'number') throw new TypeError(`expected a number, not ${show(value)}`);
  return value;
}

export function truth(value: unknown): boolean {
  if (value === true || value === false) return value;
  throw new TypeError(`expected true or false, not ${show(value)}`);
}

/** The milliseconds from `b` to `a`, if each is a `Date` or an ISO date. */
function timeBetween(a: unknown, b: unknown): number | undefined {
  const first = instantOf(a);
  const second = first === undefined ? undefined : instantOf(b);
  return second === undefined ? undefined : first! - second;
}

export function equal(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (a === undefined || a === null) return b === undefined || b === null;
  if (a instanceof TimeSpan) return b instanceof TimeSpan && a.TotalMilliseconds === b.TotalMilliseconds;
  return timeBetween(a, b) === 0;
}

const orderAlike = <Value>(a: Value, b: Value): number => (a === b ? 0 : a < b ? -1 : a > b ? 1 : NaN);

/** Below, at or above 0. NaN beside null, so that every comparison with null is false, as in C#. */
export function order(a: unknown, b: unknown): number {
  if (typeof a === 'number' && typeof b === 'number') return orderAlike(a, b);
  if (a === undefined || a === null || b === undefined || b === null) return NaN;
  const time = timeBetween(a, b);
  if (time !== undefined) return time;
  if (typeof a === 'string' && typeof b === 'string') return orderAlike(a, b);
  if (a instanceof TimeSpan && b instanceof TimeSpan) return a.TotalMilliseconds - b.TotalMilliseconds;
  throw new TypeError(`can't compare ${show(a)} with ${show(b)}`);
}

export function calculate(operator: string, a: unknown, b: unknown): unknown {
  if (typeof a === 'number' && typeof b === 'number') {
    if (operator === '+') return a + b;
    if (operator === '-') return a - b;
    if (operator === '*') return a * b;
    if (b === 0) throw new RangeError('division by zero');
    return operator === '/' ? a / b : a % b;
  }
  if (operator === '+' && (typeof a === 'string' || typeof b === 'string')) {
    const text = textOf(a) + textOf(b);
    ensureSize(text.length);
    return text;
  }
  if ((operator === '+' || operator === '-') && b instanceof TimeSpan) {
    const change = operator === '+' ? b.TotalMilliseconds : -b.TotalMilliseconds;
    if (a instanceof TimeSpan) return new TimeSpan(a.TotalMilliseconds + change);
    if (a instanceof Date) return new Date(+a + change);
  }
  if (operator === '-' && a instanceof Date && b instanceof Date) return new TimeSpan(+a - +b);
  throw new TypeError(`can't work out ${show(a)} ${operator} ${show(b)}`);
}
