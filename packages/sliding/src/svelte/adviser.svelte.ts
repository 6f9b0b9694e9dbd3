import { slide, type Board, type Improvement, type Solution } from '@puzzles/sliding';
import { createSolver } from './browser.js';

const keyOf = ({ width, tiles, goal = [] }: Board): string =>
  `${width}:${String.fromCharCode(...tiles, ...goal)}`;

/** The hints of one board. A quick solution answers at once, and the shortest replaces it when it is found. */
export class Adviser {
  /** From 0 to 1 while the tables are being built. */
  progress = $state<number>();
  /** While a search runs: the length of its best solution, and the fewest moves not yet ruled out. */
  bounds = $state.raw<{ readonly best: number; readonly atLeast: number }>();
  readonly #quick = createSolver({ threads: 1 });
  readonly #thorough = createSolver();
  /** For each board on a known way to the goal, the next tile. */
  readonly #next: Record<
    string,
    { readonly tile: number; readonly left: number; readonly optimal: boolean }
  > = {};
  #search: AbortController | undefined;

  async hint(
    board: Board,
  ): Promise<{ readonly tile: number; readonly left: number; readonly optimal: boolean }> {
    if (!this.#next[keyOf(board)]) this.#learn(board, await this.#quick.solve(board, { fast: true }));
    const hint = this.#next[keyOf(board)]!;
    if (!hint.optimal && !this.#search && board.width <= 4 && board.height <= 4)
      this.shortest(board).catch(() => {});
    return hint;
  }

  async shortest(board: Board): Promise<Solution> {
    const { signal } = (this.#search ??= new AbortController());
    const onprogress = (fraction: number): void =>
      void (signal.aborted || (this.progress = fraction < 1 ? fraction : undefined));
    const onimprove = (found: Improvement): void => {
      this.#learn(board, found);
      if (found.atLeast > 0) this.bounds = { best: found.moves.length, atLeast: found.atLeast };
    };
    try {
      const solution = await this.#thorough.solve(board, { signal, onprogress, onimprove });
      this.#learn(board, solution);
      return solution;
    } finally {
      this.#search = this.bounds = this.progress = undefined;
    }
  }

  cancel(): void {
    this.#search?.abort();
  }

  close(): void {
    this.#quick.close();
    this.#thorough.close();
  }

  // Only a shorter way replaces a known one, so each hint leaves fewer moves and they can't go in a circle.
  #learn(board: Board, { moves, optimal }: Solution): void {
    moves.forEach((tile, made) => {
      const [key, left] = [keyOf(board), moves.length - made];
      if (optimal || left < (this.#next[key]?.left ?? Infinity)) this.#next[key] = { tile, left, optimal };
      board = slide(board, tile);
    });
  }
}
