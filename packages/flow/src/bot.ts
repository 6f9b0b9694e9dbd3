import type { Bot, Random, Seat } from '@parlour/core';
import { Draft } from './draft.js';
import type { CardGame } from './game.js';
import { guesserFor } from './guess.js';
import type { Plan } from './plan.js';
import { answer } from './program/run.js';
import type { FlowMove, FlowState, FlowView } from './state.js';
import { bestByTrials } from './trials.js';

const LONGEST_GAME = 400;
/** Advice is overruled only by a move that leads it by this many standard errors. */
const CONVINCING = 0.6;
/** What winning outright is worth beside a lead in points. */
const WIN = 50;

function advised(table: Draft, seat: Seat, random: Random): FlowMove {
  table.seat = seat;
  const { asking } = table.stack;
  const moves = asking!.moves(table);
  return moves.length === 1 ? moves[0]! : (asking!.question.advice?.(table, moves) ?? random.pick(moves));
}

/** How far ahead of the others a seat ends this deal, if it makes this move and everybody then follows the advice. */
function leadAfter(plan: Plan, state: FlowState, seat: Seat, move: FlowMove, random: Random): number {
  const table = new Draft(plan, state, random, false);
  answer(table, seat, move);
  for (let turn = 0; !table.ending && turn < LONGEST_GAME; turn++) {
    const next = table.asked[0]!;
    answer(table, next, advised(table, next, random));
  }
  const { totals, ending } = table;
  const own = totals[table.sideOf(seat)]!;
  const others = (totals.reduce((sum, total) => sum + total) - own) / Math.max(1, totals.length - 1);
  const sign = plan.rules.scoring?.best === 'low' ? -1 : 1;
  return sign * (own - others) + (ending?.winners?.includes(seat) ? WIN : 0);
}

/** Follows the game's `advice`, and plays at random where there is none. */
export function adviceBot<Vars, Options>(
  game: CardGame<Vars, Options>,
): Bot<FlowMove, FlowView<Vars, Options>> {
  const plan = game.plan as Plan;
  return ({ view, seat, random }) =>
    advised(new Draft(plan, guesserFor(plan, view as FlowView)(random)), seat, random);
}

/**
 * Imagines deals that fit its view, and tries each move in all of them, with everybody following the game's
 * `advice` afterwards. It thinks for its host's `time`, or else through `deals` of them (by default 100).
 */
export function searchBot<Vars, Options>(
  game: CardGame<Vars, Options>,
  { deals }: { readonly deals?: number } = {},
): Bot<FlowMove, FlowView<Vars, Options>> {
  const plan = game.plan as Plan;
  const advise = adviceBot(game);
  return (situation) => {
    const { view, seat, moves, random, time } = situation;
    if (moves.length === 1) return moves[0]!;
    const start = performance.now();
    const advice = JSON.stringify(advise(situation));
    const guess = guesserFor(plan, view as FlowView);
    return bestByTrials<FlowMove>({
      moves: [JSON.parse(advice), ...moves.filter((move) => JSON.stringify(move) !== advice)],
      imagine() {
        const state = guess(random);
        return (move) => leadAfter(plan, state, seat, move, random);
      },
      convincing: CONVINCING,
      time: time && time - (performance.now() - start),
      deals,
    });
  };
}
