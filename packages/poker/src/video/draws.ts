// Draws are counted by their ranks, not card by card. Runs aside, a pay table tells few ranks apart, so one
// choice of ranks stands for all that it can't tell from it. The few runs are then moved to their own lines.
import { choose } from '../hands/cards.js';
import { countBits } from '../hands/score.js';
import { isRun, type Machine } from './machine.js';

/** The cards of one rank that are left to draw. */
interface Stock {
  readonly rank: number;
  readonly left: number;
  readonly suits: number;
  /** How many of the stocks from this one on are alike, and whether the one before is. */
  readonly alike: number;
  readonly follows: boolean;
}

function stocksOf(machine: Machine, dealt: readonly number[]): Stock[] {
  const groups = new Map<number | string, { rank: number; suits: number }[]>();
  for (let rank = 0; rank < 13; rank++) {
    if (machine.isWild(4 * rank)) continue;
    const suits = dealt.reduce((mask, card) => (card >> 2 === rank ? mask ^ (1 << (card & 3)) : mask), 15);
    const key = suits === 15 ? machine.roleOf(rank) : rank;
    groups.set(key, [...(groups.get(key) ?? []), { rank, suits }]);
  }
  return [...groups.values()].flatMap((group) =>
    group.map(({ rank, suits }, at) => ({
      rank,
      suits,
      left: countBits(suits),
      alike: group.length - at,
      follows: at > 0,
    })),
  );
}

/** For one deal, a function from the cards held to how many draws end on each line, and then on none. */
export function drawCounter(
  machine: Machine,
  dealt: readonly number[],
): (held: readonly number[]) => number[] {
  const stocks = stocksOf(machine, dealt);
  const wildsLeft = machine.deckSize - 5 - stocks.reduce((sum, { left }) => sum + left, 0);
  const kept = new Int32Array(13);
  let counts: number[];
  let wilds: number;

  // `suits` are those in which every natural card could lie: each gives one suited draw among the `ways`.
  // prettier-ignore
  function tally(copies: number, ways: number, suits: number, one: number, two: number, three: number, four: number, run: boolean): void {
    const suited = countBits(suits);
    if (suited > 0) counts[machine.lineOfRanks(one, two, three, four, wilds, true, run)]! += copies * suited;
    counts[machine.lineOfRanks(one, two, three, four, wilds, false, run)]! += copies * (ways - suited);
  }

  // Of stocks that are alike, the first ones are taken, and the most cards first. The `last` count was taken
  // from `streak` of them running.
  // prettier-ignore
  function drawAny(from: number, toCome: number, last: number, streak: number, copies: number, ways: number,
    suits: number, one: number, two: number, three: number, four: number): void {
    if (toCome === 0) return tally(copies, ways, suits, one, two, three, four, false);
    for (let at = from; at < stocks.length; at += stocks[at]!.alike) {
      const stock = stocks[at]!;
      const bit = 1 << stock.rank;
      const most = Math.min(toCome, stock.follows ? last : stock.left);
      for (let count = 1, choices = ways; count <= most; count++) {
        const total = kept[stock.rank]! + count;
        const same = stock.follows && count === last ? streak + 1 : 1;
        choices = (choices * (stock.left - count + 1)) / count;
        drawAny(at + 1, toCome - count, count, same, (copies * stock.alike) / same, choices,
          total > 1 ? 0 : suits & stock.suits,
          one | bit, total > 1 ? two | bit : two, total > 2 ? three | bit : three, total > 3 ? four | bit : four);
      }
    }
  }

  function drawRuns(
    from: number,
    toCome: number,
    copies: number,
    ways: number,
    suits: number,
    one: number,
  ): void {
    if (toCome === 0) {
      tally(-copies, ways, suits, one, 0, 0, 0, false);
      return tally(copies, ways, suits, one, 0, 0, 0, true);
    }
    for (let at = from; at < stocks.length; at++) {
      const stock = stocks[at]!;
      const more = one | (1 << stock.rank);
      if (more !== one && isRun(more))
        drawRuns(at + 1, toCome - 1, copies, ways * stock.left, suits & stock.suits, more);
    }
  }

  return (held) => {
    counts = machine.pays.map(() => 0);
    kept.fill(0);
    const naturals = held.filter((card) => !machine.isWild(card));
    const suits = naturals.reduce((mask, card) => mask & (1 << (card & 3)), 15);
    const ranks: [number, number, number, number] = [0, 0, 0, 0];
    for (const card of naturals) ranks[kept[card >> 2]!++]! |= 1 << (card >> 2);
    for (let drawn = 0; drawn <= Math.min(wildsLeft, 5 - held.length); drawn++) {
      wilds = held.length - naturals.length + drawn;
      const [toCome, copies] = [5 - held.length - drawn, choose(wildsLeft, drawn)];
      drawAny(0, toCome, 0, 0, copies, 1, suits, ...ranks);
      if (ranks[1] === 0 && isRun(ranks[0])) drawRuns(0, toCome, copies, 1, suits, ranks[0]);
    }
    return counts;
  };
}
