import type { Plugin } from '@parlour/core';
import type { Logger } from 'pino';
import type { GameThreads } from './referee.js';
import type { StoreBound } from './store-bound.js';
import type { Store } from './store.js';

export interface Limits {
  /** Tables open at once in this process, past which only those with a seat can open one. Default 1,000. */
  readonly tables: number;
  /** Tables that one address may hold open in this process. It may make twice as many in an hour. Default 30. */
  readonly clientTables: number;
  /** The most that the store may hold. New tables are refused at nine tenths of it. Default 2,000. */
  readonly storeMegabytes: number;
  /** Messages a second from one connection; twice as many may come in a burst. Default 20. */
  readonly messageRate: number;
  /** Seconds that a connected player has for a move at a relaxed table; a quick one gives a third. Default 90. */
  readonly turnSeconds: number;
  /** The same for a player who is not connected. Default 20. */
  readonly awaySeconds: number;
}

export const DEFAULT_LIMITS: Limits = {
  tables: 1000,
  clientTables: 30,
  storeMegabytes: 2000,
  messageRate: 20,
  turnSeconds: 90,
  awaySeconds: 20,
};

/** What all the tables of a process share. */
export interface TableHost {
  /** These and the threads are replaced when the games are built anew. */
  plugins: readonly Plugin[];
  readonly store: Store;
  readonly bound: StoreBound;
  readonly limits: Limits;
  readonly log: Logger;
  /** Milliseconds that a bot seems to think. Undefined leaves it to each game. */
  readonly pace: number | undefined;
  threads: GameThreads;
}
