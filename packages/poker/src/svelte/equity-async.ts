import type { Cards, Equity } from '@cards/poker';
import { equityInPool, type PoolOptions } from '@cards/poker/pool';

const startWorker = (): Worker =>
  new Worker(new URL('./equity.worker.js', import.meta.url), { type: 'module' });

/** `equity` on the browser's workers, with progress and cancelling. */
export function equityAsync(hands: readonly Cards[], options: PoolOptions = {}): Promise<Equity> {
  const workers = options.workers ?? Math.min(8, navigator.hardwareConcurrency || 2);
  return equityInPool(startWorker, hands, { ...options, workers });
}
