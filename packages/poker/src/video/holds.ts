import type { Card } from '@cards/deck';
import { choose, PokerError, readCards, type Cards } from '../hands/cards.js';
import { Machine } from './machine.js';
import type { PayTable } from './pay-tables.js';

/** One of the 32 ways to play a deal. */
export interface Hold {
  /** The cards kept, in the order dealt. */
  readonly cards: readonly Card[];
  /** The coins that come back, on average, for each coin bet. */
  readonly value: number;
  /** How many draws end on each line of the pay table. */
  readonly counts: readonly number[];
  /** How many draws there are. */
  readonly draws: number;
}

/** Counts the draws to one hold by their ranks, of which there are few patterns, and not card by card. */
function countDraws(machine: Machine, held: readonly number[], stub: readonly number[]): number[] {
  const counts = machine.pays.map(() => 0);
  const kept = new Int32Array(13);
  const left = new Int32Array(13);
  const suitsLeft = new Int32Array(13);
  const heldNaturals = held.filter((card) => !machine.isWild(card));
  const naturals = stub.filter((card) => !machine.isWild(card));
  let flushSuits = 15;
  for (const card of heldNaturals) flushSuits &= 1 << (card & 3);
  for (const card of naturals) {
    left[card >> 2]!++;
    suitsLeft[card >> 2]! |= 1 << (card & 3);
  }
  const start = [0, 0, 0, 0];
  for (const card of heldNaturals) start[kept[card >> 2]!++]! |= 1 << (card >> 2);
  let wilds = 0;
  let wildWays = 0;

  // `suits` are those in which every natural card so far could lie: each gives one suited draw.
  function draw(
    from: number,
    toCome: number,
    ways: number,
    suits: number,
    one: number,
    two: number,
    three: number,
    four: number,
  ): void {
    if (toCome === 0) {
      const suited = (suits & 1) + ((suits >> 1) & 1) + ((suits >> 2) & 1) + (suits >> 3);
      if (suited > 0) counts[machine.lineOfRanks(one, two, three, four, wilds, true)]! += wildWays * suited;
      counts[machine.lineOfRanks(one, two, three, four, wilds, false)]! += wildWays * (ways - suited);
      return;
    }
    for (let rank = from; rank < 13; rank++) {
      const bit = 1 << rank;
      for (let count = 1, choices = ways; count <= toCome && count <= left[rank]!; count++) {
        const total = kept[rank]! + count;
        choices = (choices * (left[rank]! - count + 1)) / count;
        // prettier-ignore
        draw(rank + 1, toCome - count, choices, total > 1 ? 0 : suits & suitsLeft[rank]!,
          one | bit, total > 1 ? two | bit : two, total > 2 ? three | bit : three, total > 3 ? four | bit : four);
      }
    }
  }

  const wildsLeft = stub.length - naturals.length;
  for (let drawn = 0; drawn <= Math.min(wildsLeft, 5 - held.length); drawn++) {
    wilds = held.length - heldNaturals.length + drawn;
    wildWays = choose(wildsLeft, drawn);
    draw(0, 5 - held.length - drawn, 1, flushSuits, start[0]!, start[1]!, start[2]!, start[3]!);
  }
  return counts;
}

/** The exact value of all 32 holds of a deal, best first. Of equal holds, the larger comes first. */
export function analyseHolds(cards: Cards, table: PayTable, coins?: number): Hold[] {
  const machine = new Machine(table, coins);
  const dealt = machine.read(cards);
  const names = readCards(cards);
  const stub = [...Array(machine.deckSize).keys()].filter((card) => !dealt.includes(card));
  return Array.from({ length: 32 }, (_, mask): Hold => {
    const isHeld = (_: unknown, place: number): boolean => ((mask >> place) & 1) === 1;
    const held = dealt.filter(isHeld);
    const counts = countDraws(machine, held, stub).slice(0, -1);
    const draws = choose(stub.length, 5 - held.length);
    const paid = counts.reduce((sum, count, line) => sum + count * machine.pays[line]!, 0);
    return { cards: names.filter(isHeld), value: paid / (draws * machine.coins), counts, draws };
  }).sort((a, b) => b.value - a.value || b.cards.length - a.cards.length);
}

/** A hold beside the best one. */
export interface HoldReview {
  readonly chosen: Hold;
  readonly best: Hold;
  /** The coins given up, on average, for each coin bet: 0 for perfect play. */
  readonly cost: number;
}

/** What it costs to keep `held` out of `cards`. */
export function reviewHold(cards: Cards, held: Cards, table: PayTable, coins?: number): HoldReview {
  const holds = analyseHolds(cards, table, coins);
  const kept = readCards(held);
  const chosen = holds.find(
    (hold) => hold.cards.length === kept.length && hold.cards.every((card) => kept.includes(card)),
  );
  if (!chosen)
    throw new PokerError(
      `Can't hold ${kept.join(' ')}: hold different cards out of ${readCards(cards).join(' ')}`,
    );
  return { chosen, best: holds[0]!, cost: holds[0]!.value - chosen.value };
}
