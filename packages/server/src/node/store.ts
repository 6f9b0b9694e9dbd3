/** A table is forgotten this long after its last change. */
export const KEPT_SECONDS = 30 * 24 * 60 * 60;

/** Where tables are kept. */
export interface StoreOptions {
  /** The folder of the embedded store. Default `.parlour`. */
  readonly data?: string;
  /** Shares tables with other processes through this Redis, and stores them there. */
  readonly redis?: string;
}

export const DEFAULT_FOLDER = '.parlour';

/** What is stored is not what was written. The message names the place. */
export class Damage extends Error {}

/** The log is not as its writer left it. Unlike any other failure, this won't pass by waiting. */
export class Conflict extends Error {
  constructor() {
    super('Another room has written to the log, or the store has lost lines of it');
  }
}

/** Each table's log of lines. */
export interface Store {
  /** Empty for an unknown table. */
  read(table: string): Promise<string[]>;
  /**
   * Resolves once the line is safe, and can be tried again after a failure.
   * Rejects with a `Conflict` unless the log had just `length` lines, so that no stale room can write.
   */
  append(table: string, length: number, line: string): Promise<void>;
  /** The ids of all tables. */
  list(): Promise<string[]>;
  /** Rejects if the store is out of reach. */
  check(): Promise<void>;
  close(): Promise<void>;
}

export const isReachable = (store: Store): Promise<boolean> =>
  store.check().then(
    () => true,
    () => false,
  );
