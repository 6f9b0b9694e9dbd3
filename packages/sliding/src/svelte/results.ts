import type { Shelf } from '@parlour/core';
import type { Board, Size, SlidingState } from '@puzzles/sliding';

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

/** Only a full shuffle, solved with no help, counts. Gives the records that it has beaten. */
export function recordResult(shelf: Shelf, state: SlidingState): (keyof Best)[] {
  const best = bestFor(shelf, state.board) ?? { moves: Infinity, time: Infinity };
  const beaten = (['moves', 'time'] as const).filter((key) => state[key] < best[key]);
  if (state.origin !== 'shuffle' || state.helped || beaten.length === 0) return [];
  return shelf.set(
    keyOf(state.board),
    `${Math.min(state.moves, best.moves)} ${Math.min(state.time, best.time)}`,
  )
    ? beaten
    : [];
}

const PUZZLES_REMEMBERED = 20;

/** Whether the solver has shown any of a puzzle. That outlasts a restart and a reload, after which it could be copied. */
export function helpFor(shelf: Shelf, { tiles }: Board): { wasGiven(): boolean; note(): void } {
  const puzzle = tiles
    .reduce((hash, tile) => (Math.imul(hash, 31) + tile) >>> 0, tiles.length)
    .toString(36)
    .slice(-4);
  const helped = (): string[] => shelf.get('helped')?.split(' ') ?? [];
  let isNoted = false;
  const wasGiven = (): boolean => isNoted || helped().includes(puzzle);
  return {
    wasGiven,
    note() {
      if (!wasGiven()) shelf.set('helped', [...helped(), puzzle].slice(-PUZZLES_REMEMBERED).join(' '));
      isNoted = true;
    },
  };
}

/** The milliseconds that have gone on a puzzle, undone moves and all. They are kept for the latest one. */
export function clockFor(shelf: Shelf, { tiles }: Board): { read(): number; write(time: number): void } {
  const puzzle = `${tiles.join()} `;
  return {
    read: () => Number(shelf.get('clock')?.split(puzzle)[1]) || 0,
    write: (time) => void shelf.set('clock', puzzle + Math.round(time)),
  };
}
