import { nodeThread } from '@parlour/core/internal/node';
import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import type { Cards } from '../hands/cards.js';
import { equityInPool, type PoolOptions } from '../odds/pool.js';
import type { Equity } from '../odds/tally.js';

/** `equity` on Node's worker threads, with progress and cancelling. */
export function equityAsync(hands: readonly Cards[], options: PoolOptions = {}): Promise<Equity> {
  const home = dirname(createRequire(import.meta.url).resolve('@cards/poker/package.json'));
  return equityInPool(nodeThread(join(home, 'dist/equity.worker.js')), hands, {
    ...options,
    workers: options.workers ?? Math.min(256, availableParallelism()),
  });
}
