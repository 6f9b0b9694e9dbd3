import { pile, type Card, type PilesView } from '@cards/deck';
import { freeCellRules, patience, solve, stepsOf } from '@cards/patience';
import type { CardMove, Patience, PatienceMove, PatienceState, PatienceView } from '@cards/patience';
import type { Game } from '@parlour/core';

export interface FreeCellOptions {
  /** A Microsoft deal number. Default: one of the first 32,000 that can be won. */
  readonly deal?: number;
}

export interface FreeCellState extends PatienceState {
  readonly deal: number;
}

/** Its piles are `cell0` to `cell3`, `foundation0` to `foundation3`, and `column0` to `column7`. */
export interface FreeCellView extends PatienceView {
  readonly deal: number;
}

/** A move of a solution, with the piles that it is made on. */
export interface SolutionStep {
  readonly piles: PilesView;
  readonly move: CardMove;
}

/** `impossible` means that every position was tried; `unknown`, that the search reached its limit. */
export type FreeCellSolution =
  | { readonly kind: 'solved'; readonly steps: readonly SolutionStep[] }
  | { readonly kind: 'impossible' | 'unknown' };

const game: Patience = /* @__PURE__ */ patience(freeCellRules);

/** FreeCell. A run moves at once when the free cells and spaces would let it go card by card. */
export const freeCell = game as Game as Game<FreeCellState, PatienceMove, FreeCellView, FreeCellOptions>;

/**
 * Looks for a win through at most `limit` positions. The solution is not the shortest. It leaves out the
 * `auto` moves, which are to be made whenever they are offered.
 */
export function solveFreeCell({ piles }: Pick<FreeCellView, 'piles'>, limit = 1_000_000): FreeCellSolution {
  const dealt = Object.entries(piles).map(([name, cards]) => [name, pile(cards as Card[])]);
  const state = { piles: Object.fromEntries(dealt), moves: 0, resigned: false };
  const { verdict, moves } = solve(game, state, { positions: limit, seconds: Infinity });
  if (verdict === 'solved') return { kind: 'solved', steps: stepsOf(game, state, moves) as SolutionStep[] };
  return { kind: verdict === 'unsolvable' ? 'impossible' : 'unknown' };
}
