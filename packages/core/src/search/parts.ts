import type { Situation } from '../bot.js';
import type { Random } from '../random.js';
import type { Seat } from '../seat.js';

/** One imagined game that is to be played on. */
export interface Playing<Move = unknown> {
  /** The first move. */
  readonly seat: Seat;
  readonly move: Move;
  /** It gives the same numbers for each move that is tried in one imagined deal. */
  readonly random: Random;
  /** A move where there is no rule of thumb. It learns from the games before. */
  choose(seat: Seat, moves: readonly Move[]): Move;
  /** Ask before each further move. False once the game has run too long. */
  goesOn(): boolean;
}

/** The parts of the search. A game may replace any of them. */
export interface SearchParts<State = unknown, Move = unknown, View = unknown> {
  /** Gives a function that draws states which fit what the seat has seen. Undefined leaves the move to `advise`. */
  imagine(situation: Situation<Move, View>): ((random: Random) => State) | undefined;
  /** Makes the first move, plays on, and gives the state at which it stopped. */
  playOn(state: State, playing: Playing<Move>): State;
  /** What that state is worth to a seat, on any scale. The game may not be over. */
  value(state: State, seat: Seat): number;
  /** A rule of thumb, or undefined where there is none. The search starts from it. */
  advise?(situation: Situation<Move, View>): Move | undefined;
  /** The lead, in standard errors, by which another move must beat the advice. Default 0.6. */
  readonly convincing?: number | undefined;
}

export interface SearchLimits {
  /** Imagined deals for each move. Default: as many as fit in the host's `time`, or 100 if it sets none. */
  readonly deals?: number | undefined;
  /** An imagined game is valued as it stands after this many moves. Default 500. */
  readonly depth?: number | undefined;
  /** In `choose`, the weight of trying rare moves against repeating good ones. Default 0.7. */
  readonly exploration?: number | undefined;
}
