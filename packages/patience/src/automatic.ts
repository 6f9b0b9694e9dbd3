import { isRed, suitOf, type Card, type PilesView } from '@cards/deck';
import { baseRank, heightOf, homeOf } from './building.js';
import type { Plan } from './plan.js';

/**
 * Whether a low card that waits in a column can always go home in place of being built on. It can't if
 * it may be moved with other cards on it, or if a copy of it may take its place.
 */
export const isPlainBuilding = (plan: Plan): boolean => plan.copies === 1 && plan.column.move !== 'any';

const mayStillDeal = (plan: Plan, piles: PilesView): boolean =>
  plan.stock?.to === 'columns' && piles.stock!.length > 0;

/** No card still in play could need this one, so sending it home loses nothing. */
export function isSafe(plan: Plan, piles: PilesView, card: Card): boolean {
  if (plan.foundation.build !== 'suit' || mayStillDeal(plan, piles)) return false;
  const { build } = plan.column;
  const height = heightOf(card, baseRank(plan, piles));
  const isPlain = isPlainBuilding(plan);
  if (height <= (isPlain ? 2 : 1)) return true;

  const reached = (suit: string, least: number): boolean =>
    plan.foundations.filter(
      (name) => piles[name]!.length >= least && (least <= 0 || suitOf(piles[name]![0]!) === suit),
    ).length >= plan.copies;
  return plan.pack.slice(0, plan.foundations.length / plan.copies).every((other) => {
    const suit = suitOf(other);
    if (suit === suitOf(card) || build === 'any-suit') return reached(suit, height - 1);
    if (build !== 'alternate-colours') return true;
    if (isRed(other) !== isRed(card)) return reached(suit, height - 1);
    // A card of the other colour could come back from home, to hold this suit's next card.
    return !plan.foundation.giveBack || reached(suit, height - 2);
  });
}

/** All the cards can go home in order, with no thought. */
function isAsGoodAsWon(plan: Plan, piles: PilesView): boolean {
  const { stock } = plan;
  const base = baseRank(plan, piles);
  const talon = (piles.stock?.length ?? 0) + (piles.waste?.length ?? 0);
  const isAllInReach = stock?.to === 'waste' && (talon === 1 || (stock.draw === 1 && stock.passes === 0));
  if (talon > 0 && !isAllInReach) return false;
  return plan.tableau.every((name) =>
    piles[name]!.every(
      (card, at, cards) => card && (at === 0 || heightOf(card, base) <= heightOf(cards[at - 1]!, base)),
    ),
  );
}

/** The card that may go home by itself, if there is one. The finish takes cards from anywhere in the stock. */
export function automaticStep(
  plan: Plan,
  seen: PilesView,
  stock: readonly Card[],
): { readonly card: Card; readonly from: string; readonly to: string } | undefined {
  if (plan.foundation.build !== 'suit') return undefined;
  const isFinishing = isAsGoodAsWon(plan, seen);
  if (!isFinishing && plan.rules.automatic === 'finish') return undefined;
  const base = baseRank(plan, seen);
  const candidates = plan.tableau.flatMap((from) =>
    seen[from]!.slice(-1).map((card) => ({ card: card!, from })),
  );
  if (isFinishing) {
    for (const card of seen.waste ?? []) candidates.push({ card: card!, from: 'waste' });
    for (const card of stock) candidates.push({ card, from: 'stock' });
  }
  const [first] = candidates
    .filter(({ card }) => homeOf(plan, seen, card) && (isFinishing || isSafe(plan, seen, card)))
    .sort((a, b) => heightOf(a.card, base) - heightOf(b.card, base));
  return first && { ...first, to: homeOf(plan, seen, first.card)! };
}
