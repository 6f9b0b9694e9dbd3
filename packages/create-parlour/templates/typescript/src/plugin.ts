import type { Plugin } from '@parlour/core';

const plugin: Plugin = {
  id: 'my-game',
  title: 'My Game',
  games: [
    {
      id: 'my-game',
      title: 'My Game',
      summary: 'Match the suit or the rank, and be the first out.',
      rules: [
        'On your turn, play a card that matches the discard pile in suit or in rank, or draw one.',
        'When a hand or the stock runs out, the fewest cards win.',
      ],
      seats: { min: 2, max: 5, default: 3 },
      logic: async () => (await import('./game.js')).game,
      board: () => import('./Board.svelte'),
    },
  ],
};

export default plugin;
