import { checkSolvable, type Board } from './board.js';
import { standardise, toStop, type Standard } from './goal.js';
import type { Attempt } from './ida.js';
import { nearSolution } from './near.js';
import { quickSolution } from './peel.js';
import { searcherHere, type Searcher, type TableCache } from './searcher.js';

export type { TableCache };

export interface Solution {
  /** The tiles to move, in order, each one step. */
  readonly moves: readonly number[];
  /** True when it is proved that none is shorter. */
  readonly optimal: boolean;
}

/** How a search stands: the best solution so far, and the fewest moves that are not yet ruled out. */
export interface Improvement extends Solution {
  readonly atLeast: number;
}

export interface SolveOptions {
  readonly cache?: TableCache;
  /** Called while tables are being built, with a fraction from 0 to 1. */
  readonly onprogress?: (fraction: number) => void;
  /** Called at once with a short solution, and again as it gets shorter or the proof gets nearer. */
  readonly onimprove?: (found: Improvement) => void;
}

/** A pass of the search that takes this many milliseconds shows a hard board, which is worth more threads. */
const SLOW_PASS = 150;
const [SECOND_BEAM, WIDEST_BEAM] = [500, 32_000];

const named = ({ names }: Standard, moves: readonly number[]): number[] => moves.map((tile) => names[tile]!);

/** A short solution of a board of any size, at once and with no tables. */
export function solveFast(board: Board): Solution {
  checkSolvable(board);
  const shortest = nearSolution(board);
  if (shortest) return { moves: shortest, optimal: true };
  const puzzle = standardise(board);
  return { moves: named(puzzle, toStop(puzzle, quickSolution(puzzle.board))), optimal: false };
}

/** The first attempt that finds a solution, or else the last to end. */
function firstFound(attempts: readonly Promise<Attempt>[]): Promise<Attempt> {
  return new Promise((resolve, reject) => {
    for (const attempt of attempts) attempt.then((one) => one.moves && resolve(one), reject);
    Promise.all(attempts).then((all) => resolve(all.find(({ moves }) => moves) ?? all[0]!), reject);
  });
}

/**
 * Closes in from both sides. Each pass of IDA* rules out a length, shared among the searchers once passes are
 * slow; between them, ever wider beams find shorter solutions. Where the two meet, the last pass is spared.
 */
export async function solveWith(
  searchers: readonly Searcher[],
  board: Board,
  { onprogress, onimprove }: SolveOptions,
): Promise<Solution> {
  checkSolvable(board);
  if (board.width > 4 || board.height > 4) return solveFast(board);
  const near = nearSolution(board);
  if (near) return { moves: near, optimal: true };

  const puzzle = standardise(board);
  let best = onimprove && solveFast(board).moves;
  let [atLeast, beam, isHard] = [0, SECOND_BEAM, false];
  while (atLeast < (best?.length ?? Infinity)) {
    if (best) onimprove?.({ moves: best, optimal: false, atLeast });
    const crew = isHard ? searchers : searchers.slice(0, 1);
    const attempts = crew.map((searcher, index) =>
      searcher.within(puzzle, atLeast, { index, of: crew.length }, onprogress),
    );
    const { moves, next, milliseconds } = await firstFound(attempts);
    if (moves) return { moves: named(puzzle, moves), optimal: true };
    atLeast = next;
    isHard ||= milliseconds > SLOW_PASS;
    if (!isHard || beam > WIDEST_BEAM) continue;
    const found = named(puzzle, toStop(puzzle, await searchers[0]!.beam(puzzle.board, beam)));
    if (found.length < (best?.length ?? Infinity)) best = found;
    beam *= 4;
  }
  return { moves: best!, optimal: true };
}

/**
 * A shortest solution up to 4×4, and beyond that what `solveFast` gives. It works on the calling thread,
 * and the first 4×4 takes some seconds to build its tables; `createSolver` does the same in workers.
 */
export function solve(board: Board, options: SolveOptions = {}): Promise<Solution> {
  return solveWith([searcherHere(options.cache)], board, options);
}
