import { findGame, type Plugin } from '@parlour/core';

const plugin: Plugin = {
  id: 'lab',
  title: 'Lab',
  tools: [
    {
      id: 'lab',
      title: 'Playtest Lab',
      summary: 'Is the first seat ahead? Is a card too cheap? Let the bots find out.',
      art: [
        [38, 62],
        [52, 88],
        [30, 54],
        [46, 70],
      ]
        .map(
          ([low, high], row) =>
            `<path d="M${low} ${19 + 14 * row}H${high}" stroke="#fff8" stroke-width="6" stroke-linecap="round"/><circle cx="${(low! + high!) / 2}" cy="${19 + 14 * row}" r="4" fill="${row === 1 ? '#ffd35c' : '#fff'}"/>`,
        )
        .join('')
        .concat('<path d="M50 8v64" stroke="#fff9" stroke-dasharray="3 3"/>'),
      page: () => import('./Lab.svelte'),
      async work(plugins, job, onlife) {
        const { playJob } = await import('@parlour/lab');
        return playJob(findGame(plugins, (job as { game: string }).game)!, job as never, onlife);
      },
    },
  ],
};

export default plugin;
