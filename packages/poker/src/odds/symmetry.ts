import { DECK } from '../hands/cards.js';
import { ranksInSuit } from '../hands/strength.js';
import type { Holding, Spot } from './spot.js';

/** A renaming of the suits: the new suit of each old one. */
export type Renaming = readonly number[];

/** A number that stands for a set of cards once its suits are renamed. It has 52 bits, so it is exact. */
export function imageOf(cards: readonly number[], renaming: Renaming): number {
  let image = 0;
  for (const card of cards) image += BITS[(card & ~3) | renaming[card & 3]!]!;
  return image;
}
const BITS = /* @__PURE__ */ Float64Array.from(DECK, (_, card) => 2 ** card);

function orders(suits: readonly number[]): number[][] {
  if (suits.length === 0) return [[]];
  return suits.flatMap((first) =>
    orders(suits.filter((suit) => suit !== first)).map((rest) => [first, ...rest]),
  );
}

/** The renamings that leave the board, the deck and every range as they are. The first changes nothing. */
export function symmetries({ board, deck, ranges }: Spot): Renaming[] {
  let group = orders([0, 1, 2, 3]);
  for (const cards of [board, deck]) {
    const masks = [0, 1, 2, 3].map((suit) => ranksInSuit(cards, suit));
    group = group.filter((renaming) => renaming.every((to, from) => masks[to] === masks[from]));
  }
  const identity = group[0]!;
  for (const range of ranges) {
    if (!range || group.length === 1) continue;
    const weights = new Map(range.map(({ cards, weight }) => [imageOf(cards, identity), weight]));
    const keeps = (renaming: Renaming) => (hand: Holding) =>
      weights.get(imageOf(hand.cards, renaming)) === hand.weight;
    group = group.filter((renaming) => range.every(keeps(renaming)));
  }
  return group;
}

/**
 * Of the sets of cards that `group` turns into each other, one stands for all. For that one, gives the
 * renamings that leave it alone; it stands for `group.length` over their number. For the others, undefined.
 */
export function stabiliser(
  cards: readonly number[],
  group: readonly Renaming[],
): readonly Renaming[] | undefined {
  if (group.length === 1) return group;
  const own = imageOf(cards, group[0]!);
  const kept: Renaming[] = [];
  for (const renaming of group) {
    const image = imageOf(cards, renaming);
    if (image < own) return undefined;
    if (image === own) kept.push(renaming);
  }
  return kept;
}
