import { remoteSolver, type Solver } from '@puzzles/sliding/worker';

export type { Solver, SolverOptions } from '@puzzles/sliding/worker';

/** A solver in a web worker, with its tables cached in IndexedDB. It needs a bundler, such as Vite. */
export function createSolver(): Solver {
  return remoteSolver(() => new Worker(new URL('./solver.worker.js', import.meta.url), { type: 'module' }));
}
