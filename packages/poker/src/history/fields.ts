import type { HandSetup } from '../dealer/state.js';
import { findVariant } from '../dealer/variants.js';
import { PokerError } from '../hands/cards.js';
import type { HandHistory } from './phh.js';

type Fields = HandHistory['fields'];

/** A field by its name, in whatever case it was typed. */
export function fieldOf(fields: Fields, name: string): unknown {
  return fields[name] ?? fields[Object.keys(fields).find((key) => key.toLowerCase() === name) ?? name];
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
const amount = (fields: Fields, name: string): number =>
  required(fields, name, 'a whole number of chips', Number.isSafeInteger);
const amounts = (fields: Fields, name: string): number[] =>
  required(fields, name, 'a list of whole numbers of chips', listOf(Number.isSafeInteger));

export function actionsOf(fields: Fields): string[] {
  return required(fields, 'actions', 'a list of texts', listOf(isText));
}

export function setupOf(fields: Fields): HandSetup {
  const code = required<string>(fields, 'variant', "text, such as 'NT'", isText).trim().toUpperCase();
  const variant = findVariant(code);
  const trimAntes = fieldOf(fields, 'ante_trimming_status') ?? false;
  if (typeof trimAntes !== 'boolean') throw new PokerError("'ante_trimming_status' must be true or false");
  const isFixed = variant.betting === 'fixed-limit';
  const hasBlinds = variant.opening === 'blinds';
  return {
    variant: code as HandSetup['variant'],
    stacks: amounts(fields, 'starting_stacks'),
    antes: typeof fieldOf(fields, 'antes') === 'number' ? amount(fields, 'antes') : amounts(fields, 'antes'),
    trimAntes,
    blinds: hasBlinds ? amounts(fields, 'blinds_or_straddles') : undefined,
    bringIn: hasBlinds ? undefined : amount(fields, 'bring_in'),
    minBet: isFixed ? undefined : amount(fields, 'min_bet'),
    smallBet: isFixed ? amount(fields, 'small_bet') : undefined,
    bigBet: isFixed ? amount(fields, 'big_bet') : undefined,
  };
}
