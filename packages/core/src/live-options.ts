import type { AsyncBot, BotRequest } from './bot.js';
import type { Seat } from './game.js';
import type { MatchSetup } from './match.js';
import type { GameEntry, Shelf } from './plugin.js';
import type { MatchRecord } from './record.js';
import type { MatchSnapshot, NoRecord, Player } from './snapshot.js';

/** A deal, and who plays it. */
export interface LiveSetup<Options = unknown> extends MatchSetup<Options> {
  /** By seat. Default: a person in seat 0, and bots in the rest. */
  readonly players?: readonly (Player | Player['kind'])[] | undefined;
}

export interface LiveOptions<Move = unknown, View = unknown, Options = unknown>
  extends LiveSetup<Options>, Pick<GameEntry, 'pace' | 'isAutomatic' | 'autoPlay' | 'hasFinalEnding'> {
  /** A match to go on with, in place of a new deal. */
  readonly record?: MatchRecord;
  /** Default: `searchBot` if the game can `guess`, else `randomBot`. */
  readonly bot?: AsyncBot<Move, View>;
  /** In place of `bot`, for one that thinks elsewhere, as in a worker. */
  readonly think?: (request: BotRequest<Move, View>) => Promise<Move>;
  /** Milliseconds that a bot may think. Default: 200, or 25 at a pace too quick for that. */
  readonly thinkingTime?: number;
  /** Stores each change, and goes on with the stored match if there is one. Other tabs may share it. */
  readonly shelf?: Shelf;
  /** Of the stored matches, go on with the one that has this seed. */
  readonly resume?: string | undefined;
  /** A bot failed, and its first move is played instead; or the game itself failed on such a move. */
  readonly onerror?: (error: unknown, seat: Seat) => void;
}

/** A snapshot, with what only a match on this screen has. */
export interface LiveSnapshot<Move = unknown, View = unknown, Options = unknown> extends MatchSnapshot<
  Move,
  View,
  Options
> {
  /** The person who must take the screen and `reveal`. Until then, the view is a spectator's. */
  readonly handOver: Seat | undefined;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** Where the match stands, while an earlier position is on show. */
  readonly replayEnd: number | undefined;
  /** True while nothing moves by itself: when paused, in a replay, or when another tab is playing this match. */
  readonly isPaused: boolean;
  readonly noRecord: NoRecord | undefined;
  /** A stored save that can't be opened. It stays where it is until the player starts afresh. */
  readonly unreadable: { readonly text: string; readonly reason: string } | undefined;
}
