import { remoteSolver, type Solver } from '@puzzles/sliding/worker';

export type { Solver, SolverOptions } from '@puzzles/sliding/worker';

/** A solver in web workers, by default one for each core, with its tables cached in IndexedDB. It needs a bundler, such as Vite. */
export function createSolver({
  threads = navigator.hardwareConcurrency,
}: { readonly threads?: number } = {}): Solver {
  return remoteSolver(
    () => new Worker(new URL('./solver.worker.js', import.meta.url), { type: 'module' }),
    threads,
  );
}
