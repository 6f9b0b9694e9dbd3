import type { AsyncBot, Level, MatchRecord, Outcome } from '@parlour/core';

/** `advice` follows the game's rules of thumb, and a level is its own bot at that level. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any -- a bot of any game will do
export type Entrant = 'random' | 'advice' | Level | (string & {}) | AsyncBot<any, any>;

/** Options by their names, and cards' numbers as `card.field`: `{ target: 50, 'mill.cost': 3 }`. */
export type Changes = Readonly<Record<string, unknown>>;

/** What to play. */
export interface Settings {
  /** They take the seats in turn, and move on one seat for each playing of a deal. Default: `normal`, or else `random`. */
  readonly bots?: readonly Entrant[] | undefined;
  /** Default: the fewest that the game allows and the bots need. */
  readonly seats?: number | undefined;
  /** Default 1,000. */
  readonly matches?: number | undefined;
  /** Deal `n` has the seed `SEED-n`, counting from 1. Default `playtest`. */
  readonly seed?: string | number | undefined;
  readonly set?: Changes | undefined;
  /** Plays every match a second time with these further changes, and reports the difference. */
  readonly compare?: Changes | undefined;
  /** Milliseconds for each of a bot's moves. The result then depends on the machine. Default: no limit. */
  readonly time?: number | undefined;
  /** A longer match is a stall. Default 10,000. */
  readonly maxMoves?: number | undefined;
  /** False skips the further matches that measure each card's edge. */
  readonly cardTrials?: boolean | undefined;
}

/** A match that went wrong. */
export interface Fault {
  readonly kind: 'crash' | 'stall' | 'leak';
  readonly message: string;
  readonly seed: string;
  /** How many matches went wrong in this way. The seed is that of the first. */
  readonly count: number;
  /** The moves up to the fault, for `Match.load`. */
  readonly record: MatchRecord;
}

/** One match, for those who want more than the report. */
export interface Played {
  readonly seed: string;
  readonly moves: number;
  readonly outcome: Outcome | undefined;
  readonly fault: Fault | undefined;
}
