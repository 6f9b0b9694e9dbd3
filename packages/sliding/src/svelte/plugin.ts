import type { Plugin } from '@parlour/core';

const tiles = [1, 2, 3, 4, 0, 6, 7, 5, 8].map((tile, at) => {
  const [x, y] = [30 + 20.5 * (at % 3), 10 + 20.5 * Math.floor(at / 3)];
  return tile
    ? `<rect x="${x}" y="${y}" width="19" height="19" rx="2" fill="${tile === at + 1 ? '#fbf0d5' : '#e6c48f'}"/><text x="${x + 9.5}" y="${y + 13.5}">${tile}</text>`
    : '';
});

const plugin: Plugin = {
  id: 'sliding',
  title: 'Sliding puzzles',
  games: [
    {
      id: 'sliding',
      title: 'The 15 puzzle',
      group: 'Puzzles and words',
      daily: (seed) => ({ seed }),
      summary: 'Slide the tiles into order, from 2×2 to 10×10.',
      art: `<rect x="27" y="7" width="66" height="66" rx="4" fill="#2b1a0d" stroke="#7c4d28" stroke-width="4"/><g font-size="11" font-weight="700" text-anchor="middle" fill="#3a2410">${tiles.join('')}</g>`,
      rules: [
        'Put the tiles in order, row by row, with the blank last, or first if you choose that.',
        'Click a tile in line with the blank, and it slides with all that lie between. A swipe or an arrow key slides a tile that way. Each tile that moves counts one.',
        'Press H for a hint. Best results are kept for full shuffles that you solve with none.',
      ],
      defaults: { height: 4 },
      logic: async () => (await import('@puzzles/sliding')).sliding,
      board: () => import('./Puzzle.svelte'),
      showsOutcome: true,
    },
  ],
};

export default plugin;
