import { Worker } from 'node:worker_threads';
import { remoteSolver, type Solver } from '../worker.js';
import { endpointOf } from './endpoint.js';

export type { Solver, SolverOptions } from '../worker.js';
export { diskCache } from './disk-cache.js';

/** A solver in a worker thread, with its tables cached as `diskCache` does. Close it, or the process stays alive. */
export function createSolver({ cacheFolder }: { readonly cacheFolder?: string } = {}): Solver {
  return remoteSolver((onerror) => {
    const worker = new Worker(new URL('./solver-worker.js', import.meta.url), {
      workerData: { cacheFolder },
      execArgv: [],
    }).on('error', onerror);
    return { endpoint: endpointOf(worker), terminate: () => void worker.terminate() };
  });
}
