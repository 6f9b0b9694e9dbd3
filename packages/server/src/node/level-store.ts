import { ClassicLevel, type ChainedBatch } from 'classic-level';
import { closeSync, constants, mkdirSync, openSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { inspectLevelFiles, WRITES_FILE } from './level-files.js';
import { Conflict, Damage, KEPT_SECONDS, type Store } from './store.js';

const SWEEP_GAP = 6 * 60 * 60 * 1000;

const lineKey = (table: string, index: number): string => `log/${table}/${String(index).padStart(9, '0')}`;
const under = (prefix: string): { gt: string; lt: string } => ({ gt: `${prefix}/`, lt: `${prefix}0` });

export const damagedStore = (folder: string, damage: Damage): Error =>
  new Error(
    `The store in ${folder} is damaged: ${damage.message}. It has been left as it is. ` +
      'Restore a backup into another folder; `parlour backup --salvage` makes one of what is left.',
    { cause: damage },
  );

/** A LevelDB in a folder. Every line is flushed to the disk, so it outlives a power cut too. */
export async function openLevelStore(
  folder: string,
  onerror: (error: unknown) => void,
  { isChecked = false } = {},
): Promise<Store> {
  // The logs hold the seeds of running matches.
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  let writes: number;
  try {
    writes = isChecked ? 0 : inspectLevelFiles(folder);
  } catch (error) {
    throw error instanceof Damage ? damagedStore(folder, error) : error;
  }
  const db = new ClassicLevel(folder);
  await db.open().catch(({ cause }) => {
    const reason =
      cause?.code === 'LEVEL_LOCKED'
        ? 'another server is using it; give this one its own --data, or use --redis'
        : cause?.message;
    throw new Error(`The store in ${folder} can't be opened: ${reason}`, { cause });
  });

  const tally = openSync(join(folder, WRITES_FILE), constants.O_CREAT | constants.O_WRONLY);

  async function sweep(): Promise<void> {
    for await (const [key, time] of db.iterator(under('touched'))) {
      if (Date.now() - Number(time) < KEPT_SECONDS * 1000) continue;
      await db.clear(under(`log/${key.slice('touched/'.length)}`));
      await db.del(key);
    }
  }
  await sweep();
  const sweeper = setInterval(() => sweep().catch(onerror), SWEEP_GAP).unref();

  // Lines that come during one flush share the next, so a busy server flushes less for each.
  let flushed: Promise<unknown> = Promise.resolve();
  let failure: unknown;
  let next:
    { readonly batch: ChainedBatch<typeof db, string, string>; readonly done: Promise<void> } | undefined;
  function gather(): NonNullable<typeof next> {
    const batch = db.batch();
    const done = flushed.then(async () => {
      const { length } = batch;
      next = undefined;
      await batch.write({ sync: true });
      writeSync(tally, String((writes += length)).padStart(16), 0);
      failure = undefined;
    });
    flushed = done.catch((error) => (failure = error));
    return { batch, done };
  }

  const writing = new Set<string>();
  return {
    async read(table) {
      const lines = await db.iterator(under(`log/${table}`)).all();
      const gap = lines.findIndex(([key], index) => key !== lineKey(table, index));
      if (gap >= 0) throw new Damage(`line ${gap + 1} of table ${table} is missing`);
      return lines.map(([, line]) => line);
    },
    async append(table, length, line) {
      const key = lineKey(table, length);
      const stored = db.getSync(key);
      if (stored === line) return;
      if (writing.has(key) || stored !== undefined) throw new Conflict();
      const { batch, done } = (next ??= gather());
      batch.put(key, line).put(`touched/${table}`, String(Date.now()));
      writing.add(key);
      await done.finally(() => writing.delete(key));
    },
    list: async () => (await db.keys(under('touched')).all()).map((key) => key.slice('touched/'.length)),
    async check() {
      if (failure) throw failure;
      await db.get('touched');
    },
    async close() {
      clearInterval(sweeper);
      await flushed;
      await db.close();
      closeSync(tally);
    },
  };
}
