// A score is six hex digits: the category, then the five cards in the order in which they count.
// Kings full of fours is 0x6ddd44. A low ace is 1, and a missing card is 0.
// A set of ranks is a mask with bit v set for the value v, from 1 to 14.

export const PAIR = 0x100000;
export const TWO_PAIR = 0x200000;
export const TRIPS = 0x300000;
export const STRAIGHT = 0x400000;
export const FLUSH = 0x500000;
export const FULL_HOUSE = 0x600000;
export const QUADS = 0x700000;
export const STRAIGHT_FLUSH = 0x800000;
export const FIVE_OF_A_KIND = 0x900000;

/** Which runs are straights. In a short deck the ace goes below the six, and a flush beats a full house. */
export type Straights = 'usual' | 'short-deck' | 'ace-high' | 'none';

const ACE = 1 << 14;
const highest = (ranks: number): number => 31 - Math.clz32(ranks);

function kickers(ranks: number, count: number): number {
  let digits = 0;
  for (let place = count - 1; place >= 0 && ranks !== 0; place--) {
    const value = highest(ranks);
    digits |= value << (4 * place);
    ranks ^= 1 << value;
  }
  return digits;
}

/** The five digits of the best straight among some ranks, or 0. */
export function bestStraight(ranks: number, straights: Straights): number {
  if (straights === 'none') return 0;
  const lowAce = straights === 'usual' ? 1 : 5;
  const all = ranks & ACE && straights !== 'ace-high' ? ranks | (1 << lowAce) : ranks;
  const starts = all & (all >> 1) & (all >> 2) & (all >> 3) & (all >> 4);
  if (starts === 0) return 0;
  const start = highest(starts);
  return start === 5 && straights === 'short-deck' ? 0x98761 : start * 0x11111 + 0x43210;
}

/** The best five, flushes aside, given the ranks held at least once, twice, three times and four times. */
export function scoreRanks(
  one: number,
  two: number,
  three: number,
  four: number,
  straights: Straights,
): number {
  if (four !== 0) {
    const quads = highest(four);
    return QUADS | (quads * 0x11110) | kickers(one ^ (1 << quads), 1);
  }
  const trips = three === 0 ? 0 : highest(three);
  if (trips !== 0 && two !== 1 << trips) {
    const category = straights === 'short-deck' ? FLUSH : FULL_HOUSE;
    return category | (trips * 0x11100) | (highest(two ^ (1 << trips)) * 0x11);
  }
  const straight = bestStraight(one, straights);
  if (straight !== 0) return STRAIGHT | straight;
  if (trips !== 0) return TRIPS | (trips * 0x11100) | kickers(one ^ (1 << trips), 2);
  if (two === 0) return kickers(one, 5);
  const pair = highest(two);
  const rest = one ^ (1 << pair);
  if (two === 1 << pair) return PAIR | (pair * 0x11000) | kickers(rest, 3);
  const second = highest(two ^ (1 << pair));
  return TWO_PAIR | (pair * 0x11000) | (second * 0x110) | kickers(rest ^ (1 << second), 1);
}

/** The best five among five or more cards of one suit. */
export function scoreFlush(ranks: number, straights: Straights): number {
  const straight = bestStraight(ranks, straights);
  if (straight !== 0) return STRAIGHT_FLUSH | straight;
  return (straights === 'short-deck' ? FULL_HOUSE : FLUSH) | kickers(ranks, 5);
}

export function countBits(mask: number): number {
  let count = 0;
  for (; mask !== 0; mask &= mask - 1) count++;
  return count;
}
