import { serveTask, WorkerTask, type Endpoint, type StartWorker } from '@parlour/core/worker';
import { checkSolvable, type Board } from './board.js';
import { searcherHere, type Searcher } from './searcher.js';
import { solveFast, solveWith, type Solution, type SolveOptions, type TableCache } from './solve.js';

export interface SolverOptions extends Omit<SolveOptions, 'cache'> {
  /** Takes a short solution at once, in place of the shortest. */
  readonly fast?: boolean;
  /** Stops the work at once, and rejects with the signal's reason. */
  readonly signal?: AbortSignal;
}

/** Solves boards in workers, one after another. */
export interface Solver {
  solve(board: Board, options?: SolverOptions): Promise<Solution>;
  /** Ends the workers, and rejects what is unfinished. */
  close(): void;
}

type Service = Searcher & { solveFast: typeof solveFast };

/** The worker's side. */
export function serveSolver(cache: TableCache | undefined, endpoint?: Endpoint): void {
  serveTask({ ...searcherHere(cache), solveFast } satisfies Service, endpoint);
}

/**
 * The caller's side. A search never yields, so it is cancelled by ending its worker; the next call starts another.
 * Workers past the first start only for a hard board.
 */
export function remoteSolver(start: StartWorker, threads = 1): Solver {
  const closing = new AbortController();
  const tasks = Array.from({ length: Math.max(1, threads) }, () => new WorkerTask<Service>(start));
  const busy = new Set<WorkerTask<Service>>();
  const searchers = tasks.map((task): Searcher => ({
    within(puzzle, bound, share, onprogress) {
      busy.add(task);
      return task
        .call('within', puzzle, bound, share, (fraction) => void onprogress?.(fraction))
        .finally(() => busy.delete(task));
    },
    beam: (board, width) => task.call('beam', board, width),
  }));
  let queue: Promise<unknown> = Promise.resolve();

  async function run(
    { width, height, tiles, goal }: Board,
    { fast = false, signal, ...options }: SolverOptions,
  ): Promise<Solution> {
    closing.signal.throwIfAborted();
    signal?.throwIfAborted();
    const board = { width, height, tiles: [...tiles], ...(goal && { goal: [...goal] }) };
    const onabort = (): void => tasks.forEach((task) => task.stop(signal!.reason));
    signal?.addEventListener('abort', onabort);
    const onimprove: SolverOptions['onimprove'] =
      options.onimprove && ((found) => (options.onimprove!(found), signal?.throwIfAborted()));
    try {
      const isQuick = fast || width > 4 || height > 4;
      return await (isQuick
        ? tasks[0]!.call('solveFast', board)
        : solveWith(searchers, board, { ...options, onimprove }));
    } finally {
      signal?.removeEventListener('abort', onabort);
      // When one has found the solution, the others are still looking.
      for (const task of busy) task.stop();
    }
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
      for (const task of tasks) task.stop(closing.signal.reason);
    },
  };
}
