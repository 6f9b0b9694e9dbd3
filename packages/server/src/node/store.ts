/** A table is forgotten this long after its last change. */
export const KEPT_SECONDS = 30 * 24 * 60 * 60;

/** Each table's log of JSON lines. */
export interface Store {
  /** Empty for an unknown table. */
  read(table: string): Promise<string[]>;
  /** Resolves once the line is safe. Rejects unless the log has just `length` lines, so that no stale room can write. */
  append(table: string, length: number, line: string): Promise<void>;
  /** Rejects if the store is out of reach. */
  check(): Promise<void>;
  close(): Promise<void>;
}
