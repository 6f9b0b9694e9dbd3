import { beamSolution } from './beam.js';
import type { Board, Size } from './board.js';
import type { Standard } from './goal.js';
import { boundedSearch, type Attempt, type Share } from './ida.js';
import { packPatterns, patternKey, unpackPatterns } from './pattern-file.js';
import { buildPatterns, type Patterns } from './patterns.js';

/** Somewhere to keep the tables between runs. If it fails, they are only built again. */
export interface TableCache {
  get(key: string): Promise<unknown>;
  set(key: string, bytes: Uint8Array): Promise<unknown>;
}

type Progress = (fraction: number) => void;

/** One thread's part in a search. */
export interface Searcher {
  /** Looks through its share of the solutions of at most this many moves. It first builds or loads its tables. */
  within(puzzle: Standard, bound: number, share: Share, onprogress?: Progress): Promise<Attempt>;
  beam(board: Board, width: number): Promise<number[]>;
}

const ready = /* @__PURE__ */ new Map<string, Promise<ReturnType<typeof boundedSearch>>>();

async function loadPatterns(
  size: Size,
  cache: TableCache | undefined,
  onprogress: Progress | undefined,
): Promise<Patterns> {
  const key = patternKey(size);
  const cached = unpackPatterns(size, await cache?.get(key).catch(() => undefined));
  if (cached) return cached;
  const patterns = buildPatterns(size, onprogress);
  await cache?.set(key, packPatterns(patterns)).catch(() => undefined);
  return patterns;
}

/** A searcher on the calling thread. */
export function searcherHere(cache: TableCache | undefined): Searcher {
  return {
    async within(puzzle, bound, share, onprogress) {
      const key = patternKey(puzzle.board);
      if (!ready.has(key)) {
        const loading = loadPatterns(puzzle.board, cache, onprogress);
        ready.set(
          key,
          loading.then(boundedSearch, (error) => (ready.delete(key), Promise.reject(error))),
        );
      }
      return (await ready.get(key)!)(puzzle, bound, share);
    },
    beam: async (board, width) => beamSolution(board, width),
  };
}
