import { expose, proxy, wrap, type Endpoint } from 'comlink';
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
  expose(work, endpoint);
}

/** The caller's side. A search never yields, so it is cancelled by ending its worker; the next call starts another. */
export function remoteSolver(spawn: (onerror: (error: Error) => void) => Thread): Solver {
  const closing = new AbortController();
  let running: { readonly thread: Thread; readonly work: Work } | undefined;
  let fail: (error: unknown) => void = () => {};
  let queue: Promise<unknown> = Promise.resolve();

  function stop(reason: unknown): void {
    running?.thread.terminate();
    running = undefined;
    fail(reason);
  }

  function run(
    { width, height, tiles }: Board,
    { fast = false, onprogress, signal }: SolverOptions,
  ): Promise<Solution> {
    closing.signal.throwIfAborted();
    signal?.throwIfAborted();
    if (!running) {
      const thread = spawn(stop);
      running = { thread, work: wrap<Work>(thread.endpoint) };
    }
    const onabort = (): void => stop(signal!.reason);
    signal?.addEventListener('abort', onabort);
    return new Promise<Solution>((resolve, reject) => {
      fail = reject;
      const report = proxy((fraction: number) => void onprogress?.(fraction));
      Promise.resolve(running!.work({ width, height, tiles: [...tiles] }, fast, report)).then(
        resolve,
        reject,
      );
    }).finally(() => signal?.removeEventListener('abort', onabort));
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
      stop(closing.signal.reason);
    },
  };
}
