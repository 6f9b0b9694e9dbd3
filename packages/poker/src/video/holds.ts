import type { Card } from '@cards/deck';
import { choose, PokerError, readCards, type Cards } from '../hands/cards.js';
import { drawCounter } from './draws.js';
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

/** The exact value of all 32 holds of a deal, best first. Of equal holds, the larger comes first. */
export function analyseHolds(cards: Cards, table: PayTable, coins?: number): Hold[] {
  const machine = new Machine(table, coins);
  const dealt = machine.read(cards);
  const names = readCards(cards);
  const countDraws = drawCounter(machine, dealt);
  return Array.from({ length: 32 }, (_, mask): Hold => {
    const isHeld = (_: unknown, place: number): boolean => ((mask >> place) & 1) === 1;
    const held = dealt.filter(isHeld);
    const counts = countDraws(held).slice(0, -1);
    const draws = choose(machine.deckSize - 5, 5 - held.length);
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
