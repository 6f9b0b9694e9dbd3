// For every set of up to four cards, this adds up the pay of all hands that contain it. What the draws to a
// hold pay is then the sum for the hold, less the hands that hold a discard, by inclusion and exclusion.
import { choose, eachSubset, JOKER } from '../hands/cards.js';
import { countBits } from '../hands/score.js';
import { Machine } from './machine.js';
import type { PayTable } from './pay-tables.js';

/** How many deals this one stands for, by renaming suits: 0 unless its suits are in falling order. */
function copiesOf(deal: readonly number[], suits: Int32Array): number {
  suits.fill(0);
  for (const card of deal) if (card !== JOKER) suits[card & 3]! |= 1 << (card >> 2);
  let copies = 24;
  for (let suit = 1, alike = 1; suit < 4; suit++) {
    if (suits[suit]! > suits[suit - 1]!) return 0;
    alike = suits[suit] === suits[suit - 1] ? alike + 1 : 1;
    copies /= alike;
  }
  return copies;
}

/** The coins that come back for each coin bet, with perfect play: 0.995439 for 9/6 Jacks or Better. */
export function exactReturn(table: PayTable, coins?: number): number {
  const machine = new Machine(table, coins);
  const deck = [...Array(machine.deckSize).keys()];
  const binomials = Int32Array.from({ length: 6 * 64 }, (_, index) => choose(index & 63, index >> 6));
  const sums = [0, 1, 2, 3, 4].map((size) => new Float64Array(choose(deck.length, size)));

  /** The place, among sets of its size, of the cards that a mask picks from a rising list. */
  function placeOf(cards: readonly number[], mask: number): number {
    let place = 0;
    for (let index = 0, size = 0; index < cards.length; index++) {
      if ((mask >> index) & 1) place += binomials[64 * ++size + cards[index]!]!;
    }
    return place;
  }

  for (let size = 5; size > 0; size--) {
    const all = (1 << size) - 1;
    eachSubset(deck, size, (cards) => {
      const sum = size === 5 ? machine.pays[machine.lineOf(cards)]! : sums[size]![placeOf(cards, all)]!;
      for (let index = 0; sum > 0 && index < size; index++)
        sums[size - 1]![placeOf(cards, all ^ (1 << index))]! += sum;
    });
    // Each hand reached a smaller set once through each of its other cards.
    sums[size - 1] = sums[size - 1]!.map((sum) => sum / (6 - size));
  }

  const draws = Float64Array.from({ length: 32 }, (_, mask) => choose(deck.length - 5, 5 - countBits(mask)));
  const paid = new Float64Array(32);
  const suits = new Int32Array(4);
  let total = 0;
  eachSubset(deck, 5, (deal) => {
    const copies = copiesOf(deal, suits);
    if (copies === 0) return;
    for (let mask = 0; mask < 31; mask++) paid[mask] = sums[countBits(mask)]![placeOf(deal, mask)]!;
    paid[31] = machine.pays[machine.lineOf(deal)]!;
    for (let bit = 1; bit < 32; bit *= 2) {
      for (let mask = 0; mask < 32; mask++) if (!(mask & bit)) paid[mask]! -= paid[mask | bit]!;
    }
    let best = 0;
    for (let mask = 0; mask < 32; mask++) best = Math.max(best, paid[mask]! / draws[mask]!);
    total += copies * best;
  });
  return total / choose(deck.length, 5) / machine.coins;
}
