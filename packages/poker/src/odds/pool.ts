import { WorkerTask, type StartWorker } from '@parlour/core/worker';
import type { Cards } from '../hands/cards.js';
import { planEquity, runJob, warnOfLongWait, type EquityOptions, type Job } from './equity.js';
import { addTally, emptyTally, toEquity, type Equity, type Tally } from './tally.js';

/** As `EquityOptions`, for work that is shared among workers. */
export interface PoolOptions extends EquityOptions {
  /** The most workers to start. Default: one for each processor. */
  readonly workers?: number;
}

/** What a worker offers to `equityInPool`. */
export interface EquityService {
  plan(hands: readonly Cards[], options: EquityOptions): void;
  run(index: number): Tally;
}

/** The object for a worker to expose. */
export function equityService(): EquityService {
  let job: Job;
  return {
    plan: (hands, options) => void (job = planEquity(hands, options)),
    run: (index) => job.run(index),
  };
}

/** `equity` on workers of any runtime. The answer is the same, to the last bit, however many there are. */
export async function equityInPool(
  start: StartWorker,
  hands: readonly Cards[],
  options: PoolOptions,
): Promise<Equity> {
  const { signal, onProgress, onLongWait, workers = 1, ...question } = options;
  if (!Number.isInteger(workers) || workers < 1 || workers > 256) {
    throw new RangeError(`The number of workers must be from 1 to 256, not ${workers}`);
  }
  signal?.throwIfAborted();
  const job = planEquity(hands, question);
  warnOfLongWait(job, { onLongWait }, workers);
  // Starting a worker takes longer than a single part does.
  if (job.parts === 1) return runJob(job, options);

  const total = emptyTally(job.players);
  const early = new Map<number, Tally>();
  const tasks = Array.from(
    { length: Math.min(workers, job.parts) },
    () => new WorkerTask<EquityService>(start),
  );
  let handedOut = 0;
  let added = 0;

  async function work(task: WorkerTask<EquityService>): Promise<void> {
    await task.call('plan', hands, question);
    while (handedOut < job.parts) {
      const index = handedOut++;
      early.set(index, await task.call('run', index));
      signal?.throwIfAborted();
      for (; early.has(added); early.delete(added++)) addTally(total, early.get(added)!);
      onProgress?.((added + early.size) / job.parts);
      signal?.throwIfAborted();
    }
  }

  const stop = (): void => tasks.forEach((task) => task.stop(signal?.reason));
  signal?.addEventListener('abort', stop);
  try {
    await Promise.all(tasks.map(work));
    return toEquity(total, job.exact);
  } finally {
    signal?.removeEventListener('abort', stop);
    handedOut = job.parts;
    stop();
  }
}
