import { viewPiles, type PilesView } from '@cards/deck';
import { createRandom } from '@parlour/core';
import { homeOf } from './building.js';
import type { Patience, PatienceState } from './state.js';
import { isFoundation, type PatienceMove } from './moves.js';
import { planOf } from './plan.js';

/** A move of a solution, with the piles that the player sees before it. */
export interface Step {
  readonly piles: PilesView;
  readonly move: PatienceMove;
  /** As in the view. The same piles may be lost on a later pass. */
  readonly redeals?: number;
}

/**
 * A solution as it goes where `auto` moves are made whenever they are offered, as on a board.
 * It leaves out the moves that those stand in for.
 */
export function stepsOf(game: Patience, start: PatienceState, moves: readonly PatienceMove[]): Step[] {
  const plan = planOf(game.rulesFor(start));
  const random = createRandom(0);
  const steps: Step[] = [];
  let [written, state] = [start, start];
  for (const planned of moves) {
    const cards = planned.kind === 'move' ? written.piles[planned.from]!.cards : [];
    written = game.play(written, 0, planned, random);
    while (!game.outcome(state) && game.moves(state, 0)[0]!.kind === 'auto')
      state = game.play(state, 0, { kind: 'auto' }, random);
    if (game.outcome(state)) break;

    const piles = viewPiles(state.piles, 0);
    let move = planned;
    if (planned.kind === 'move') {
      // Suits may have taken the foundations in another order.
      const card = cards.at(-planned.count)!;
      const from = plan.piles.find((name) => piles[name]!.includes(card))!;
      if (isFoundation(from) && !isFoundation(planned.from)) continue;
      move = { ...planned, from, to: isFoundation(planned.to) ? homeOf(plan, piles, card)! : planned.to };
    }
    steps.push({ piles, move, ...(state.redeals !== undefined && { redeals: state.redeals }) });
    state = game.play(state, 0, move, random);
  }
  return steps;
}
