// An Omaha low depends only on which of the ranks from the ace to the eight are in the hand and on the board.
// As masks with the ace lowest, the smaller of two lows is the better.
import { countBits } from '../hands/score.js';

const NO_LOW = 255;

export function lowRanks(cards: ArrayLike<number>): number {
  let ranks = 0;
  for (let index = 0; index < cards.length; index++) ranks |= 1 << (((cards[index]! >> 2) + 1) % 13);
  return ranks & 255;
}

function bestLow(hole: number, board: number): number {
  let best = NO_LOW;
  for (let two = hole; two !== 0; two = (two - 1) & hole) {
    let rest = board & ~two;
    if (countBits(two) !== 2 || countBits(rest) < 3) continue;
    while (countBits(rest) > 3) rest ^= 1 << (31 - Math.clz32(rest));
    best = Math.min(best, two | rest);
  }
  return best;
}

let known: Uint8Array | undefined;

/** The mask of the players with the best low, from everyone's `lowRanks`; 0 if nobody has one. */
export function lowWinners(holes: ArrayLike<number>, board: number): number {
  known ??= new Uint8Array(1 << 16);
  let best = NO_LOW - 1;
  let winners = 0;
  for (let player = 0; player < holes.length; player++) {
    const low = (known[(holes[player]! << 8) | board] ||= bestLow(holes[player]!, board));
    if (low <= best) winners = (low < best ? 0 : winners) | (1 << player);
    best = Math.min(best, low);
  }
  return winners;
}
