import type { Cards, Equity } from '@cards/poker';
import { equityInPool, type PoolOptions, type StartWorker } from '@cards/poker/pool';

const startWorker: StartWorker = (fail) => {
  const worker = new Worker(new URL('./equity.worker.js', import.meta.url), { type: 'module' });
  worker.onerror = (event) => fail(new Error(event.message || 'The equity worker could not be loaded'));
  return { endpoint: worker, stop: () => worker.terminate() };
};

/** `equity` on the browser's workers, with progress and cancelling. */
export function equityAsync(hands: readonly Cards[], options: PoolOptions = {}): Promise<Equity> {
  const workers = options.workers ?? Math.min(8, navigator.hardwareConcurrency || 2);
  return equityInPool(startWorker, hands, { ...options, workers });
}
