import { ClassicLevel, type ChainedBatch } from 'classic-level';
import { mkdirSync } from 'node:fs';
import { KEPT_SECONDS, type Store } from './store.js';

const SWEEP_GAP = 6 * 60 * 60 * 1000;

const lineKey = (table: string, index: number): string => `log/${table}/${String(index).padStart(9, '0')}`;
const under = (prefix: string): { gt: string; lt: string } => ({ gt: `${prefix}/`, lt: `${prefix}0` });

/** A LevelDB in a folder. Every line is flushed to the disk, so it outlives a power cut too. */
export async function openLevelStore(folder: string, onerror: (error: unknown) => void): Promise<Store> {
  // The logs hold the seeds of running matches.
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const db = new ClassicLevel(folder);
  await db.open().catch(({ cause }) => {
    const reason =
      cause?.code === 'LEVEL_LOCKED'
        ? 'another server is using it; give this one its own --data, or use --redis'
        : cause?.message;
    throw new Error(`The store in ${folder} can't be opened: ${reason}`, { cause });
  });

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
  let next:
    { readonly batch: ChainedBatch<typeof db, string, string>; readonly done: Promise<void> } | undefined;
  function gather(): NonNullable<typeof next> {
    const batch = db.batch();
    const done = flushed.then(() => {
      next = undefined;
      return batch.write({ sync: true });
    });
    flushed = done.catch(() => {});
    return { batch, done };
  }

  const writing = new Set<string>();
  return {
    read: (table) => db.values(under(`log/${table}`)).all(),
    async append(table, length, line) {
      const key = lineKey(table, length);
      if (writing.has(key) || db.getSync(key) !== undefined)
        throw new Error('Another room has written to the log');
      const { batch, done } = (next ??= gather());
      batch.put(key, line).put(`touched/${table}`, String(Date.now()));
      writing.add(key);
      await done.finally(() => writing.delete(key));
    },
    check: async () => void (await db.get('touched')),
    close: () => (clearInterval(sweeper), flushed.then(() => db.close())),
  };
}
