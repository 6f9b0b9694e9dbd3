// Which card to try first. None of this changes a result, only how soon it is found.
// The weights were tuned for the fewest positions searched, on random endings of ten tricks.
import type { Cards } from './cards.js';

/** Each list is written into `moves` from `start`, and its end is returned. */
export interface MoveOrder {
  /**
   * Sixteen places for each turn of the search. A move is `weight << 12 | lowest << 8 | card`: the card is the top
   * of a run of equal cards, and `lowest` is the rank at its bottom.
   */
  readonly moves: Int32Array;
  listLeads(start: number, left: number, seat: number, trump: number): number;
  /** For the second, third or fourth card of a trick that `winning` is winning. */
  listFollows(
    start: number,
    left: number,
    turn: number,
    seat: number,
    trump: number,
    led: number,
    winning: number,
    isPartners: boolean,
  ): number;
}

export function createMoveOrder(cards: Cards): MoveOrder {
  const { hands, holders, HOLDINGS, lengthOf, NO_TRUMPS, sizeOf, topRank, unplayed } = cards;

  const moves = new Int32Array(14 * 4 * 16);

  /** A card's strength in a trick: 0 for a discard, from 16 in the suit led, and from 32 for a trump. */
  const powerOf = (card: number, led: number, trump: number): number =>
    card >> 4 === trump ? 32 + (card & 15) : card >> 4 === led ? 16 + (card & 15) : 0;

  function bestPowerOf(seat: number, led: number, trump: number): number {
    const following = hands[(seat << 2) | led]!;
    if (following !== 0) return (led === trump ? 32 : 16) + topRank(following);
    const trumps = trump === NO_TRUMPS ? 0 : hands[(seat << 2) | trump]!;
    return trumps === 0 ? 0 : 32 + topRank(trumps);
  }

  /**
   * Lists a holding's runs. Each weighs `weight`, less `slope` for each higher place, and `bonus` more if its rank
   * is at least `from`.
   */
  function addRuns(
    end: number,
    suit: number,
    holding: number,
    all: number,
    weight: number,
    slope: number,
    from: number,
    bonus: number,
  ): number {
    const others = all ^ holding;
    while (holding !== 0) {
      const lowest = holding & -holding;
      const blockers = others & -lowest;
      const run = holding & ((blockers & -blockers) - 1);
      const rank = topRank(run);
      moves[end++] =
        ((weight + (rank >= from ? bonus : 0)) << 12) | (topRank(lowest) << 8) | (suit << 4) | rank;
      weight -= slope;
      holding ^= run;
    }
    return end;
  }

  function listLeads(start: number, left: number, seat: number, trump: number): number {
    const next = (seat + 1) & 3;
    const partner = seat ^ 2;
    const last = next ^ 2;
    let end = start;
    for (let suit = 0; suit < 4; suit++) {
      const mine = hands[(seat << 2) | suit]!;
      if (mine === 0) continue;
      const all = unplayed[(left << 2) + suit]!;
      const order = holders[suit * HOLDINGS + all]!;
      const size = sizeOf[all]!;
      const first = order >> 22;
      const second = size > 1 ? (order >> 20) & 3 : first;
      const third = size > 2 ? (order >> 18) & 3 : second;
      const nexts = lengthOf(next, suit);
      const lasts = lengthOf(last, suit);
      const partners = lengthOf(partner, suit);
      const mayRuff = trump !== NO_TRUMPS && suit !== trump;
      const nextRuffs = mayRuff && nexts === 0 && lengthOf(next, trump) > 0;
      const lastRuffs = mayRuff && lasts === 0 && lengthOf(last, trump) > 0;
      const partnerRuffs = mayRuff && partners === 0 && lengthOf(partner, trump) > 0;

      const length = sizeOf[mine]!;
      const isSecondOurs = ((second ^ seat) & 1) === 0;
      const isThirdOurs = ((third ^ seat) & 1) === 0;

      // A suit that leaves the others few answers is searched sooner.
      let weight = 4 * partners - (trump === NO_TRUMPS ? 4 : 5) * ((nexts || 10) + (lasts || 10));
      let bonus = 0;
      if (trump === NO_TRUMPS) weight -= 2 * (Math.max(partners, length) - Math.max(nexts, lasts));
      else if (suit === trump) weight += nexts + lasts === 0 ? -48 : 12;
      else if (length === 1 && lengthOf(seat, trump) > 0) weight += 12;
      if (nextRuffs || lastRuffs) {
        const overRuffs =
          partnerRuffs &&
          bestPowerOf(partner, suit, trump) >
            Math.max(bestPowerOf(next, suit, trump), bestPowerOf(last, suit, trump));
        weight += overRuffs ? 10 : -60;
      } else if (partnerRuffs) {
        weight += 62;
        if (first === seat) bonus = 12;
      } else if (first === seat) {
        bonus = 23;
        if (isSecondOurs) weight += second === partner && partners > 1 ? 25 : 3;
        if (second === last && lasts > 1) weight -= 25;
        if (mayRuff && partners === 1 && lengthOf(partner, trump) > 0) weight += 10;
      } else if (first === partner) {
        const isFinesse = second === next && partners > 1 && isThirdOurs;
        weight += isSecondOurs ? 26 : isFinesse ? 60 : 23;
      } else if (!isSecondOurs) weight -= 12;
      else if (first === next && second === partner && partners > 1) weight += 20;
      else if (first === last && second === seat && !isThirdOurs) weight -= 10;
      end = addRuns(end, suit, mine, all, weight, 0, topRank(mine), bonus);
    }
    return end;
  }

  function listFollows(
    start: number,
    left: number,
    turn: number,
    seat: number,
    trump: number,
    led: number,
    winning: number,
    isPartners: boolean,
  ): number {
    const best = powerOf(winning, led, trump);
    const threat = turn === 3 ? 0 : bestPowerOf((seat + 1) & 3, led, trump);
    const partners = turn === 1 ? bestPowerOf(seat ^ 2, led, trump) : isPartners ? best : 0;
    const toBeat = Math.max(best, threat);
    const isSafe = partners > threat && partners >= best;

    const following = hands[(seat << 2) | led]!;
    if (following !== 0) {
      const floor = led === trump ? 32 : 16;
      const canWin = floor + topRank(following) > toBeat;
      let target = 99;
      if (canWin) target = isSafe ? 99 : toBeat;
      else if (!isSafe && best > partners) target = best;
      else if (!isSafe && turn === 2) {
        // With no way to win, a card can still draw a higher one than the last hand's lowest.
        const lasts = hands[(((seat + 1) & 3) << 2) | led]!;
        const lowest = floor + topRank(lasts & -lasts);
        if (lasts !== 0 && lowest > best) target = lowest;
      }
      const all = unplayed[(left << 2) + led]!;
      const bonus = canWin ? 40 : 20;
      return addRuns(start, led, following, all, 0, 4, target - floor + 1, bonus);
    }

    let end = start;
    for (let suit = 0; suit < 4; suit++) {
      const mine = hands[(seat << 2) | suit]!;
      if (mine === 0) continue;
      const all = unplayed[(left << 2) + suit]!;
      if (suit === trump) {
        const target = isSafe ? 99 : topRank(mine) + 32 > toBeat ? toBeat : best > partners ? best : 99;
        end = addRuns(end, suit, mine, all, -60, 2, target - 31, 200);
        continue;
      }
      const length = sizeOf[mine]!;
      const higher = sizeOf[all >> topRank(mine)]! - 1;
      const longest = Math.max(lengthOf((seat + 1) & 3, suit), lengthOf((seat + 3) & 3, suit));
      const lowest = topRank(mine & -mine);
      const isWinner = (all ^ mine) >> lowest === 0;
      const isGuard = higher > 0 && length === higher + 1 && longest >= length;
      const weight =
        6 * length - lowest - (isWinner ? 15 : 0) - (isGuard ? 24 : 0) + (length <= higher ? 24 : 0);
      end = addRuns(end, suit, mine, all, weight, 20, 99, 0);
    }
    return end;
  }

  return { moves, listLeads, listFollows };
}
