import { once } from 'node:events';
import { createReadStream, rmSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import { openDataFolder } from './data-folder.js';
import { hasLevelFiles, readLevelLogs } from './level-folder.js';
import { withChecksums } from './log.js';
import { connectRedis, openRedisStore, redisLogs } from './redis-store.js';
import { linesInFolder, salvage, type SalvagedLog } from './salvage.js';
import { Conflict, Damage, damagedStore, DEFAULT_FOLDER } from './store.js';
import type { Log, PlacedLine, StoreOptions } from './store.js';
import { TableFile } from './table-file.js';

// A backup is this line, a line of JSON for each table, and one that counts them.
const HEADING = '{"parlour":"backup","format":1}';

async function* logsIn({ data = DEFAULT_FOLDER, redis }: StoreOptions): AsyncGenerator<Log> {
  if (redis) {
    const connection = await connectRedis(redis, () => {});
    try {
      yield* redisLogs(connection);
    } finally {
      connection.disconnect();
    }
    return;
  }
  if (hasLevelFiles(data)) yield* await readLevelLogs(data);
  if (!TableFile.existsIn(data)) return;
  // The whole integrity check would hold up a running server. Each line is counted and checked as it is read.
  const file = new TableFile(data);
  file.verify('tables');
  yield* file.logs();
}

async function* linesIn(logs: AsyncIterable<Log>): AsyncGenerator<PlacedLine> {
  for await (const { table, lines } of logs)
    yield* lines.map((line, index): PlacedLine => [table, index, line]);
}

/**
 * Writes every table to a new file, while the server runs or not. Damage is an error. With `salvage`, every
 * sound line is written, and `gaps` names the places where a table can be seen to lack one.
 */
export async function backUp(
  file: string,
  options: StoreOptions & { readonly salvage?: boolean },
): Promise<{ tables: number; gaps: string[] }> {
  const { data = DEFAULT_FOLDER, redis } = options;
  if (!redis && !TableFile.existsIn(data) && !hasLevelFiles(data))
    throw new Error(`There is no store in ${data}`);
  // It holds the seeds of running matches.
  const output = await open(file, 'wx', 0o600).catch((cause) => {
    const reason = cause.code === 'EEXIST' ? 'it is there already, and is never overwritten' : cause.message;
    throw new Error(`${file} can't be written: ${reason}`, { cause });
  });
  const gaps: string[] = [];
  let tables = 0;
  try {
    const logs: AsyncIterable<SalvagedLog> | SalvagedLog[] = options.salvage
      ? await salvage(redis ? linesIn(logsIn(options)) : linesInFolder(data))
      : logsIn(options);
    await output.appendFile(`${HEADING}\n`);
    for await (const { table, lines, stranded } of logs) {
      if (lines.length === 0 && !stranded) continue;
      await output.appendFile(`${JSON.stringify({ table, lines: withChecksums(table, lines), stranded })}\n`);
      tables++;
      if (stranded) gaps.push(`line ${lines.length + 1} of table ${table}`);
    }
    await output.appendFile(`${JSON.stringify({ tables })}\n`);
    await output.sync();
    return { tables, gaps };
  } catch (error) {
    rmSync(file);
    throw error instanceof Damage ? damagedStore(redis ? 'Redis' : data, error) : error;
  } finally {
    await output.close();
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
      if (tables === undefined) found = { table, lines: withChecksums(table, lines) };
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

interface Target {
  read(table: string): Promise<string[]> | string[];
  append(lines: readonly PlacedLine[]): Promise<void> | void;
  close(): Promise<void> | void;
}

async function openTarget({ data = DEFAULT_FOLDER, redis, redisIsDurable }: StoreOptions): Promise<Target> {
  if (redis) {
    const store = await openRedisStore(await connectRedis(redis, () => {}), redisIsDurable);
    return {
      ...store,
      append: async (lines) => void (await Promise.all(lines.map((line) => store.append(...line)))),
    };
  }
  const { file, close } = await openDataFolder(data);
  return {
    read: (table) => file.read(table),
    append(lines) {
      if (file.append(lines).includes(false)) throw new Conflict();
    },
    close,
  };
}

/** Adds to a store what a backup has and it lacks, and gives the number of tables that gained by it. */
export async function restore(file: string, options: StoreOptions): Promise<number> {
  let target: Target | undefined;
  try {
    // All is checked before anything is written.
    for await (const { table, lines } of tablesIn(file)) {
      target ??= await openTarget(options);
      const stored = withChecksums(table, await target.read(table));
      if (stored.some((line, index) => index < lines.length && line !== lines[index]))
        throw new Error(`The store has another history for table ${table}; restore into an empty one`);
    }
    let restored = 0;
    for await (const { table, lines } of tablesIn(file)) {
      const { length } = await target!.read(table);
      if (length >= lines.length) continue;
      await target!.append(lines.slice(length).map((line, index) => [table, length + index, line]));
      restored++;
    }
    return restored;
  } finally {
    await target?.close();
  }
}
