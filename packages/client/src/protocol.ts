import type { Choice, LoggedEvent, MatchRecord, Outcome, Seat, Standings, Viewer } from '@parlour/core';

export const ROOM = 'table';
export const PROTOCOL = 1;
export const MAX_REQUEST_BYTES = 4096;

/** Who has a seat. */
export interface Occupant {
  readonly kind: 'empty' | 'player' | 'bot';
  readonly name: string;
  /** True for a player who is not connected, or whose moves a bot is making. */
  readonly isAway: boolean;
}

/** All that one client is told about a table. */
export interface TableState<Move = unknown, View = unknown> {
  /** The id of the game's entry in its plugin. */
  readonly game: string;
  readonly options: unknown;
  /** A match begins when the last seat is filled. */
  readonly status: 'waiting' | 'playing' | 'over';
  readonly occupants: readonly Occupant[];
  readonly seat: Viewer;
  /** True for the table's maker and for seated players, who may add and remove bots. */
  readonly mayArrange: boolean;
  /** Counts the table's matches, from 0. */
  readonly round: number;
  /** How many moves the match has had. */
  readonly position: number;
  /** How many of them were this seat's. It numbers the next one, so that a repeat is recognised. */
  readonly turn: number;
  /** Absent while waiting. */
  readonly view?: View;
  readonly moves: readonly Move[];
  readonly actors: readonly Seat[];
  readonly outcome?: Outcome;
  readonly choices?: readonly Choice<Move>[];
  readonly standings?: Standings;
  /** This viewer's events since the position that the connection was last told of. */
  readonly news?: { readonly since: number; readonly events: readonly LoggedEvent[] };
  /** The whole match with its seed, once it is over. */
  readonly record?: MatchRecord<Move>;
}

export type Request =
  | { readonly kind: 'sit'; readonly name: string; readonly seat?: Seat }
  | { readonly kind: 'bot'; readonly seat?: Seat }
  | { readonly kind: 'clear'; readonly seat: Seat }
  | {
      readonly kind: 'move';
      readonly round: number;
      readonly seat: Seat;
      readonly turn: number;
      readonly move: unknown;
    }
  | { readonly kind: 'again'; readonly round: number }
  | { readonly kind: 'back' };

export interface Reply {
  readonly id: number | null;
  readonly refusal?: string;
}

/** Join failures with this code are final; after any other, a client tries again. */
export const REFUSED = 422;

/** The server said no, and nothing has changed. The message is written for the player. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
}
