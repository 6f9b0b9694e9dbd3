import { addUp, amountsIn, decimalsOf } from '../dealer/money.js';
import type { Rake } from '../dealer/setup.js';
import type { HandSetup } from '../dealer/setup.js';
import { nameOf } from '../dealer/state.js';
import { findVariant } from '../dealer/variants.js';
import { PokerError } from '../hands/cards.js';
import type { HandHistory } from './phh.js';

type Fields = HandHistory['fields'];

/** A field by its name, in whatever case it was typed. */
export function fieldOf(fields: Fields, name: string): unknown {
  if (name in fields) return fields[name];
  for (const key in fields) if (key.length === name.length && key.toLowerCase() === name) return fields[key];
  return undefined;
}

function required<T>(fields: Fields, name: string, kind: string, fits: (value: unknown) => boolean): T {
  const value = fieldOf(fields, name);
  if (value === undefined) throw new PokerError(`'${name}' is missing`);
  if (!fits(value)) throw new PokerError(`'${name}' must be ${kind}`);
  return value as T;
}

const isText = (value: unknown): boolean => typeof value === 'string';
const listOf = (fits: (value: unknown) => boolean) => (value: unknown) =>
  Array.isArray(value) && value.every(fits);
const isNumber = (value: unknown): boolean => typeof value === 'number' && !Number.isNaN(value);
const amount = (fields: Fields, name: string): number => required(fields, name, 'a number', Number.isFinite);
const amounts = (fields: Fields, name: string): number[] =>
  required(fields, name, 'a list of numbers', listOf(isNumber));
const optional = <T>(
  read: (fields: Fields, name: string) => T,
  fields: Fields,
  name: string,
): T | undefined => (fieldOf(fields, name) === undefined ? undefined : read(fields, name));

/** A list that is only for information, and so is passed over if it holds anything but numbers. */
export function numbersIn(fields: Fields, name: string): number[] | undefined {
  const value = fieldOf(fields, name);
  return listOf(isNumber)(value) ? (value as number[]) : undefined;
}

/** The players' names, or `p1` and so on where there are none. */
export function namesOf(fields: Fields, count: number): string[] {
  const names = fieldOf(fields, 'players');
  return Array.from({ length: count }, (_, player) =>
    String((Array.isArray(names) && names[player]) || nameOf(player)),
  );
}

/** A larger gap between the pot and the `winnings` is no rake, but a record that leaves a winner out. */
export const MOST_RAKE = 0.2;

export const total = (amounts: readonly number[]): number => amounts.reduce((sum, one) => sum + one, 0);

function rakeOf(fields: Fields): Rake | undefined {
  const stated = fieldOf(fields, '_rake');
  const winnings = numbersIn(fields, 'winnings');
  if (typeof stated === 'number') {
    const left = numbersIn(fields, '_pots');
    return (pots) => {
      const taken = left?.length === pots.length ? pots.map((pot, index) => addUp([pot, -left[index]!])) : [];
      return taken.every((share) => share >= 0) && addUp(taken) === stated ? taken : stated;
    };
  }
  const [before, after] = [numbersIn(fields, 'starting_stacks'), numbersIn(fields, 'finishing_stacks')];
  const isPaid = winnings?.some((won) => won > 0);
  if (!isPaid && !(before && after?.length === before.length)) return undefined;
  return (pots) => {
    const gap = isPaid ? addUp(pots) - total(winnings!) : total(before!) - total(after!);
    return gap <= MOST_RAKE * addUp(pots) ? gap : 0;
  };
}

const FRACTION = /^[^#]*?(\d[\d_]*\.\d+)/;

export function actionsOf(fields: Fields): string[] {
  return required(fields, 'actions', 'a list of texts', listOf(isText));
}

export const addedTo = (fields: Fields): number => Math.max(0, optional(amount, fields, '_added') ?? 0);

export function setupOf(fields: Fields): HandSetup {
  const code = required<string>(fields, 'variant', "text, such as 'NT'", isText).trim().toUpperCase();
  const variant = findVariant(code);
  const trimAntes = fieldOf(fields, 'ante_trimming_status') ?? false;
  if (typeof trimAntes !== 'boolean') throw new PokerError("'ante_trimming_status' must be true or false");
  const isFixed = variant.betting === 'fixed-limit';
  const hasBlinds = variant.opening === 'blinds';
  const setup = {
    variant: code as HandSetup['variant'],
    stacks: amounts(fields, 'starting_stacks'),
    antes: typeof fieldOf(fields, 'antes') === 'number' ? amount(fields, 'antes') : amounts(fields, 'antes'),
    trimAntes,
    blinds: hasBlinds ? amounts(fields, 'blinds_or_straddles') : undefined,
    bringIn: hasBlinds ? undefined : amount(fields, 'bring_in'),
    minBet: isFixed ? undefined : amount(fields, 'min_bet'),
    smallBet: isFixed ? amount(fields, 'small_bet') : undefined,
    bigBet: isFixed ? amount(fields, 'big_bet') : undefined,
    cap: optional(amount, fields, '_cap'),
    runs: optional(amount, fields, '_runs'),
    rake: rakeOf(fields),
  };
  const all = amountsIn(setup);
  all.push(fieldOf(fields, '_rake'), fieldOf(fields, '_added'));
  for (const text of actionsOf(fields)) if (text.includes('.')) all.push(Number(FRACTION.exec(text)?.[1]));
  // A program may have added the results up in floats.
  for (const name of ['winnings', 'finishing_stacks'])
    for (const result of numbersIn(fields, name) ?? [])
      all.push(result % 1 && Math.round(result * 1e6) / 1e6);
  return { ...setup, decimals: Math.max(decimalsOf(all), optional(amount, fields, '_decimals') ?? 0) };
}
