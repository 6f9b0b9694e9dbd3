import { WorkerTask } from '@parlour/core/worker';
import type { Analyst } from './analyst.worker.js';

/** A worker for sums that would make the page stutter. `stop` also abandons what it is doing. */
export const createAnalyst = (): WorkerTask<Analyst> =>
  new WorkerTask(() => new Worker(new URL('./analyst.worker.js', import.meta.url), { type: 'module' }));
