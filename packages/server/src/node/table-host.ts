import type { Plugin } from '@parlour/core';
import type { Logger } from 'pino';
import type { GameThreads } from './referee.js';
import type { Store } from './store.js';

export interface Limits {
  /** Tables open at once in this process, past which only those with a seat can open one. Default 1,000. */
  readonly tables: number;
  /** Messages a second from one connection; twice as many may come in a burst. Default 20. */
  readonly messageRate: number;
  /** Seconds that a connected player has for a move, before a bot takes over. Default 90. */
  readonly turnSeconds: number;
  /** The same for a player who is not connected. Default 20. */
  readonly awaySeconds: number;
}

export const DEFAULT_LIMITS: Limits = { tables: 1000, messageRate: 20, turnSeconds: 90, awaySeconds: 20 };

/** What all the tables of a process share. */
export interface TableHost {
  readonly plugins: readonly Plugin[];
  readonly store: Store;
  readonly limits: Limits;
  readonly log: Logger;
  /** Milliseconds that a bot seems to think. Undefined leaves it to each game. */
  readonly pace: number | undefined;
  readonly threads: GameThreads;
}
