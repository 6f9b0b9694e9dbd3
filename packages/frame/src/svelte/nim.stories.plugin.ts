import { IllegalMove, type Game, type Plugin } from '@parlour/core';

type Heap = { left: number; turn: number };

const nim: Game<Heap, number, Heap> = {
  id: 'nim',
  version: 1,
  seats: { min: 2, max: 2 },
  setup: () => ({ left: 21, turn: 0 }),
  actors: ({ left, turn }) => (left > 0 ? [turn] : []),
  moves: ({ left }) => [1, 2, 3].filter((take) => take <= left),
  play(heap, seat, take) {
    if (!nim.moves(heap, seat).includes(take)) throw new IllegalMove('Take one, two or three');
    return { left: heap.left - take, turn: 1 - seat };
  },
  view: (heap) => heap,
  guess: (heap) => heap,
  outcome: ({ left, turn }) => (left > 0 ? undefined : { winners: [1 - turn] }),
};

export default {
  id: 'nim',
  title: 'Nim',
  games: [
    {
      id: 'nim',
      title: 'Nim',
      summary: 'Take the last match.',
      rules: ['Take one, two or three matches. Whoever takes the last one wins.'],
      logic: async () => nim,
      board: () => import('./Nim.stories.board.svelte'),
    },
  ],
  tools: [
    { id: 'tips', title: 'Tips', summary: 'How to win.', page: () => import('./Nim.stories.tool.svelte') },
  ],
} satisfies Plugin;
