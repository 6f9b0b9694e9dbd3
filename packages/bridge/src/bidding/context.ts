// What the auction has told the seat that is about to call.
import { isBid, strainOf } from '../contract.js';
import { ANY_LENGTH, ANY_STRENGTH, SUIT_LETTERS, type Meaning, type Range } from './meaning.js';

/** All that a player's calls have shown. */
export interface Shown {
  readonly strength: Range;
  readonly lengths: readonly Range[];
  readonly hasBid: boolean;
  readonly last: Meaning | undefined;
}

export interface Context {
  readonly calls: readonly string[];
  readonly me: Shown;
  readonly partner: Shown;
  readonly theirSuits: readonly number[];
  /** The highest bid, and whether it is this side's. */
  readonly bid: string | undefined;
  readonly isOurs: boolean;
  readonly isDoubled: boolean;
  /** Whether partner's last call must be answered, and whether the side may not stop short of game. */
  readonly isForced: boolean;
  readonly isGameForced: boolean;
}

/** A later call that contradicts the earlier ones is believed. */
function narrow(old: Range, next: Range): Range {
  const both: Range = [Math.max(old[0], next[0]), Math.min(old[1], next[1])];
  return both[0] <= both[1] ? both : next[0] > old[1] ? [old[1], old[1]] : [old[0], old[0]];
}

function shownBy(meanings: readonly Meaning[]): Shown {
  return {
    strength: meanings.reduce((range, { strength }) => narrow(range, strength), ANY_STRENGTH),
    lengths: [0, 1, 2, 3].map((suit) =>
      meanings.reduce((range, { lengths }) => narrow(range, lengths[suit]!), ANY_LENGTH),
    ),
    hasBid: meanings.some(({ call }) => call !== 'pass'),
    last: meanings.at(-1),
  };
}

export const suitOfBid = (bid: string): number => SUIT_LETTERS.indexOf(strainOf(bid));

export function contextAfter(meanings: readonly Meaning[]): Context {
  const calls = meanings.map(({ call }) => call);
  const of = (seatsBack: number): Meaning[] =>
    meanings.filter((_, at) => (meanings.length - at) % 4 === seatsBack);
  const [mine, partners, theirs] = [of(0), of(2), [...of(1), ...of(3)]];
  const last = calls.findLastIndex(isBid);
  const isNatural = ({ call, lengths }: Meaning, suit: number): boolean =>
    isBid(call) && lengths[suit]![0] >= (suitOfBid(call) === suit ? 3 : 5);
  return {
    calls,
    me: shownBy(mine),
    partner: shownBy(partners),
    theirSuits: [0, 1, 2, 3].filter((suit) => theirs.some((meaning) => isNatural(meaning, suit))),
    bid: calls[last],
    isOurs: last >= 0 && (calls.length - last) % 2 === 0,
    isDoubled: calls.slice(last + 1).includes('X'),
    isForced: partners.at(-1)?.forcing !== undefined && calls.at(-1) === 'pass',
    isGameForced: [...mine, ...partners].some(({ forcing }) => forcing === 'game'),
  };
}
