// Gin asks what each of eleven throws would leave, several times a turn and in every imagined game.
// So the melds are found once for the hand, and only their sums are searched. A test holds it to `deadwood`.
import type { Card } from '@cards/deck';
import { pipsOf } from './deadwood.js';
import { candidates } from './melds.js';

let latest: { hand: readonly Card[]; points: readonly number[] } | undefined;

/** For each card of a hand with no wild ones, the least deadwood of the others. */
export function pointsWithoutEach(hand: readonly Card[]): readonly number[] {
  if (hand === latest?.hand) return latest.points;
  const pips = hand.map(pipsOf);
  const melds = candidates(hand, 0).map(({ bits }) => bits);
  const total = pips.reduce((sum, one) => sum + one, 0);
  const points = pips.map((one) => total - one);
  (function addMelds(from: number, used: number): void {
    for (let meld = from; meld < melds.length; meld++) {
      if (melds[meld]! & used) continue;
      const melded = used | melds[meld]!;
      const loose = pips.reduce((sum, one, at) => (melded & (1 << at) ? sum : sum + one), 0);
      for (let at = 0; at < hand.length; at++)
        if (!(melded & (1 << at))) points[at] = Math.min(points[at]!, loose - pips[at]!);
      addMelds(meld + 1, melded);
    }
  })(0, 0);
  latest = { hand, points };
  return points;
}
