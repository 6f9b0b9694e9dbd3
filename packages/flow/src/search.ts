// Flow's parts of the search. Imagined games run on one working copy that nobody watches.
import type { Playing, Random, SearchParts, Seat, Situation } from '@parlour/core';
import { Draft } from './draft.js';
import { guesserFor } from './guess.js';
import { likelihoodFor } from './inference.js';
import type { Plan } from './plan.js';
import { answer, give } from './program/run.js';
import type { FlowMove, FlowState, FlowView } from './state.js';

/** What winning outright is worth beside a lead in points. */
const WIN = 50;
/** An imagined deal is the likeliest, give or take chance, of this many that fit the view. */
const CANDIDATES = 8;

function readerOf(plan: Plan, state: FlowState, seat: Seat): Draft {
  const table = new Draft(plan, state);
  table.seat = seat;
  return table;
}

function imagine(plan: Plan, situation: Situation<FlowMove, FlowView>): (random: Random) => FlowState {
  const guess = guesserFor(plan, situation.view);
  const likelihood = likelihoodFor(plan, situation);
  if (!likelihood) return guess;
  return (random) => {
    // Each candidate waits a random time that is shorter the likelier it is, and the first to arrive is taken.
    let [chosen, soonest] = [undefined as FlowState | undefined, Infinity];
    for (let candidate = 0; candidate < CANDIDATES; candidate++) {
      const [state, wait] = [guess(random), -Math.log(1 - random.float())];
      const arrival = wait / likelihood(state, wait / soonest);
      if (!chosen || arrival < soonest) [chosen, soonest] = [state, arrival];
    }
    return chosen!;
  };
}

function playOn(plan: Plan, state: FlowState, playing: Playing<FlowMove>): FlowState {
  const table = new Draft(plan, state, playing.random, false);
  answer(table, playing.seat, playing.move);
  while (!table.ending && playing.goesOn()) {
    const seat = (table.seat = table.asked[0]!);
    const asking = table.stack.asking!;
    const moves = asking.moves(table);
    const move =
      moves.length === 1 ? moves[0]! : (asking.advice?.(table, moves.slice()) ?? playing.choose(seat, moves));
    give(table, seat, asking.readListed(table, move, moves));
  }
  return table.freeze();
}

/** How far a seat's side is ahead of the others. */
function leadOf(plan: Plan, state: FlowState, seat: Seat): number {
  const { scoring } = plan.rules;
  const { ending, out } = state;
  const totals = scoring?.of && !ending ? new Draft(plan, state).totals : state.totals;
  const winners =
    ending?.winners ?? (ending && !scoring && out.length > 0 ? new Draft(plan, state).active : []);
  let lead = 0;
  for (let side = 0; side < totals.length; side++) {
    const worth = (scoring?.best === 'low' ? -1 : 1) * totals[side]! + (winners.includes(side) ? WIN : 0);
    lead += side === seat % totals.length ? worth : -worth / (totals.length - 1);
  }
  return lead;
}

export function searchPartsOf(plan: Plan): SearchParts<FlowState, FlowMove, FlowView> {
  const { value, convincing } = plan.rules.bot ?? {};
  return {
    imagine: (situation) => imagine(plan, situation),
    playOn: (state, playing) => playOn(plan, state, playing),
    value: (state, seat) => (value ? value(readerOf(plan, state, seat)) : leadOf(plan, state, seat)),
    advise({ view, seat, moves, random }) {
      const table = readerOf(plan, guesserFor(plan, view)(random), seat);
      return table.stack.asking!.advice?.(table, moves.slice());
    },
    convincing,
  };
}
