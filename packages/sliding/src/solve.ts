import { checkSolvable, type Board, type Size } from './board.js';
import { shortestSolver } from './ida.js';
import { nearSolution } from './near.js';
import { packPatterns, patternKey, unpackPatterns } from './pattern-file.js';
import { buildPatterns, type Patterns } from './patterns.js';
import { quickSolution } from './peel.js';

export interface Solution {
  /** The tiles to move, in order, each one step. */
  readonly moves: readonly number[];
  /** True when it is proved that none is shorter. */
  readonly optimal: boolean;
}

/** Somewhere to keep the tables between runs. If it fails, they are only built again. */
export interface TableCache {
  get(key: string): Promise<unknown>;
  set(key: string, bytes: Uint8Array): Promise<unknown>;
}

export interface SolveOptions {
  readonly cache?: TableCache;
  /** Called while tables are being built, with a fraction from 0 to 1. */
  readonly onprogress?: (fraction: number) => void;
}

const ready = /* @__PURE__ */ new Map<string, Promise<(board: Board) => number[]>>();

async function loadPatterns(size: Size, { cache, onprogress }: SolveOptions): Promise<Patterns> {
  const key = patternKey(size);
  const cached = unpackPatterns(size, await cache?.get(key).catch(() => undefined));
  if (cached) return cached;
  const patterns = buildPatterns(size, onprogress);
  await cache?.set(key, packPatterns(patterns)).catch(() => undefined);
  return patterns;
}

/** A short solution of a board of any size, at once and with no tables. */
export function solveFast(board: Board): Solution {
  checkSolvable(board);
  const shortest = nearSolution(board);
  return { moves: shortest ?? quickSolution(board), optimal: shortest !== undefined };
}

/**
 * A shortest solution up to 4×4, and beyond that what `solveFast` gives. It works on the calling thread,
 * and the first 4×4 takes some seconds to build its tables; `createSolver` does the same in a worker.
 */
export async function solve(board: Board, options: SolveOptions = {}): Promise<Solution> {
  checkSolvable(board);
  if (board.width > 4 || board.height > 4) return solveFast(board);
  const key = patternKey(board);
  if (!ready.has(key)) {
    const moves = nearSolution(board);
    if (moves) return { moves, optimal: true };
    ready.set(
      key,
      loadPatterns(board, options).then(
        shortestSolver,
        (error) => (ready.delete(key), Promise.reject(error)),
      ),
    );
  }
  return { moves: (await ready.get(key)!)(board), optimal: true };
}
