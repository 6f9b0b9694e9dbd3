import type { Shelf } from '@parlour/core';
import type { Size, SlidingState } from '@puzzles/sliding';

export interface Best {
  readonly moves: number;
  readonly time: number;
}

const keyOf = ({ width, height }: Size): string => `best-${width}x${height}`;

export function clockText(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** Stored as the fewest moves and the least milliseconds, with a space between. They may be of different games. */
export function bestFor(shelf: Shelf, size: Size): Best | undefined {
  const [, moves, time] = /^(\d+) (\d+)/.exec(shelf.get(keyOf(size)) ?? '') ?? [];
  return moves ? { moves: Number(moves), time: Number(time) } : undefined;
}

/** Only a full shuffle, solved with no help, counts. True if it beats what was there. */
export function recordResult(shelf: Shelf, { board, origin, helped, moves, time }: SlidingState): boolean {
  const best = bestFor(shelf, board) ?? { moves: Infinity, time: Infinity };
  if (origin !== 'shuffle' || helped || (moves >= best.moves && time >= best.time)) return false;
  return shelf.set(keyOf(board), `${Math.min(moves, best.moves)} ${Math.min(time, best.time)}`);
}
