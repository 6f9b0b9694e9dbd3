import { PokerError, RANK_LETTERS } from '../hands/cards.js';
import { countBits } from '../hands/score.js';
import { overlap, type Holding, type Spot } from './spot.js';

type Range = readonly Holding[];

/** Whether one hand can be dealt from each range; undefined if `budget` comparisons did not tell. */
function search(ranges: readonly Range[], budget: number): boolean | undefined {
  const failed = new Set<string>();
  const extend = (open: readonly (Range | undefined)[], low: number, high: number): boolean => {
    const sizes = open.map((range) => range?.length ?? Infinity);
    const tightest = sizes.indexOf(Math.min(...sizes));
    if (!open[tightest]) return true;
    const state = `${low} ${high} ${open.map((range) => (range ? 1 : 0)).join('')}`;
    if (failed.has(state)) return false;
    for (const hand of open[tightest]) {
      if (budget < 0) return false;
      const rest = open.map((range, player) => {
        budget -= 20 + (range?.length ?? 0);
        return player === tightest ? undefined : range?.filter((other) => !overlap(hand, other));
      });
      if (extend(rest, low | hand.low, high | hand.high)) return true;
    }
    failed.add(state);
    return false;
  };
  return extend(ranges, 0, 0) || (budget < 0 ? undefined : false);
}

/** Names a set of ranks of which the ranges need more cards than there are, which a search is slow to prove. */
function shortage(ranges: readonly Range[], deck: readonly number[]): string | undefined {
  const shapes = ranges.map((range) => [
    ...new Map(range.map(({ cards }) => [cards.map((card) => card >> 2).join(), cards])).values(),
  ]);
  const among = (cards: readonly number[], ranks: number): number =>
    cards.reduce((count, card) => count + ((ranks >> (card >> 2)) & 1), 0);
  for (const ranks of [...Array(1 << 13).keys()].sort((a, b) => countBits(a) - countBits(b))) {
    let needed = 0;
    for (const range of shapes) {
      let fewest = 6;
      for (let i = 0; i < range.length && fewest > 0; i++) fewest = Math.min(fewest, among(range[i]!, ranks));
      needed += fewest;
    }
    if (needed > among(deck, ranks)) {
      const letters = [...RANK_LETTERS].filter((_, rank) => (ranks >> rank) & 1).reverse();
      return `they need ${needed} cards of rank ${letters.join(' or ')}, and there are only ${among(deck, ranks)}`;
    }
  }
  return undefined;
}

/** Throws unless every player can be given a hand from their range at once. */
export function checkDealable({ ranges, deck }: Spot): void {
  const listed = ranges.filter((range) => range !== undefined);
  if (search(listed, 50_000)) return;
  let cause = shortage(listed, deck);
  if (!cause) {
    const found = search(listed, 20_000_000);
    if (found) return;
    cause =
      found === false
        ? 'every choice of hands uses some card twice'
        : 'every choice tried uses some card twice';
  }
  throw new PokerError(`The ranges can't be dealt together: ${cause}`);
}
