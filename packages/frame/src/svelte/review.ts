import { Match, type BotRequest, type Game, type LiveSnapshot, type Seat, type Step } from '@parlour/core';
import { situationOf } from '@parlour/core/internal';

/** A long game's earlier moves are left out, so that a review takes seconds. */
const MOST_MOVES = 40;
const THINKING_TIME = 150;
const DEAL_SCORED = 'deal-scored';

/** A move that a person made, with all that they had seen by then. */
export interface Decision {
  readonly position: number;
  readonly move: unknown;
  readonly request: BotRequest;
}

const tellsOfDeals = ({ phrases = {} }: Game): boolean => DEAL_SCORED in phrases;

function endsDeal(game: Game, step: Step): boolean {
  if (game.outcome(step.after)) return true;
  if (tellsOfDeals(game)) return game.events!(step, 'spectator').some(({ kind }) => kind === DEAL_SCORED);
  const [before, after] = [step.before, step.after].map(
    (state) => game.standings?.(state)?.rounds?.length ?? 0,
  );
  return after! > before!;
}

export function hasFinishedDeal(game: Game, { outcome, log, standings }: LiveSnapshot): boolean {
  if (outcome) return true;
  return tellsOfDeals(game)
    ? log.some(({ event }) => event.kind === DEAL_SCORED)
    : Boolean(standings?.rounds?.length);
}

/** The real choices that these seats made in the latest deal that is finished. */
export function decisionsIn(played: Match, seats: readonly Seat[]): Decision[] {
  const match = new Match(played.game, played);
  let [start, end] = [0, 0];
  const chosen: number[] = [];
  for (const [seat, move] of played.turns.slice(0, played.position)) {
    if (seats.includes(seat) && match.moves(seat).length > 1) chosen.push(match.position);
    match.play(seat, move);
    if (endsDeal(match.game, match.recent.at(-1)!)) [start, end] = [end, match.position];
  }
  match.seek(0);
  return chosen
    .filter((position) => position >= start && position < end)
    .slice(-MOST_MOVES)
    .map((position) => {
      while (match.position < position) match.redo();
      const [seat, move] = match.turns[position]!;
      // The spread reads the history now, before the match moves on.
      return {
        position,
        move,
        request: { ...situationOf(match, seat, { time: THINKING_TIME, seed: `review ${position}` }) },
      };
    });
}
