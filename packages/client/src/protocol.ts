import { createSay } from '@parlour/core';
import type {
  Choice,
  Level,
  LoggedEvent,
  MatchRecord,
  Outcome,
  Seat,
  Standings,
  Viewer,
  Words,
} from '@parlour/core';

export const ROOM = 'table';
export const PROTOCOL = 2;
export const MAX_REQUEST_BYTES = 4096;
export const MAX_NAME_LENGTH = 24;
export const MAX_CHAT_LENGTH = 300;
/** A table shows this many of its latest lines. */
export const CHAT_LINES_KEPT = 100;

/** One request may ask about this many of a player's tables. */
export const TABLES_ASKED = 40;

export const CLOCKS = ['quick', 'relaxed', 'daily', 'none'] as const;
/** The time for a move: 30 seconds, 90 seconds, a day, or no limit. */
export type Clock = (typeof CLOCKS)[number];

/** Whether the players are expected to come and go between moves. */
export const isSlow = (clock: Clock): boolean => clock === 'daily' || clock === 'none';

/** What a table's host decides. */
export interface TableSettings {
  /** Default `relaxed`. */
  readonly clock: Clock;
  /** Whether the lobby shows it while a seat is empty. Default false. */
  readonly isListed: boolean;
}

/** A table as the lobby shows it. */
export interface TableSummary {
  readonly id: string;
  readonly game: string;
  readonly options: unknown;
  readonly clock: Clock;
  readonly status: TableState['status'];
  readonly occupants: readonly Pick<Occupant, 'kind' | 'name'>[];
  /** When it last changed, in milliseconds since 1970. */
  readonly changed: number;
  /** In your own tables: your seat, if you have one, and whether the table waits for you. */
  readonly seat?: Seat | undefined;
  readonly waitsForMe?: boolean;
}

/** The matches that one player, or one seat's bot, has finished and won at a table. */
export interface TallyRow {
  /** Empty for a bot. */
  readonly name: string;
  /** The latest seat. */
  readonly seat: Seat;
  readonly played: number;
  readonly won: number;
}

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
  /** True for a player who has been away so long that the others may leave the seat to a bot. */
  readonly isGone?: boolean;
  /** True for a player who is not connected, and whose seat may be asked for. */
  readonly mayBeAsked?: boolean;
  /** The player who left this bot its seat. */
  readonly keptFor?: string | undefined;
}

/** Something that one guest has asked for, and that the players must all agree to. */
export interface Proposal {
  readonly id: string;
  /** To take the seat of a bot or of an absent player, to take back a move, or to pause. */
  readonly kind: 'seat' | 'takeBack' | 'pause';
  /** The player whose seat is asked for. Absent for a seat that is only a bot's. */
  readonly holder?: string | undefined;
  /** The position that a take-back returns to. The events of the move that it undoes have the next one. */
  readonly position?: number | undefined;
  /** Who asks, and for which seat. */
  readonly name: string;
  readonly seat: Seat;
  /** It lapses after 30 seconds, unless it is a take-back at a slow table, or when the match has moved past it. */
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
export interface TableState<Move = unknown, View = unknown> extends TableSettings {
  /** The id of the game's entry in its plugin. */
  readonly game: string;
  readonly options: unknown;
  /** A match begins when the last seat is filled. */
  readonly status: 'waiting' | 'playing' | 'over';
  readonly occupants: readonly Occupant[];
  readonly seat: Viewer;
  /** True for the table's maker and for seated players, who may add and remove bots. */
  readonly mayArrange: boolean;
  /** True for whoever may change the settings: the table's maker, or any player once the maker is not at it. */
  readonly isHost: boolean;
  /** The seats of each team, in a game of partners. */
  readonly teams?: readonly (readonly Seat[])[] | undefined;
  /** Everybody who has finished a match here, with the most wins first. */
  readonly tally?: readonly TallyRow[] | undefined;
  /** Once somebody has asked to play again: who has yet to, and whether this client has. */
  readonly rematch?: { readonly waitingFor: readonly string[]; readonly isReady: boolean } | undefined;
  /** Who asked for the pause that the table has agreed to. */
  readonly pausedBy?: string | undefined;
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
  /** True during a pause, and while no person is playing. Bots and clocks wait. */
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
  | { readonly kind: 'back' | 'pause' | 'resume' }
  | ({ readonly kind: 'settings' } & Partial<TableSettings>)
  | { readonly kind: 'askForSeat'; readonly name: string; readonly seat: Seat }
  | { readonly kind: 'takeBack'; readonly round: number; readonly takeBacks: number }
  | { readonly kind: 'vote'; readonly proposal: string; readonly agrees: boolean }
  /** The `nonce` lets a line that is sent twice be said once. */
  | { readonly kind: 'say'; readonly text: string; readonly name?: string; readonly nonce: string };

export interface Reply {
  readonly id: number | null;
  /** In English. */
  readonly refusal?: string;
  /** The same, if it has values. */
  readonly words?: Words;
}

export const MOVED_ON = 'The table has moved on since that move was made';

/** Join failures with this code are final; after any other, a client tries again. */
export const REFUSED = 422;

/** A failure with this code is the store's, and may pass. */
export const STORE_FAILED = 507;

const english = /* @__PURE__ */ createSay();

/** A failure that a player may read. The message is the English of its `words`. */
export class WordedError extends Error {
  readonly words: Words;

  constructor(words: Words, options?: ErrorOptions) {
    super(english(words), options);
    this.words = words;
  }
}

/** The server said no, and nothing has changed. Give its `words` to `say` for the player's language. */
export class Refusal extends WordedError {
  override readonly name = 'Refusal';
}

/** Words as one text, for where an error can carry nothing else. */
export const packWords = (words: Words): string =>
  typeof words === 'string' ? words : JSON.stringify(words);
export const unpackWords = (text: string): Words => (text.startsWith('{"phrase":') ? JSON.parse(text) : text);

export const wordsOf = (error: unknown): Words =>
  error instanceof WordedError ? error.words : (error as Error).message;

/** The error for a server's answer, if that was written for the player. */
export function errorFor(code: unknown, text: string): WordedError | undefined {
  if (code === REFUSED) return new Refusal(unpackWords(text));
  return code === STORE_FAILED ? new WordedError(unpackWords(text)) : undefined;
}

export const noAnswer = (servers: readonly string[], cause: unknown): WordedError =>
  new WordedError(
    { phrase: 'No Parlour server answers at {address}', address: servers.join(', ') },
    { cause },
  );

export const NO_SEAT_LEFT = 'Every seat is taken';
