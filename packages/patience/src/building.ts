import { isRed, rankValue, suitOf, type Card, type PilesView, type PileView } from '@cards/deck';
import type { Plan } from './plan.js';

/** The rank that foundations start from, with 1 for the ace. */
export function baseRank({ foundation }: Plan, piles: PilesView): number {
  const isDealt = foundation.start === 'dealt' && foundation.build === 'suit';
  return isDealt ? rankValue(piles.foundation0![0]!, 'low') : 1;
}

/** A card's place on its foundation, from 1 to 13. */
export const heightOf = (card: Card, base = 1): number => ((rankValue(card, 'low') - base + 13) % 13) + 1;

export function buildsDown({ column }: Plan, card: Card, under: Card, base: number): boolean {
  if (column.build === 'none' || heightOf(card, base) !== heightOf(under, base) - 1) return false;
  if (column.build === 'alternate-colours') return isRed(card) !== isRed(under);
  return column.build === 'any-suit' || suitOf(card) === suitOf(under);
}

export function buildsUp(card: Card, foundation: PileView, base: number): boolean {
  const top = foundation.at(-1);
  return heightOf(card, base) === foundation.length + 1 && (!top || suitOf(top) === suitOf(card));
}

/** Whether a foundation takes this card by itself. */
export function goesHome(plan: Plan, card: Card, foundation: PileView, base: number): boolean {
  const { build, wrap, sum } = plan.foundation;
  if (build === 'suit') return buildsUp(card, foundation, base);
  if (build === 'pairs') return heightOf(card) === sum;
  if (build === 'whole-suits') return false;
  const top = foundation.at(-1);
  const gap = top ? Math.abs(heightOf(card) - heightOf(top)) : 1;
  return gap === 1 || (wrap && gap === 12);
}

export function homeOf(plan: Plan, piles: PilesView, card: Card): string | undefined {
  const base = baseRank(plan, piles);
  return plan.foundations.find((name) => goesHome(plan, card, piles[name]!, base));
}

/** How many face-up cards at the top of a column each follow the one below. */
export function countRun(column: PileView, follows: (card: Card, under: Card) => boolean): number {
  let start = column.length;
  while (column[start - 1] && (start === column.length || follows(column[start]!, column[start - 1]!)))
    start--;
  return column.length - start;
}

export const followsInSuit = (card: Card, under: Card): boolean =>
  suitOf(card) === suitOf(under) && heightOf(card) === heightOf(under) - 1;

/** How many cards at the top of a column hold together, whatever room there is to move them. */
export function runLength(plan: Plan, column: PileView, base: number): number {
  const { move } = plan.column;
  return countRun(column, (card, under) => {
    if (move === 'any' || move === 'one') return move === 'any';
    return buildsDown(plan, card, under, base) && (move !== 'suit-run' || suitOf(card) === suitOf(under));
  });
}
