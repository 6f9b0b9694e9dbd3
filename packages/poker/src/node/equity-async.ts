import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Cards } from '../hands/cards.js';
import { equityInPool, type PoolOptions, type StartWorker } from '../odds/pool.js';
import type { Equity } from '../odds/tally.js';

const startThread: StartWorker = (fail) => {
  const home = dirname(createRequire(import.meta.url).resolve('@cards/poker/package.json'));
  // The parent's flags, such as --input-type, may not suit a worker.
  const worker = new Worker(join(home, 'dist/equity.worker.js'), { execArgv: [] }).on('error', fail);
  return { endpoint: nodeEndpoint(worker), stop: () => worker.terminate() };
};

/** `equity` on Node's worker threads, with progress and cancelling. */
export function equityAsync(hands: readonly Cards[], options: PoolOptions = {}): Promise<Equity> {
  return equityInPool(startThread, hands, {
    ...options,
    workers: options.workers ?? Math.min(256, availableParallelism()),
  });
}
