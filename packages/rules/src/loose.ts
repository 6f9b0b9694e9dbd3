// How a decision table meets its facts. A spreadsheet keeps neither types nor case, so a value that could be
// meant is matched, and one that can't be compared is an error. Neither is ever just false.
import { nearestName } from '@parlour/core/internal';
import { DAY, instantOf } from './instant.js';
import { tableOf } from './library.js';
import { hasMember, namesOf } from './members.js';
import { equal, order, show } from './values.js';

// As spreadsheets write them in several languages.
const TRUE = /^(true|yes|y|1|wahr|ja|vrai|oui|verdadero|verdadeiro|vero|waar|sant|sand|prawda)$/;
const FALSE = /^(false|no|n|0|falsch|nein|faux|non|falso|onwaar|nee|falskt|falsk|usant|fałsz)$/;
const NUMBER = /^\s*[-+]?(\d+\.?\d*|\.\d+)\s*$/;

export const foldCase = (text: string): string => text.trim().normalize().toLowerCase();
const isWord = (value: unknown): boolean => typeof value === 'string' && !/\d/.test(value);
const PLAIN = /^[!-~]+$/;
const foldName = (name: string): string => name.replace(/[\s_-]/g, '').toLowerCase();
const isBlank = (value: unknown): boolean => value === undefined || value === null || value === '';
const isDay = (value: unknown): boolean => typeof value === 'string' && value.length === 10;

export function flagOf(value: unknown): boolean {
  const word = typeof value === 'object' ? '' : foldCase(String(value));
  if (TRUE.test(word) || FALSE.test(word)) return TRUE.test(word);
  throw new TypeError(`${show(value)} is neither true nor false`);
}

const numberOf = (value: unknown): unknown =>
  typeof value === 'string' && NUMBER.test(value) ? Number(value) : value;

/** A date with no time stands for its whole day, in UTC. */
function orderOfDates(a: unknown, b: unknown): number | undefined {
  const [first, second] = [instantOf(a), instantOf(b)];
  if (first === undefined && second === undefined) return undefined;
  if (first === undefined || second === undefined)
    throw new TypeError(`can't compare ${show(a)} with ${show(b)}; write a date as 2026-03-01`);
  return isDay(a) || isDay(b) ? Math.floor(first / DAY) - Math.floor(second / DAY) : first - second;
}

function equalsText(number: number, text: string): boolean {
  if (NUMBER.test(text)) return Number(text) === number;
  const [, digits] = /^\s*\p{Sc}?\s*(-?\d+(?:[.,]\d+)?)\s*(?:\p{L}{1,3}|[\p{Sc}%])?\s*$/u.exec(text) ?? [];
  if (digits === undefined || Number(digits.replace(',', '.')) !== number) return false;
  throw new TypeError(`can't tell whether ${show(text)} is the number ${number}; write both in one way`);
}

export function looselyEqual(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  // Most cells are short codes, which are neither dates nor in need of folding by Unicode.
  if (
    typeof a === 'string' &&
    typeof b === 'string' &&
    a.length < 10 &&
    b.length < 10 &&
    PLAIN.test(a) &&
    PLAIN.test(b)
  )
    return a.length === b.length && a.toLowerCase() === b.toLowerCase();
  if (isBlank(a) || isBlank(b)) return equal(a, b);
  if (typeof a === 'boolean' || typeof b === 'boolean') return flagOf(a) === flagOf(b);
  // A column of dates may also hold a word, such as 'never'.
  const hasWord = isWord(a) || isWord(b);
  const time = hasWord ? undefined : orderOfDates(a, b);
  if (time !== undefined) return time === 0;
  if (typeof a === 'string' && typeof b === 'string') return foldCase(a) === foldCase(b);
  if (typeof a === 'number' && typeof b === 'string') return equalsText(a, b);
  if (typeof a === 'string' && typeof b === 'number') return equalsText(b, a);
  if (typeof a === typeof b || (hasWord && (a instanceof Date || b instanceof Date))) return equal(a, b);
  throw new TypeError(`can't compare ${show(a)} with ${show(b)}`);
}

export function looseOrder(a: unknown, b: unknown): number {
  if (isBlank(a) || isBlank(b)) return NaN;
  return orderOfDates(a, b) ?? order(numberOf(a), numberOf(b));
}

/** The members that differ from `name` in case, spaces and underscores at most. */
export function membersAlike(target: unknown, name: string): string[] {
  if (typeof target !== 'object' || target === null || tableOf(target) || hasMember(target, name))
    return [name];
  return namesOf(target).filter((other) => foldName(other) === foldName(name));
}

/**
 * The member of `target` that a table means by `name`. One that it lacks is absent, unless it has one that is
 * spelt nearly so, and for which the table has no other use.
 */
export function memberMeant(target: unknown, name: string, named: ReadonlySet<string>): string {
  const alike = membersAlike(target, name);
  if (alike.length > 1) throw new TypeError(`'${name}' could be '${alike.join("' or '")}'`);
  if (alike.length === 1) return alike[0]!;
  const used = new Set([...named].map(foldName));
  // 'rate' and 'date', or 'tax' and 'tag', are more often two words than a slip.
  const spare = namesOf(target).filter(
    (other) => !used.has(foldName(other)) && foldName(other)[0] === foldName(name)[0] && other.length > 3,
  );
  const nearest = nearestName(name, spare);
  if (nearest === undefined) return name;
  throw new TypeError(
    `the facts have no '${name}'; did you mean '${nearest}'? If not, give '${name}' as null`,
  );
}
