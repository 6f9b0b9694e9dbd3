import { nodeThread } from '@parlour/core/internal/node';
import { WorkerTask } from '@parlour/core/worker';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { TrickTable } from '../solver/par.js';

/** The table of each different deal. Every worker takes the next one as soon as it is free. */
export async function solveAll(
  deals: readonly string[],
  workers: number,
  onProgress: (done: number, all: number) => void,
): Promise<Map<string, TrickTable>> {
  const home = dirname(createRequire(import.meta.url).resolve('@cards/bridge/package.json'));
  const different = new Set(deals);
  const waiting = different.values();
  const tables = new Map<string, TrickTable>();
  async function work(): Promise<void> {
    const task = new WorkerTask<{ solveTable(deal: string): TrickTable }>(
      nodeThread(join(home, 'dist/solver.worker.js')),
    );
    try {
      for (const deal of waiting) {
        tables.set(deal, await task.call('solveTable', deal));
        onProgress(tables.size, different.size);
      }
    } finally {
      task.stop();
    }
  }
  await Promise.all(Array.from({ length: Math.min(workers, different.size) }, work));
  return tables;
}
