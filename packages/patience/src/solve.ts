import type { Patience, PatienceState } from './state.js';
import type { PatienceMove } from './moves.js';
import { planOf } from './plan.js';
import { Position } from './solver/position.js';
import { Search } from './solver/search.js';
import { unpack } from './solver/unpack.js';

export interface SolveLimits {
  /** Default 10. */
  readonly seconds?: number;
  /** The memory for positions, from 4 to 1,024. Default 360, which holds about four million. */
  readonly megabytes?: number;
  /** Unlike a limit of time, this one gives the same verdict on every machine. */
  readonly positions?: number;
  /** Called about ten times a second, with the positions reached so far. */
  readonly onprogress?: (positions: number) => void;
}

export interface Solution {
  /** `unsolvable` means that every position was tried; `unknown`, that the search reached a limit. */
  readonly verdict: 'solved' | 'unsolvable' | 'unknown';
  /** Every move to the win, with none that is `auto`. Empty unless solved. */
  readonly moves: readonly PatienceMove[];
  readonly positions: number;
}

// More than can follow any one position.
const ROOM_TO_EXPAND = 8192;

/** Looks for a win, with every card known. The solution is not the shortest. */
export function solve(game: Patience, state: PatienceState, limits: SolveLimits = {}): Solution {
  const { seconds = 10, megabytes = 360, positions = Infinity, onprogress } = limits;
  if (!(megabytes >= 4 && megabytes <= 1024))
    throw new RangeError(`The solver takes 4 to 1024 MB, not ${megabytes}`);
  const plan = planOf(game.rulesFor(state));
  const search = new Search(new Position(plan, state), megabytes);
  const { store } = search;
  const limit = Math.min(positions, store.capacity - ROOM_TO_EXPAND);
  const start = performance.now();
  for (let reported = start; search.won === 0;) {
    const now = performance.now();
    if (store.count >= limit || now - start > 1000 * seconds)
      return { verdict: 'unknown', moves: [], positions: store.count };
    if (!search.dive(limit)) return { verdict: 'unsolvable', moves: [], positions: store.count };
    if (now - reported > 100) {
      reported = now;
      onprogress?.(store.count);
    }
  }
  return { verdict: 'solved', moves: unpack(plan, state, search.line), positions: store.count };
}
