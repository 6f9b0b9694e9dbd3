import Database from 'libsql';
import { existsSync, renameSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { missingLine } from './log.js';
import { Damage, EMPTY_SECONDS, KEPT_SECONDS, type Log, type Note, type PlacedLine } from './store.js';

export const TABLE_FILE = 'tables.sqlite';
export const JOURNAL_FILE = `${TABLE_FILE}-journal`;

const FORMAT = 1;
const SCHEMA = `
  CREATE TABLE tables (id TEXT PRIMARY KEY, length INTEGER NOT NULL, touched INTEGER NOT NULL) WITHOUT ROWID;
  CREATE INDEX tables_by_age ON tables (touched);
  CREATE TABLE lines (id TEXT NOT NULL, number INTEGER NOT NULL, line TEXT NOT NULL, UNIQUE (id, number));
  PRAGMA user_version = ${FORMAT};`;

const NOTES = `
  CREATE TABLE IF NOT EXISTS notes (id TEXT PRIMARY KEY, listed INTEGER NOT NULL, note TEXT NOT NULL) WITHOUT ROWID;
  CREATE INDEX IF NOT EXISTS listed_notes ON notes (listed) WHERE listed > 0;
  CREATE INDEX IF NOT EXISTS empty_tables ON tables (touched) WHERE length = 1;`;

// With a rollback journal, every commit is in the one file. A write-ahead log that is cut short, or left behind
// by a copy, takes its commits with it and says nothing.
const SETTINGS = 'PRAGMA busy_timeout = 20000; PRAGMA journal_mode = PERSIST; PRAGMA synchronous = FULL';

const TABLES_AT_ONCE = 200;
const SQLITE_DAMAGE = /malformed|not a database|no such (table|column)|unsupported file format/;

/** The driver ends the process on text that is not UTF-8, so whatever may be damaged is read as bytes. */
const textOf = (bytes: unknown): string =>
  typeof bytes === 'object' && bytes ? Buffer.from(bytes as Buffer).toString() : '';

const asDamage = (error: unknown): unknown =>
  SQLITE_DAMAGE.test((error as Error).message)
    ? new Damage(`${TABLE_FILE}: ${(error as Error).message}`, { cause: error })
    : error;

/** The SQLite file of a data folder. Its calls block, so a server makes them on a thread of their own. */
export class TableFile {
  readonly #db: Database.Database;
  readonly #statements = new Map<string, Database.Statement>();

  /** Throws `Damage`. */
  constructor(folder: string) {
    const path = join(folder, TABLE_FILE);
    // SQLite would take either of these for a new store.
    if (!existsSync(path)) throw new Damage(`${TABLE_FILE} is missing`);
    if (statSync(path).size === 0) throw new Damage(`${TABLE_FILE} is empty`);
    this.#db = new Database(path);
    try {
      this.#db.exec(SETTINGS);
    } catch (error) {
      throw asDamage(error);
    }
    const format = this.#rows('PRAGMA user_version')[0]![0] as number;
    if (format > FORMAT) throw new Error(`The store in ${folder} is from a newer release; update to open it`);
  }

  static existsIn(folder: string): boolean {
    return [TABLE_FILE, JOURNAL_FILE].some((name) => existsSync(join(folder, name)));
  }

  /** The file gets its name only once it is whole. */
  static create(folder: string): void {
    const draft = join(folder, `${TABLE_FILE}.new`);
    rmSync(draft, { force: true });
    const db = new Database(draft);
    db.exec(`PRAGMA journal_mode = MEMORY; PRAGMA synchronous = FULL; BEGIN; ${SCHEMA} COMMIT`);
    db.close();
    renameSync(draft, join(folder, TABLE_FILE));
  }

  /** Runs SQLite's integrity check, on the whole file or on the list of tables alone. Throws `Damage`. */
  verify(part?: 'tables'): void {
    const sql = `SELECT CAST(integrity_check AS BLOB) FROM pragma_integrity_check${part ? `('${part}')` : ''}`;
    const verdict = textOf(this.#rows(sql)[0]![0]);
    if (verdict !== 'ok') throw new Damage(`${TABLE_FILE}: ${verdict.replace(/^\*.*\n/, '').split('\n')[0]}`);
  }

  /** Empty for an unknown table. Throws `Damage`. */
  read(table: string): string[] {
    return this.#transaction('DEFERRED', () => this.#read(table));
  }

  /** A few tables are read at a time, so that a running server can write in between. */
  *logs(): Generator<Log> {
    const sql = `SELECT CAST(id AS BLOB) FROM tables WHERE id > ? ORDER BY id LIMIT ${TABLES_AT_ONCE}`;
    for (let after = ''; ;) {
      const logs = this.#transaction('DEFERRED', () =>
        this.#rows(sql, after).map(([id]) => ({ table: textOf(id), lines: this.#read(textOf(id)) })),
      );
      yield* logs;
      if (logs.length < TABLES_AT_ONCE) return;
      after = logs.at(-1)!.table;
    }
  }

  /** Each line that SQLite can still reach, unchecked. */
  *reachableLines(): Generator<PlacedLine> {
    const sql = 'SELECT CAST(id AS BLOB), number + 0, CAST(line AS BLOB) FROM lines WHERE rowid = ?';
    const rowIds = ['NOT INDEXED', 'INDEXED BY sqlite_autoindex_lines_1'].flatMap((way) =>
      this.#rowsOrNone(`SELECT rowid FROM lines ${way}`).flat(),
    );
    for (const rowId of new Set(rowIds)) {
      for (const [id, index, line] of this.#rowsOrNone(sql, rowId))
        yield [textOf(id), index as number, textOf(line)];
    }
  }

  /** Stores the lines in one transaction. For each, false if its log has another line there, or has not got so far. */
  append(lines: readonly PlacedLine[], touched = Date.now(), notes: readonly Note[] = []): boolean[] {
    return this.#transaction('IMMEDIATE', () => {
      for (const { table, listedUntil, text } of notes)
        this.#run('INSERT OR REPLACE INTO notes VALUES (?, ?, ?)', table, listedUntil, text);
      return lines.map((line) => this.#append(line, touched));
    });
  }

  /** Adds the lobby's part to a file that lacks it. */
  prepareNotes(): void {
    this.#db.exec(NOTES);
  }

  notes(tables: readonly string[]): (string | null)[] {
    const sql = 'SELECT CAST(note AS BLOB) FROM notes WHERE id = ?';
    return this.#transaction('DEFERRED', () =>
      tables.map((table) => textOf(this.#rows(sql, table)[0]?.[0]) || null),
    );
  }

  listed(most: number): string[] {
    const sql =
      'SELECT CAST(note AS BLOB) FROM notes WHERE listed > 0 AND listed > ? ORDER BY listed LIMIT ?';
    return this.#rows(sql, Date.now(), most).map(([note]) => textOf(note));
  }

  /** The bytes in use. Pages that were freed are used again, so they don't count. */
  size(): number {
    const [pages, free, bytes] = ['page_count', 'freelist_count', 'page_size'].map(
      (name) => this.#rows(`PRAGMA ${name}`)[0]![0] as number,
    );
    return (pages! - free!) * bytes!;
  }

  /** Adds what the file lacks of these logs: all of it, or none if one of them has another history here. */
  merge(logs: Iterable<Log & { readonly touched: number }>): void {
    this.#transaction('IMMEDIATE', () => {
      for (const { table, lines, touched } of logs) {
        if (!lines.every((line, index) => this.#append([table, index, line], touched)))
          throw new Error(`${TABLE_FILE} has another history for table ${table}`);
      }
    });
  }

  /** Forgets some of the tables that have expired. False once there are none left. */
  sweep(): boolean {
    return this.#drop('touched < ?', KEPT_SECONDS) === TABLES_AT_ONCE;
  }

  dropEmptyTables(): boolean {
    return this.#drop('length = 1 AND touched < ?', EMPTY_SECONDS) > 0;
  }

  #drop(condition: string, age: number): number {
    const sql = `SELECT CAST(id AS BLOB) FROM tables WHERE ${condition} LIMIT ${TABLES_AT_ONCE}`;
    const old = this.#rows(sql, Date.now() - 1000 * age).map(([id]) => textOf(id));
    if (old.length === 0) return 0;
    this.#transaction('IMMEDIATE', () => {
      for (const table of old)
        for (const part of ['lines', 'tables', 'notes']) this.#run(`DELETE FROM ${part} WHERE id = ?`, table);
    });
    return old.length;
  }

  /** Throws unless there is room to write. */
  probe(): void {
    this.#transaction('IMMEDIATE', () =>
      this.#db.exec('CREATE TABLE IF NOT EXISTS probe AS SELECT zeroblob(65536)'),
    );
    this.#transaction('IMMEDIATE', () => this.#db.exec('DROP TABLE probe'));
  }

  close(): void {
    this.#db.close();
  }

  #lengthOf(table: string): number {
    return (this.#rows('SELECT length + 0 FROM tables WHERE id = ?', table)[0]?.[0] as number) ?? 0;
  }

  #read(table: string): string[] {
    const sql = 'SELECT number + 0, CAST(line AS BLOB) FROM lines WHERE id = ? ORDER BY number';
    const [rows, length] = [this.#rows(sql, table), this.#lengthOf(table)];
    const gap = rows.findIndex(([number], index) => number !== index);
    if (gap >= 0 || rows.length < length) throw missingLine(table, gap >= 0 ? gap : rows.length);
    if (rows.length > length) throw new Damage(`table ${table} has more lines than were counted`);
    return rows.map(([, line]) => textOf(line));
  }

  #append([table, index, line]: PlacedLine, touched: number): boolean {
    if (index !== this.#lengthOf(table)) {
      // A line that is already in its place was written by a try whose answer was lost.
      return (
        this.#rows('SELECT 1 FROM lines WHERE id = ? AND number = ? AND line = ?', table, index, line)
          .length > 0
      );
    }
    this.#run('INSERT INTO lines VALUES (?, ?, ?)', table, index, line);
    this.#run('INSERT OR REPLACE INTO tables VALUES (?, ?, ?)', table, index + 1, touched);
    return true;
  }

  #transaction<Result>(mode: 'DEFERRED' | 'IMMEDIATE', work: () => Result): Result {
    this.#db.exec(`BEGIN ${mode}`);
    try {
      const result = work();
      this.#db.exec('COMMIT');
      return result;
    } catch (error) {
      // On a full disk SQLite may have rolled back by itself.
      if (this.#db.inTransaction) this.#db.exec('ROLLBACK');
      throw asDamage(error);
    }
  }

  #statement(sql: string): Database.Statement {
    if (!this.#statements.has(sql)) this.#statements.set(sql, this.#db.prepare(sql));
    return this.#statements.get(sql)!;
  }

  #run(sql: string, ...values: unknown[]): void {
    this.#statement(sql).run(values);
  }

  #rows(sql: string, ...values: unknown[]): unknown[][] {
    try {
      return this.#statement(sql).raw().all(values) as unknown[][];
    } catch (error) {
      throw asDamage(error);
    }
  }

  #rowsOrNone(sql: string, ...values: unknown[]): unknown[][] {
    try {
      return this.#rows(sql, ...values);
    } catch (error) {
      if (error instanceof Damage) return [];
      throw error;
    }
  }
}
