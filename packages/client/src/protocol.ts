import type {
  Choice,
  Level,
  LoggedEvent,
  MatchRecord,
  Outcome,
  Seat,
  Standings,
  Viewer,
} from '@parlour/core';

export const ROOM = 'table';
export const PROTOCOL = 2;
export const MAX_REQUEST_BYTES = 4096;
export const MAX_NAME_LENGTH = 24;
export const MAX_CHAT_LENGTH = 300;
/** A table shows this many of its latest lines. */
export const CHAT_LINES_KEPT = 100;

/** The id in a table's link, whatever a sentence or a chat program has put round it. */
export function tableIdIn(link: string): string | undefined {
  const text = link.replace(/%[0-9a-f]{2}/gi, ' ').toLowerCase();
  return text.match(/(?<![0-9a-z])[0-9a-f]{24}(?![0-9a-z])/g)?.at(-1);
}

/** Who has a seat. */
export interface Occupant {
  readonly kind: 'empty' | 'player' | 'bot';
  readonly name: string;
  /** A bot's. Default `hard`. */
  readonly level?: Level | undefined;
  /** True for a player who is not connected, or whose moves a bot is making. */
  readonly isAway: boolean;
  /** True for a player whose time ran out, and whose moves a bot is making. */
  readonly isTimedOut?: boolean;
  /** True for such a player when every move would bet their chips. Any player can then leave the seat to a bot. */
  readonly isAwaited?: boolean;
}

/** Something that one guest has asked for, and that the players must all agree to. */
export interface Proposal {
  readonly id: string;
  /** To take a bot's seat, or to take back a move. */
  readonly kind: 'seat' | 'takeBack';
  /** Who asks, and for which seat. */
  readonly name: string;
  readonly seat: Seat;
  /** It lapses after 30 seconds, or when the match has moved past it. */
  readonly status: 'open' | 'agreed' | 'declined' | 'lapsed';
  /** The names of those who have yet to answer. */
  readonly waitingFor: readonly string[];
  readonly isMine: boolean;
  /** True while it waits for this client's answer. */
  readonly mayVote: boolean;
}

export interface ChatLine {
  /** Counts the table's lines, from 0. */
  readonly number: number;
  readonly name: string;
  readonly seat: Viewer;
  readonly text: string;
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
  /** How many this seat has made, with those taken back. It numbers the next one, so that a repeat is recognised. */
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
  /** The seat that this client left to a bot, and can come back to without asking. */
  readonly keptSeat?: Seat;
  /** How often a move has been taken back at this table. */
  readonly takeBacks: number;
  /** The open proposal, or the latest one until the next move. */
  readonly proposal?: Proposal;
  /** True while no person is playing. Bots and clocks wait until one comes back. */
  readonly isPaused?: boolean;
  /** True while the server waits for its store. Nothing is lost, and the clocks stand still. */
  readonly isStalled?: boolean;
  /** Why the match can't go on, if its game has failed. Another can be started. */
  readonly fault?: string;
}

/** A state as the server sends it. */
export interface StateMessage<Move = unknown, View = unknown> extends TableState<Move, View> {
  /** By seat, the milliseconds that were left for its move when this was sent; null where no clock runs. */
  readonly timeLeft?: readonly (number | null)[];
  /** The lines of chat that the connection has not yet been told of. */
  readonly said?: readonly ChatLine[];
}

export type Request =
  | { readonly kind: 'sit'; readonly name: string; readonly seat?: Seat }
  | { readonly kind: 'bot'; readonly seat?: Seat; readonly level?: Level }
  | { readonly kind: 'clear'; readonly seat: Seat }
  | {
      readonly kind: 'move';
      readonly round: number;
      readonly seat: Seat;
      readonly turn: number;
      /** The position that the player was looking at. */
      readonly position: number;
      readonly takeBacks: number;
      readonly move: unknown;
    }
  | { readonly kind: 'again'; readonly round: number }
  | { readonly kind: 'back' }
  | { readonly kind: 'askForSeat'; readonly name: string; readonly seat: Seat }
  | { readonly kind: 'takeBack'; readonly round: number; readonly takeBacks: number }
  | { readonly kind: 'vote'; readonly proposal: string; readonly agrees: boolean }
  /** The `nonce` lets a line that is sent twice be said once. */
  | { readonly kind: 'say'; readonly text: string; readonly name?: string; readonly nonce: string };

export interface Reply {
  readonly id: number | null;
  readonly refusal?: string;
}

export const MOVED_ON = 'The table has moved on since that move was made';

/** Join failures with this code are final; after any other, a client tries again. */
export const REFUSED = 422;

/** The server said no, and nothing has changed. The message is written for the player. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
}
