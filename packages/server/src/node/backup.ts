import { ClassicLevel } from 'classic-level';
import { once } from 'node:events';
import { copyFileSync, createReadStream, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { inspectLevelFiles, WRITES_FILE } from './level-files.js';
import { damagedStore, openLevelStore } from './level-store.js';
import { readLog, writeLine } from './log.js';
import { connectRedis, redisStore } from './redis-store.js';
import { Damage, DEFAULT_FOLDER, type Store, type StoreOptions } from './store.js';

// A backup is this line, a line of JSON for each table, and one that counts them.
const HEADING = '{"parlour":"backup","format":1}';
const COPY_TRIES = 3;

const openStore = async ({ data = DEFAULT_FOLDER, redis }: StoreOptions): Promise<Store> =>
  redis ? redisStore(await connectRedis(redis, () => {})) : openLevelStore(data, () => {});

/** Each line with a checksum, whether it was stored with one or not. */
const checked = (table: string, lines: readonly string[]): string[] =>
  readLog(table, lines).map((entry, index) => writeLine(table, index, entry));

/** A running server holds the folder's lock, so a copy is read. One that it changed halfway fails its checks. */
async function copyFolder(folder: string, copy: string, salvage: boolean): Promise<void> {
  if (!existsSync(folder) || !readdirSync(folder).some((name) => /\.(log|ldb)$|^CURRENT$/.test(name)))
    throw new Error(`There is no store in ${folder}`);
  for (let tries = 1; ; tries++) {
    try {
      for (const name of readdirSync(copy)) rmSync(join(copy, name));
      // What names or counts other files goes first, so that those are no older than it.
      for (const kind of [/^WRITES$/, /^CURRENT$/, /^MANIFEST-\d+$/, /^\d+\.(log|ldb)$/]) {
        for (const name of readdirSync(folder).filter((one) => kind.test(one)))
          copyFileSync(join(folder, name), join(copy, name));
      }
      return void inspectLevelFiles(copy);
    } catch (error) {
      if (tries < COPY_TRIES) continue;
      if (!(error instanceof Damage)) throw error;
      if (!salvage) throw damagedStore(folder, error);
    }
    rmSync(join(copy, WRITES_FILE), { force: true });
    return ClassicLevel.repair(copy);
  }
}

/**
 * Writes every table to a new file, while the server runs or not. Damage is an error; with `salvage`, the
 * tables that it shows in are left out, and named.
 */
export async function backUp(
  file: string,
  { data = DEFAULT_FOLDER, redis, salvage = false }: StoreOptions & { readonly salvage?: boolean },
): Promise<{ tables: number; leftOut: string[] }> {
  // It holds the seeds of running matches.
  const output = await open(file, 'wx', 0o600).catch((cause) => {
    const reason = cause.code === 'EEXIST' ? 'it is there already, and is never overwritten' : cause.message;
    throw new Error(`${file} can't be written: ${reason}`, { cause });
  });
  const copy = mkdtempSync(join(tmpdir(), 'parlour-backup-'));
  const leftOut: string[] = [];
  let store: Store | undefined;
  let tables = 0;
  try {
    if (!redis) await copyFolder(data, copy, salvage);
    store = redis ? await openStore({ redis }) : await openLevelStore(copy, () => {}, { isChecked: true });
    await output.appendFile(`${HEADING}\n`);
    for (const table of await store.list()) {
      try {
        const lines = checked(table, await store.read(table));
        if (lines.length === 0) continue;
        await output.appendFile(`${JSON.stringify({ table, lines })}\n`);
        tables++;
      } catch (error) {
        if (!(error instanceof Damage)) throw error;
        if (!salvage) throw damagedStore(redis ? 'Redis' : data, error);
        leftOut.push(error.message);
      }
    }
    await output.appendFile(`${JSON.stringify({ tables })}\n`);
    await output.sync();
    return { tables, leftOut };
  } catch (error) {
    rmSync(file);
    throw error;
  } finally {
    await Promise.all([output.close(), store?.close()]);
    rmSync(copy, { recursive: true });
  }
}

async function* tablesIn(file: string): AsyncGenerator<{ table: string; lines: string[] }> {
  const input = createReadStream(file);
  await once(input, 'readable').catch((cause) => {
    throw new Error(
      `${file} can't be read: ${cause.code === 'ENOENT' ? 'there is no such file' : cause.message}`,
      { cause },
    );
  });
  let [number, count, isWhole] = [0, 0, false];
  for await (const line of createInterface({ input, crlfDelay: Infinity })) {
    const text = line.trim();
    if (++number === 1 && text !== HEADING)
      throw new Error(`${file} is not a backup that this release can read`);
    if (number === 1 || text === '') continue;
    let found: { table: string; lines: string[] } | undefined;
    try {
      const { table, lines, tables } = JSON.parse(text);
      if (isWhole) throw new Damage('it goes on after its end');
      if (tables === undefined) found = { table, lines: checked(table, lines) };
      else if (tables !== count) throw new Damage(`it should hold ${tables} tables, and holds ${count}`);
    } catch (cause) {
      const reason = cause instanceof Damage ? cause.message : 'this line is not a table';
      throw new Error(`${file}:${number}: The backup is damaged: ${reason}`, { cause });
    }
    if (found) yield (count++, found);
    else isWhole = true;
  }
  if (!isWhole) throw new Error(`${file} is cut short`);
}

/** Adds to a store what a backup has and it lacks, and gives the number of tables that gained by it. */
export async function restore(file: string, options: StoreOptions): Promise<number> {
  let store: Store | undefined;
  try {
    // All is checked before anything is written.
    for await (const { table, lines } of tablesIn(file)) {
      store ??= await openStore(options);
      const stored = checked(table, await store.read(table));
      if (stored.some((line, index) => index < lines.length && line !== lines[index]))
        throw new Error(`The store has another history for table ${table}; restore into an empty one`);
    }
    let restored = 0;
    for await (const { table, lines } of tablesIn(file)) {
      const { length } = await store!.read(table);
      await Promise.all(lines.slice(length).map((line, index) => store!.append(table, length + index, line)));
      if (length < lines.length) restored++;
    }
    return restored;
  } finally {
    await store?.close();
  }
}
