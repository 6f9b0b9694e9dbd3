import { nodeThread } from '@parlour/core/internal/node';
import { availableParallelism } from 'node:os';
import { remoteSolver, type Solver } from '../worker.js';

export type { Solver, SolverOptions } from '../worker.js';
export { diskCache } from './disk-cache.js';

/**
 * A solver in worker threads, by default one for each core, with its tables cached as `diskCache` does.
 * Close it, or the process stays alive.
 */
export function createSolver({
  cacheFolder,
  threads = availableParallelism(),
}: { readonly cacheFolder?: string; readonly threads?: number } = {}): Solver {
  return remoteSolver(nodeThread(new URL('./solver-worker.js', import.meta.url), { cacheFolder }), threads);
}
