// Inside a hand every amount is a whole number of its smallest coin, so no sum is ever rounded. Dividing such
// a number by a power of ten gives the very double that its decimal spelling does.
import { PokerError } from '../hands/cards.js';
import type { HandSetup } from './setup.js';

const MOST_DECIMALS = 8;
const SCALES = [1, 10, 100, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8];

/** The decimal places that some amounts need: none if all are whole, and otherwise at least cents. */
export function decimalsOf(amounts: readonly unknown[]): number {
  let decimals = 0;
  for (const amount of amounts) {
    if (typeof amount !== 'number' || !Number.isFinite(amount) || Number.isInteger(amount)) continue;
    for (decimals ||= 2; !Number.isInteger(toCoins(amount, decimals)); decimals++) {
      if (decimals === MOST_DECIMALS)
        throw new PokerError(`${amount} has more than ${MOST_DECIMALS} decimal places: round it`);
    }
  }
  return decimals;
}

/** An amount in coins. It is left with a fraction if it is not a whole number of them. */
export function toCoins(amount: number, decimals = 0): number {
  if (decimals === 0 || typeof amount !== 'number') return amount;
  const scale = SCALES[decimals]!;
  const coins = Math.round(amount * scale);
  return coins / scale === amount ? coins : Math.floor(amount * scale) + 0.5;
}

export const fromCoins = (coins: number, decimals = 0): number =>
  decimals ? coins / SCALES[decimals]! : coins;

export const money = ({ setup }: { readonly setup: HandSetup }, coins: number): number =>
  fromCoins(coins, setup.decimals);

/** The sum of some amounts, free of float error. */
export function addUp(amounts: readonly number[]): number {
  const decimals = decimalsOf(amounts);
  return fromCoins(
    amounts.reduce((sum, amount) => sum + toCoins(amount, decimals), 0),
    decimals,
  );
}

export function amountsIn({
  stacks,
  antes,
  blinds,
  bringIn,
  minBet,
  smallBet,
  bigBet,
  cap,
  rake,
}: HandSetup): unknown[] {
  const amounts: unknown[] = [
    bringIn,
    minBet,
    smallBet,
    bigBet,
    cap,
    typeof rake === 'object' ? rake.cap : rake,
  ];
  for (const list of [stacks, antes, blinds]) {
    if (Array.isArray(list)) for (const amount of list) amounts.push(amount);
    else amounts.push(list);
  }
  return amounts;
}

/** The setup with its stakes and stacks in coins. */
export function inCoins(setup: HandSetup): HandSetup {
  const decimals = setup.decimals ?? decimalsOf(amountsIn(setup));
  if (decimals === 0) return setup;
  if (!Number.isInteger(decimals) || decimals < 0 || decimals > MOST_DECIMALS)
    throw new PokerError(`'decimals' must be a whole number from 0 to ${MOST_DECIMALS}, not ${decimals}`);
  const convert = <Amounts>(amounts: Amounts): Amounts =>
    (Array.isArray(amounts) ? amounts.map(convert) : toCoins(amounts as number, decimals)) as Amounts;
  return {
    ...setup,
    decimals,
    stacks: convert(setup.stacks),
    antes: convert(setup.antes),
    blinds: convert(setup.blinds),
    bringIn: convert(setup.bringIn),
    minBet: convert(setup.minBet),
    smallBet: convert(setup.smallBet),
    bigBet: convert(setup.bigBet),
    cap: convert(setup.cap),
  };
}
