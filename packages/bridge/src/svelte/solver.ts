import type { solveCards, solveTable } from '@cards/bridge/solver';
import { WorkerTask } from '@parlour/core/worker';

export const startSolver = (): WorkerTask<{ solveCards: typeof solveCards; solveTable: typeof solveTable }> =>
  new WorkerTask(() => new Worker(new URL('./solver.worker.js', import.meta.url), { type: 'module' }));
