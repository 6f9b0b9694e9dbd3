import { nodeThread } from '@parlour/core/internal/node';
import { WorkerTask } from '@parlour/core/worker';
import type { Logger } from 'pino';
import type { StoreService } from './store-worker.js';
import { Conflict, type Note, type PlacedLine, type Store } from './store.js';

const SWEEP_GAP = 6 * 60 * 60 * 1000;

interface Batch {
  readonly lines: PlacedLine[];
  readonly notes: Note[];
  readonly done: Promise<boolean[]>;
}

/** SQLite in a folder, on a thread of its own. Every line is flushed to the disk, so it outlives a power cut too. */
export async function openFolderStore(folder: string, log: Logger): Promise<Store> {
  const thread = new WorkerTask<StoreService>(
    nodeThread(new URL('./store-worker.js', import.meta.url), folder),
  );
  const retired = await thread.call('open').catch((error) => (thread.stop(), Promise.reject(error)));
  if (retired) log.info({ retired }, 'the tables were migrated to SQLite, and the old files can be deleted');

  async function sweep(): Promise<void> {
    try {
      while (await thread.call('sweep'));
    } catch (err) {
      log.error({ err }, 'expired tables could not be removed');
    }
  }
  await sweep();
  const sweeper = setInterval(sweep, SWEEP_GAP).unref();

  // Lines that come during one commit share the next, so a busy server flushes less for each.
  let committed: Promise<unknown> = Promise.resolve();
  let next: Batch | undefined;
  let hasFailed = false;
  function gather(): Batch {
    const [lines, notes]: [PlacedLine[], Note[]] = [[], []];
    const done = committed.then(() => ((next = undefined), thread.call('append', lines, notes)));
    committed = done.catch(() => (hasFailed = true));
    return { lines, notes, done };
  }

  // Only one process uses a folder, so what a cluster would share is kept here.
  const shared = new Map<string, { value: string | number }>();
  function share(name: string, value: string | number, seconds: number): { value: string | number } {
    const cell = { value };
    setTimeout(() => shared.get(name) === cell && shared.delete(name), 1000 * seconds).unref();
    return shared.set(name, cell).get(name)!;
  }

  return {
    read: (table) => thread.call('read', table),
    async append(table, length, line) {
      const { lines, done } = (next ??= gather());
      const place = lines.push([table, length, line]) - 1;
      if (!(await done)[place]) throw new Conflict();
    },
    async note(note) {
      const { notes, done } = (next ??= gather());
      notes.push(note);
      await done;
    },
    notes: (tables) => thread.call('notes', tables),
    listed: (most) => thread.call('listed', most),
    size: () => thread.call('size'),
    dropEmptyTables: () => thread.call('dropEmptyTables'),
    async count(name, seconds) {
      const cell = shared.get(name) ?? share(name, 0, seconds);
      return (cell.value = Number(cell.value) + 1);
    },
    async agree(name, value, seconds, stale) {
      const found = shared.get(name)?.value as string | undefined;
      return found === undefined || stale.includes(found) ? (share(name, value, seconds), value) : found;
    },
    async check() {
      // A short line may still fit on a full disk, so one that does is no sign of health.
      if (hasFailed) await thread.call('probe');
      hasFailed = false;
    },
    async close() {
      clearInterval(sweeper);
      await committed;
      await thread.call('close').finally(() => thread.stop());
    },
  };
}
