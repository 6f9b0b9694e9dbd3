import type { OptionField, Plugin } from '@parlour/core';

const tiles = [1, 2, 3, 4, 0, 6, 7, 5, 8].map((tile, at) => {
  const [x, y] = [30 + 20.5 * (at % 3), 10 + 20.5 * Math.floor(at / 3)];
  return tile
    ? `<rect x="${x}" y="${y}" width="19" height="19" rx="2" fill="${tile === at + 1 ? '#fbf0d5' : '#e6c48f'}"/><text x="${x + 9.5}" y="${y + 13.5}">${tile}</text>`
    : '';
});

const side = (key: string, label: string): OptionField => ({
  key,
  label,
  kind: 'choice',
  choices: [2, 3, 4, 5, 6, 7, 8, 9, 10].map((value) => ({ value, label: String(value) })),
  default: 4,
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
      options: [
        side('width', 'Width'),
        side('height', 'Height'),
        {
          key: 'distance',
          label: 'Shuffle',
          kind: 'choice',
          choices: [
            { value: 0, label: 'Full' },
            ...[6, 12, 20, 30].map((value) => ({ value, label: `${value} moves from home` })),
          ],
          default: 0,
        },
        {
          key: 'blank',
          label: 'The blank ends',
          kind: 'choice',
          choices: [
            { value: 'last', label: 'Last' },
            { value: 'first', label: 'First' },
          ],
          default: 'last',
        },
      ],
      logic: async () => (await import('@puzzles/sliding')).sliding,
      board: () => import('./Puzzle.svelte'),
      nextOptions: ({ board, ...options }) => options,
      showsOutcome: true,
    },
  ],
};

export default plugin;
