import type { Level } from './bot.js';
import type { Choice } from './choice.js';
import type { GameEvent, Outcome, Seat, Standings, Viewer } from './game.js';

/** Who holds a seat: a person at this screen, a bot, or a person elsewhere. */
export interface Player {
  readonly kind: 'person' | 'bot' | 'remote';
  /** Left out, `playerNames` gives one. */
  readonly name?: string | undefined;
  /** How well a bot plays. Default `hard`. */
  readonly level?: Level | undefined;
  /** Milliseconds that a person has for each move, before a stand-in makes it. Default: no limit. */
  readonly timeLimit?: number | undefined;
}

/** Why a match stays out of the statistics. */
export type NoRecord = 'shared' | 'watched' | 'aided' | 'edited';

export interface LoggedEvent {
  /** The position that its move led to. */
  readonly position: number;
  readonly event: GameEvent;
}

/** A position as one viewer may know it. */
export interface SeatSnapshot<Move = unknown, View = unknown> {
  readonly view: View;
  /** Empty when the viewer may not move now. */
  readonly moves: readonly Move[];
  /** Undefined for a game that gives none. */
  readonly choices: readonly Choice<Move>[] | undefined;
  readonly actors: readonly Seat[];
  readonly outcome: Outcome | undefined;
  readonly standings: Standings | undefined;
}

/** All that a screen shows of a match. It never changes; the next one is a new object. */
export interface MatchSnapshot<Move = unknown, View = unknown, Options = unknown> extends SeatSnapshot<
  Move,
  View
> {
  /** Whose view this is. */
  readonly seat: Viewer;
  readonly players: readonly Player[];
  readonly options: Options;
  /** Goes up with each new match, so that each can have a fresh board. */
  readonly round: number;
  /** How many moves have been made. */
  readonly position: number;
  /** What the latest move did. The same list until the next move, and empty after any other change of position. */
  readonly events: readonly GameEvent[];
  /** The events of the latest 300 moves. */
  readonly log: readonly LoggedEvent[];
  /** Why the viewer's latest move was refused, until they make another. */
  readonly refusal: { readonly reason: string } | undefined;
}

/** A match that can be played from a page, whether it runs there or on a server. Its functions are bound. */
export interface Playable<Move = unknown, View = unknown, Options = unknown> {
  readonly snapshot: MatchSnapshot<Move, View, Options>;
  /** Calls back at once, and after each change. Returns a function that stops it. */
  readonly subscribe: (listener: (snapshot: MatchSnapshot<Move, View, Options>) => void) => () => void;
  /** Plays for the viewer. If it gives false, the snapshot's `refusal` says why. */
  readonly play: (move: Move) => Promise<boolean>;
  /** Deals another match for the same players. */
  readonly playAgain: () => Promise<void>;
}
