import { nodeThread } from '@parlour/core/node';
import { remoteSolver, type Solver } from '../worker.js';

export type { Solver, SolverOptions } from '../worker.js';
export { diskCache } from './disk-cache.js';

/** A solver in a worker thread, with its tables cached as `diskCache` does. Close it, or the process stays alive. */
export function createSolver({ cacheFolder }: { readonly cacheFolder?: string } = {}): Solver {
  return remoteSolver(nodeThread(new URL('./solver-worker.js', import.meta.url), { cacheFolder }));
}
