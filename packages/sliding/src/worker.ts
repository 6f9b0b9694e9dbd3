import { serveTask, WorkerTask, type Endpoint, type StartWorker } from '@parlour/core/worker';
import { checkSolvable, type Board } from './board.js';
import { solve, solveFast, type Solution, type TableCache } from './solve.js';

export interface SolverOptions {
  /** Takes a short solution at once, in place of the shortest. */
  readonly fast?: boolean;
  /** Called while tables are being built, with a fraction from 0 to 1. */
  readonly onprogress?: (fraction: number) => void;
  /** Stops the work at once, and rejects with the signal's reason. */
  readonly signal?: AbortSignal;
}

/** Solves boards in a worker, one after another. */
export interface Solver {
  solve(board: Board, options?: SolverOptions): Promise<Solution>;
  /** Ends the worker, and rejects what is unfinished. */
  close(): void;
}

export interface Thread {
  readonly endpoint: Endpoint;
  readonly terminate: () => void;
}

type Work = (
  board: Board,
  fast: boolean,
  onprogress: (fraction: number) => void,
) => Solution | Promise<Solution>;

/** The worker's side. */
export function serveSolver(cache: TableCache | undefined, endpoint?: Endpoint): void {
  const work: Work = (board, fast, onprogress) =>
    fast ? solveFast(board) : solve(board, { cache, onprogress });
  serveTask({ work }, endpoint);
}

/** The caller's side. A search never yields, so it is cancelled by ending its worker; the next call starts another. */
export function remoteSolver(spawn: StartWorker | ((onerror: (error: Error) => void) => Thread)): Solver {
  const closing = new AbortController();
  const task = new WorkerTask<{ work: Work }>((fail) => {
    const started = spawn(fail);
    return 'endpoint' in started && 'terminate' in started
      ? { endpoint: started.endpoint, stop: () => started.terminate() }
      : started;
  });
  let queue: Promise<unknown> = Promise.resolve();

  function run(
    { width, height, tiles }: Board,
    { fast = false, onprogress, signal }: SolverOptions,
  ): Promise<Solution> {
    closing.signal.throwIfAborted();
    signal?.throwIfAborted();
    const onabort = (): void => task.stop(signal!.reason);
    signal?.addEventListener('abort', onabort);
    return task
      .call('work', { width, height, tiles: [...tiles] }, fast, (fraction) => void onprogress?.(fraction))
      .finally(() => signal?.removeEventListener('abort', onabort));
  }

  return {
    async solve(board, options = {}) {
      checkSolvable(board);
      const result = queue.then(() => run(board, options));
      queue = result.catch(() => {});
      return result;
    },
    close() {
      closing.abort();
      task.stop(closing.signal.reason);
    },
  };
}
