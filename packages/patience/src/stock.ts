import type { Card, PilesView } from '@cards/deck';
import { shifted } from './moves.js';
import type { Plan } from './plan.js';

/** Why the stock can't be turned, after this many redeals. */
export function whyNotDraw(plan: Plan, piles: PilesView, redeals: number): string | undefined {
  const { stock, rules } = plan;
  if (!stock) return `${rules.title ?? 'This game'} has no stock`;
  if (piles.stock!.length > 0) {
    const hasSpace = plan.columns.some((name) => piles[name]!.length === 0);
    return stock.to === 'columns' && !stock.overSpaces && hasSpace
      ? 'Fill every space before you deal'
      : undefined;
  }
  if (!piles.waste?.length) return 'The stock is used up';
  return stock.passes === redeals + 1 ? 'That was the last pass through the stock' : undefined;
}

/** Turns the stock, or turns the waste over if the stock is empty. */
export function drawn({ stock, columns }: Plan, piles: PilesView): PilesView {
  const left = piles.stock!.length;
  if (left === 0) return { ...piles, stock: piles.waste!.toReversed(), waste: [] };
  const { to, draw } = stock!;
  const targets = to === 'columns' ? columns : Array<string>(draw).fill(to === 'waste' ? to : 'foundation0');
  return targets.slice(0, left).reduce((now, name) => shifted(now, 'stock', name, 1), piles);
}

/** The cards that turning the stock can bring to the top of the waste. */
export function cardsToCome({ stock }: Plan, piles: PilesView, redeals: number): Card[] {
  if (stock?.to !== 'waste') return [];
  const talon = [...piles.waste!, ...piles.stock!.toReversed()] as Card[];
  const from = (turned: number): Card[] =>
    talon.filter(
      (_, at) => at >= turned && ((at + 1 - turned) % stock.draw === 0 || at === talon.length - 1),
    );
  return [...new Set([...from(piles.waste!.length), ...(stock.passes === redeals + 1 ? [] : from(0))])];
}
