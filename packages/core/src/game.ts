import type { Choice } from './choice.js';
import type { OptionSchema } from './options.js';
import type { Phrases, Words } from './phrases.js';
import type { Random } from './random.js';
import type { MatchRecord } from './record.js';
import type { SearchParts } from './search/parts.js';
import type { Seat, Viewer } from './seat.js';

export type { Seat, Viewer };

/** How a game ended. */
export interface Outcome {
  /** Empty when nobody won, as in a lost patience. Several seats share a tie. */
  readonly winners: readonly Seat[];
  /** One for each seat; higher is better. Bots use them to tell a near miss from a rout. */
  readonly scores?: readonly number[];
  /** A sentence for the players. */
  readonly summary?: string;
}

/** Something that a move did, as JSON for one viewer. The phrase named by its `kind` puts it into words. */
export interface GameEvent {
  readonly kind: string;
  /** Milliseconds that players need to take it in. Bots wait that much longer. */
  readonly pause?: number;
  /** The table as it then was, for a board to leave on show. People who share a screen all look at it. */
  readonly scene?: unknown;
  readonly [field: string]: unknown;
}

/** One move, with the states on either side of it. */
export interface Step<State = unknown, Move = unknown> {
  readonly before: State;
  readonly seat: Seat;
  readonly move: Move;
  readonly after: State;
}

/** The scores so far, which everybody may see. */
export interface Standings {
  /** The seats of each team. Left out, each seat is a side of its own. */
  readonly teams?: readonly (readonly Seat[])[];
  /** One for each side. */
  readonly totals: readonly number[];
  /** What each side scored in each round. */
  readonly rounds?: readonly (readonly number[])[];
  /** What a score is called, as the heading of a column. Default `Points`. */
  readonly unit?: Words;
  /** Default `high`. */
  readonly best?: 'high' | 'low';
  /** The total that ends the game. */
  readonly target?: number;
}

/** What a move does with a card. */
export interface CardUse {
  readonly card: string;
  readonly use: 'taken' | 'played';
}

/** What the lab needs to measure a game's cards. */
export interface GameCards<State = unknown, Move = unknown> {
  /** Each card's fields, such as its `cost`. Empty for cards that have none. */
  readonly fields: Readonly<Record<string, Readonly<Record<string, unknown>>>>;
  name(card: string): string;
  /** The cards that a legal move takes or plays. */
  usesOf(state: State, seat: Seat, move: Move): readonly CardUse[];
  /** The same game, with one number of a card changed. */
  with(card: string, field: string, value: number): Game;
}

/** The rules of a game: pure functions over plain JSON. They read no clock and no `Math.random`. */
export interface Game<State = unknown, Move = unknown, View = unknown, Options = unknown> {
  readonly id: string;
  /** The version of this game's saves. Raise it, and add `migrate`, when old moves would replay differently. */
  readonly version: number;
  /**
   * For a kit that makes games, as flow does: the version of its own part of the rules. A save keeps the revision
   * that its match began with, 0 if there was none, and `setup` is given that.
   */
  readonly revision?: number;
  readonly seats: { readonly min: number; readonly max: number };
  /** Its options. The dialog, the URL and the server follow from this, and a match refuses what does not fit it. */
  readonly options?: OptionSchema;
  /** A match gives it the options with their defaults. With no schema they come unchecked, and may be `{}`. */
  setup(options: Options, seats: number, random: Random, revision?: number): State;
  /** Who may move now. Nobody, once the game is over. */
  actors(state: State): readonly Seat[];
  /** The legal moves of a seat that may move, or a useful sample where they can't be listed. */
  moves(state: State, seat: Seat): readonly Move[];
  /** The state after a move. The move may be anything at all: throw `IllegalMove` unless it is legal. */
  play(state: State, seat: Seat, move: Move, random: Random): State;
  /** What one viewer may know, and nothing from which more could be worked out. */
  view(state: State, viewer: Viewer): View;
  outcome(state: State): Outcome | undefined;
  /** One state that fits the view, with the hidden parts drawn at random. Search bots need it. */
  guess?(view: View, random: Random): State;
  readonly cards?: GameCards<State, Move>;
  /** Its own parts of `searchBot`, in place of the usual ones. */
  readonly search?: Partial<SearchParts<State, Move, View>>;
  /**
   * For `checkGame`: all that the rules mean a viewer to have seen by now, and the secrets that the state holds.
   * Default: both are read from the state's piles.
   */
  secrecy?(state: State, viewer: Viewer): { readonly shown: unknown; readonly hidden: unknown };
  /** All that a seat that may move can do, for a board to draw. */
  choices?(state: State, seat: Seat): readonly Choice<Move>[];
  /** What a move did, hiding from the viewer whatever `view` hides. */
  events?(step: Step<State, Move>, viewer: Viewer): readonly GameEvent[];
  /** Undefined while no score is being kept. */
  standings?(state: State): Standings | undefined;
  /** Whether a move showed anyone something new, but for what its maker chose to show. It allows take-backs online. */
  reveals?(step: Step<State, Move>): boolean;
  /** The move to make for a person who is away, which must risk nothing of theirs. Undefined waits for them. */
  standIn?(view: View, moves: readonly Move[]): Move | undefined;
  /** The English for its events, by their `kind`, and for any other keys that it uses. */
  readonly phrases?: Phrases;
  /** Rewrites a save of an earlier `version` for this one. */
  migrate?(record: MatchRecord): MatchRecord;
}

/** A move that the rules refuse. Its message is written for the player. */
export class IllegalMove extends Error {
  override readonly name = 'IllegalMove';

  // A program may hold both the ESM and the CommonJS copy of this class.
  static override [Symbol.hasInstance](value: unknown): boolean {
    return value instanceof Error && value.name === 'IllegalMove';
  }
}
