import { IllegalMove, type Game } from '@parlour/core';

export interface Heap {
  readonly left: number;
  readonly turn: number;
}

/** Take one, two or three matches. Whoever takes the last one wins. */
export const nim: Game<Heap, number, Heap> = {
  id: 'nim',
  version: 1,
  seats: { min: 2, max: 2 },
  setup: () => ({ left: 13, turn: 0 }),
  actors: ({ left, turn }) => (left > 0 ? [turn] : []),
  moves: ({ left }) => [1, 2, 3].filter((count) => count <= left),
  play(heap, seat, count) {
    if (!nim.moves(heap, seat).includes(count)) throw new IllegalMove('Take one, two or three');
    return { left: heap.left - count, turn: 1 - seat };
  },
  view: (heap) => heap,
  guess: (heap) => heap,
  outcome: ({ left, turn }) => (left > 0 ? undefined : { winners: [1 - turn] }),
  events: ({ seat, move }) => [{ kind: 'took', seat, count: move }],
  phrases: { took: '{seat} {seat|take|takes} {count} {count|match|matches}.' },
};
