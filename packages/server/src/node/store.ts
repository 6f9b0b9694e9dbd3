/** A table is forgotten this long after its last change. */
export const KEPT_SECONDS = 30 * 24 * 60 * 60;

/** A full store may drop a table that nobody has used since it was made, once it is this old. */
export const EMPTY_SECONDS = 60 * 60;

/** Where tables are kept. */
export interface StoreOptions {
  /** The folder of the embedded store. Default `.parlour`. */
  readonly data?: string;
  /** Shares tables with other processes through this Redis, and stores them there. */
  readonly redis?: string;
  /** For a managed Redis that keeps every write by other means, and whose settings don't show it. */
  readonly redisIsDurable?: boolean;
}

export const DEFAULT_FOLDER = '.parlour';

/** What is stored is not what was written. The message names the place. */
export class Damage extends Error {
  override readonly name = 'Damage';

  // An error from the store's thread arrives with its name alone.
  static override [Symbol.hasInstance](value: unknown): boolean {
    return value instanceof Error && value.name === 'Damage';
  }
}

export const damagedStore = (place: string, damage: Damage): Error =>
  new Error(
    `The store in ${place} is damaged: ${damage.message}. It has been left as it is. ` +
      'Restore a backup into another folder; `parlour backup --salvage` makes one of what is left.',
    { cause: damage },
  );

/** A table's id, and its whole log. */
export interface Log {
  readonly table: string;
  readonly lines: readonly string[];
}

/** One line of a table's log, and its index there. */
export type PlacedLine = readonly [table: string, index: number, line: string];

/** The log is not as its writer left it. Unlike any other failure, this won't pass by waiting. */
export class Conflict extends Error {
  constructor() {
    super('Another room has written to the log, or the store has lost lines of it');
  }
}

/** What the lobby knows of a table. It follows from the log, so it is neither checked nor backed up. */
export interface Note {
  readonly table: string;
  readonly text: string;
  /** The date until which the table is listed, or 0. */
  readonly listedUntil: number;
}

/** Each table's log of lines, and what the lobby needs. */
export interface Store {
  /** Empty for an unknown table. */
  read(table: string): Promise<string[]>;
  /**
   * Resolves once the line is safe, and can be tried again after a failure.
   * Rejects with a `Conflict` unless the log had just `length` lines, so that no stale room can write.
   */
  append(table: string, length: number, line: string): Promise<void>;
  note(note: Note): Promise<void>;
  /** The text of each table's note, if it has one. */
  notes(tables: readonly string[]): Promise<(string | null)[]>;
  /** The notes of listed tables, with the listing that ends soonest first. */
  listed(most: number): Promise<string[]>;
  /** Adds one to a count that all processes share, and gives it. The count ends `seconds` after it began. */
  count(name: string, seconds: number): Promise<number>;
  /** Gives the value that all processes share under this name. It becomes `value` if there is none, or it is `stale`. */
  agree(name: string, value: string, seconds: number, stale: readonly string[]): Promise<string>;
  /** In bytes. */
  size(): Promise<number>;
  /** Drops some of the tables that have been empty for `EMPTY_SECONDS`. False if there were none. */
  dropEmptyTables(): Promise<boolean>;
  /** Rejects if the store is out of reach, or can't keep what it is given. */
  check(): Promise<void>;
  close(): Promise<void>;
}

export const isReachable = (store: Store): Promise<boolean> =>
  store.check().then(
    () => true,
    () => false,
  );
