// A number stays a double, and stands for the shortest decimal that reads back as it: 0.1 is one tenth.
import Big from 'big.js';
import { show } from './values.js';

export const MIDPOINTS = { ToEven: 'ToEven', AwayFromZero: 'AwayFromZero' } as const;
const OPERATIONS = { '+': 'plus', '-': 'minus', '*': 'times', '/': 'div', '%': 'mod' } as const;

let Decimal: Big.BigConstructor | undefined;
/** With its own constructor, so that settings of the user's are neither used nor changed. */
const decimal = (value: number | string): Big => new (Decimal ??= Big())(value);

/** Works in decimal, and gives the double nearest to the answer. */
export function exactly(operator: string, a: number, b: number): number {
  const [x, y] = [decimal(a), decimal(b)];
  // A small quotient needs more places to keep its digits.
  Decimal!.DP = 28 + Math.max(0, y.e - x.e);
  return x[OPERATIONS[operator as '+']](y).toNumber();
}

/** False if the number that was written is not the one that a double would give back. */
export const survives = (text: string, value: number): boolean =>
  Number.isFinite(value) && (String(value) === text || decimal(text).eq(value));

/** `up` is JavaScript's way with a half: towards positive infinity. */
export function round(value: number, digits: number, midpoint: unknown): number {
  if (midpoint !== 'up' && !Object.hasOwn(MIDPOINTS, midpoint as string))
    throw new TypeError(`expected MidpointRounding.ToEven or AwayFromZero, not ${show(midpoint)}`);
  if (Number.isInteger(value) || !Number.isFinite(value)) return value;
  // Rules mean decimals: 1.005 * 3 is a half, though the double lies just below it.
  const meant = decimal(digits > 0 && Math.abs(value) * 10 ** digits < 1e13 ? value.toPrecision(15) : value);
  const isHalf = meant.c.length - meant.e - 1 === digits + 1 && meant.c.at(-1) === 5;
  const mode = midpoint === 'ToEven' ? 2 : midpoint === 'up' && value < 0 && isHalf ? 0 : 1;
  return meant.round(digits, mode).toNumber();
}

export const fixed = (value: number, digits: number): string => decimal(value).toFixed(digits, 1);

/** .NET's formats `F2`, `N2`, `D5` and `0.00`, in the invariant culture. */
export function formatNumber(value: number, format: string): string {
  const [, letter, count] = /^([FND])(\d\d?)?$/.exec(format.toUpperCase()) ?? [];
  if (letter === 'D' && Number.isInteger(value))
    return (value < 0 ? '-' : '') + fixed(Math.abs(value), 0).padStart(Number(count ?? 0), '0');
  const zeros = /^0(?:\.(0{1,15}))?$/.exec(format);
  if (!zeros && letter !== 'F' && letter !== 'N')
    throw new TypeError(
      `${show(format)} is no format for ${value}; there are F2, N2, 0.00 and, for whole numbers, D5`,
    );
  const digits = zeros ? (zeros[1]?.length ?? 0) : Number(count ?? 2);
  const text = fixed(round(value, digits, 'AwayFromZero'), digits);
  return letter === 'N' ? text.replace(/\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ',')) : text;
}
