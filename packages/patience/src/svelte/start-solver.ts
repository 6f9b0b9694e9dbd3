import { WorkerTask } from '@parlour/core/worker';
import type { solverService } from './solver-service.js';

export const startSolver = (): WorkerTask<typeof solverService> =>
  new WorkerTask(() => new Worker(new URL('./solver.worker.js', import.meta.url), { type: 'module' }));
