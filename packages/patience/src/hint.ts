import { cardFromNumber, type Card, type PilesView } from '@cards/deck';
import { isSafe } from './automatic.js';
import { baseRank, buildsDown, followsInSuit, heightOf, homeOf } from './building.js';
import type { Patience, PatienceView } from './state.js';
import { cardMoves, carried, isColumn, isCovered, isFoundation, tidied } from './moves.js';
import type { CardMove, PatienceMove } from './moves.js';
import { planOf, type Plan } from './plan.js';
import { whyNotDraw } from './stock.js';

/** `stuck` means that no order of moves turns up a card or gets one more home. `unsure` claims nothing. */
export type Hint =
  { readonly kind: 'move'; readonly move: PatienceMove } | { readonly kind: 'stuck' | 'unsure' };

// How many moves to try, while there is a stock to fall back on and when there is not.
const [GLANCE, STUDY] = [8, 600];

/** Whether this card could be played if it were on top of the waste. */
export function isPlayable(plan: Plan, piles: PilesView, card: Card): boolean {
  if (homeOf(plan, piles, card) || plan.cells.some((name) => piles[name]!.length === 0)) return true;
  const { spaces } = plan.column;
  const base = baseRank(plan, piles);
  return plan.tableau.some((name) => {
    const top = piles[name]!.at(-1);
    if (!top) return isColumn(name) && (spaces === 'king' ? heightOf(card, base) === 13 : spaces !== 'none');
    if (plan.foundation.build !== 'pairs') return isColumn(name) && buildsDown(plan, card, top, base);
    return !isCovered(plan, piles, name) && heightOf(card) + heightOf(top) === plan.foundation.sum;
  });
}

const after = (plan: Plan, piles: PilesView, move: CardMove): PilesView =>
  tidied(plan, carried(plan, piles, move));
const countIn = (piles: PilesView, names: readonly string[]): number =>
  names.reduce((sum, name) => sum + (piles[name]?.length ?? 0), 0);

/** The first move of the shortest way to a goal, by breadth-first search among the cards in sight. */
function wayTo(
  plan: Plan,
  start: PilesView,
  isGoal: (piles: PilesView) => boolean,
  limit: number,
  mayTakeBack = true,
): Hint {
  // The order of the columns, and of the cells, makes no difference.
  const keyOf = (piles: PilesView): string =>
    [plan.columns, plan.cells]
      .map((names) =>
        names
          .map((name) => piles[name]!.join())
          .sort()
          .join(';'),
      )
      .join('|');
  const seen = new Set([keyOf(start)]);
  const queue: { piles: PilesView; first?: CardMove }[] = [{ piles: start }];
  let tried = 0;
  for (const { piles, first } of queue) {
    if (tried > limit) return { kind: 'unsure' };
    for (const move of bestFirst(piles, cardMoves(plan, piles))) {
      if (isFoundation(move.from) && (!mayTakeBack || isSafe(plan, piles, piles[move.from]!.at(-1)!)))
        continue;
      const next = after(plan, piles, move);
      if (isGoal(next)) return { kind: 'move', move: first ?? move };
      if (++tried > limit) continue;
      const key = keyOf(next);
      if (!seen.has(key)) queue.push({ piles: next, first: first ?? move });
      seen.add(key);
    }
  }
  return { kind: tried > limit ? 'unsure' : 'stuck' };
}

/** Moves from the column with most face-down cards come first, and building comes before going home. */
function bestFirst(piles: PilesView, moves: CardMove[]): CardMove[] {
  const worth = ({ from, to }: CardMove): number =>
    2 * piles[from]!.lastIndexOf(null) - (isFoundation(to) ? 1 : 0);
  return moves.sort((a, b) => worth(b) - worth(a));
}

/** The move that starts the longest chain of cards going home. */
function longestChain(plan: Plan, start: PilesView): CardMove | undefined {
  let budget = 150;
  function search(piles: PilesView): { move?: CardMove; length: number } {
    let best: { move?: CardMove; length: number } = { length: 0 };
    for (const move of cardMoves(plan, piles)) {
      const next = after(plan, piles, move);
      if (next.foundation0 === piles.foundation0) continue;
      const length = 1 + (budget-- > 0 ? search(next).length : 0);
      if (length > best.length) best = { move, length };
    }
    return best;
  }
  return search(start).move;
}

/** Cards that lie on one that they don't follow in suit. */
const breaksIn = (plan: Plan, piles: PilesView): number =>
  plan.columns.flatMap((name) =>
    piles[name]!.filter((card, at, cards) => card && cards[at - 1] && !followsInSuit(card, cards[at - 1]!)),
  ).length;

/**
 * A good move, judged only by what the player has seen, so it may miss a win. Each hint is a step on the
 * shortest way to some gain that can't be undone, and so hints never go in a circle.
 */
export function hint(game: Patience, view: PatienceView): Hint {
  const plan = planOf(game.rulesFor(view));
  const { piles, redeals = 0, toCome = [] } = view;
  const draw: Hint = { kind: 'move', move: { kind: 'draw' } };
  const mayDraw = !whyNotDraw(plan, piles, redeals) && view.stockMayHelp !== false;
  const move = plan.isClearing
    ? longestChain(plan, piles)
    : cardMoves(plan, piles).find(
        ({ from, to }) => isFoundation(to) && isSafe(plan, piles, piles[from]!.at(-1)!),
      );
  if (move) return { kind: 'move', move };

  const [waiting, home] = [countIn(piles, ['waste', 'reserve']), countIn(piles, plan.foundations)];
  const bringsCard = (next: PilesView): boolean =>
    countIn(next, ['waste', 'reserve']) < waiting || plan.columns.some((name) => next[name]!.at(-1) === null);
  const getsHome = (next: PilesView): boolean => countIn(next, plan.foundations) > home;
  const suitsStock = (next: PilesView): boolean =>
    piles.waste
      ? toCome.some((card) => isPlayable(plan, next, cardFromNumber(card)))
      : !whyNotDraw(plan, next, redeals);
  const breaks = plan.foundation.build === 'whole-suits' ? breaksIn(plan, piles) : 0;

  const limit = mayDraw ? GLANCE : STUDY;
  const hasCardToBring = waiting > 0 || plan.columns.some((name) => piles[name]![0] === null);
  const gain = hasCardToBring ? wayTo(plan, piles, bringsCard, limit) : undefined;
  if (gain?.kind === 'move') return gain;
  const isTidier = (next: PilesView): boolean => getsHome(next) || breaksIn(plan, next) < breaks;
  const tidy = breaks > 0 ? wayTo(plan, piles, isTidier, GLANCE) : undefined;
  if (tidy?.kind === 'move') return tidy;
  if (mayDraw) return draw;
  const hasStock = piles.waste ? toCome.length > 0 : countIn(piles, ['stock']) > 0;
  const opening = hasStock ? wayTo(plan, piles, suitsStock, limit) : undefined;
  if (opening?.kind === 'move') return opening;
  // A card that this hint took back from home would be sent there again by the next one.
  const homeward = wayTo(plan, piles, getsHome, limit, false);
  if (homeward.kind === 'move') return homeward;
  return { kind: wayTo(plan, piles, getsHome, limit).kind === 'stuck' ? 'stuck' : 'unsure' };
}
