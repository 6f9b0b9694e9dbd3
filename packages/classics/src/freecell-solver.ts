import type { PilesView } from '@cards/deck';
import {
  CELLS,
  COLUMNS,
  freeCellCardMoves,
  isUntangled,
  unneededCards,
  type FreeCellView,
} from './freecell.js';
import { buildsDown, FOUNDATIONS, homeOf, valueOf, type CardMove } from './patience.js';

/** A move of a solution, with the piles that it is made on. */
export interface SolutionStep {
  readonly piles: PilesView;
  readonly move: CardMove;
}

/** `impossible` means that every position was tried; `unknown`, that the search reached its limit. */
export type FreeCellSolution =
  | { readonly kind: 'solved'; readonly steps: readonly SolutionStep[] }
  | { readonly kind: 'impossible' | 'unknown' };

interface Node {
  readonly piles: PilesView;
  readonly depth: number;
  readonly came?: { readonly from: Node; readonly move: CardMove };
}

function moved(piles: PilesView, from: string, to: string, count: number): PilesView {
  return {
    ...piles,
    [from]: piles[from]!.slice(0, -count),
    [to]: piles[to]!.concat(piles[from]!.slice(-count)),
  };
}

/** The piles once the game's automatic moves are over. */
function settled(piles: PilesView): PilesView {
  const [from, card] =
    unneededCards(piles)
      .filter(([, one]) => homeOf(one, piles))
      .sort((a, b) => valueOf(a[1]) - valueOf(b[1]))[0] ?? [];
  return from ? settled(moved(piles, from, homeOf(card, piles)!, 1)) : piles;
}

// The order of the columns, and of the cells, makes no difference to a position.
const keyOf = (piles: PilesView): string =>
  [COLUMNS, CELLS]
    .map((names) =>
      names
        .map((name) => piles[name]!.join(''))
        .sort()
        .join(),
    )
    .join('|');

/** A guess at the work that remains: cards away from home, cards that bury lower ones, and room in use. */
function remaining(piles: PilesView): number {
  let work = 2 * CELLS.filter((name) => piles[name]!.length > 0).length;
  for (const name of FOUNDATIONS) work += 2 * (13 - piles[name]!.length);
  for (const name of COLUMNS) {
    let lowest = 14;
    if (piles[name]!.length > 0) work += 2;
    piles[name]!.forEach((card, at, cards) => {
      if (valueOf(card!) > lowest) work += 3;
      if (at > 0 && !buildsDown(card!, cards[at - 1]!)) work += 1;
      lowest = Math.min(lowest, valueOf(card!));
    });
  }
  return work;
}

const stepsTo = ({ came }: Node): SolutionStep[] =>
  came ? [...stepsTo(came.from), { piles: came.from.piles, move: came.move }] : [];

/**
 * Looks for a win by best-first search, through at most `limit` positions. The solution is short, not the
 * shortest. It leaves out the `auto` moves, which are to be made whenever they are offered.
 */
export function solveFreeCell({ piles }: Pick<FreeCellView, 'piles'>, limit = 200_000): FreeCellSolution {
  const seen = new Set([keyOf(piles)]);
  // Costs are small whole numbers, so a list for each serves as the priority queue.
  const queue: Node[][] = [[{ piles, depth: 0 }]];
  for (let cost = 0; cost < queue.length;) {
    const node = queue[cost]?.pop();
    if (!node) {
      cost++;
      continue;
    }
    if (isUntangled(node.piles)) return { kind: 'solved', steps: stepsTo(node) };
    if (seen.size > limit) return { kind: 'unknown' };
    const freeCell = CELLS.find((name) => node.piles[name]!.length === 0);
    for (const move of freeCellCardMoves(node.piles)) {
      if (CELLS.includes(move.to) && (move.to !== freeCell || CELLS.includes(move.from))) continue;
      const next = settled(moved(node.piles, move.from, move.to, move.count));
      const key = keyOf(next);
      if (seen.has(key)) continue;
      seen.add(key);
      const nextCost = remaining(next) + node.depth;
      (queue[nextCost] ??= []).push({ piles: next, depth: node.depth + 1, came: { from: node, move } });
      cost = Math.min(cost, nextCost);
    }
  }
  return { kind: 'impossible' };
}
