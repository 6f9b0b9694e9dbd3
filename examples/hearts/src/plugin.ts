import type { Plugin } from '@parlour/core';

const card = (angle: number, text: string, colour: string): string =>
  `<g transform="rotate(${angle} 60 110)"><rect x="44" y="15" width="32" height="46" rx="3" fill="#fffefa" stroke="#0004"/><text x="46" y="27" font-size="10" font-weight="700" fill="${colour}">${text}</text></g>`;

const plugin: Plugin = {
  id: 'hearts',
  title: 'Hearts',
  games: [
    {
      id: 'hearts',
      title: 'Hearts',
      summary: 'Dodge the hearts and the queen of spades, or take them all.',
      art: `${card(-18, 'K♥', '#c8202b')}${card(0, 'A♥', '#c8202b')}${card(18, 'Q♠', '#1a1a20')}<text x="80" y="54" font-size="22" text-anchor="middle">♠</text>`,
      rules: [
        'Each heart that you take is a point, and the queen of spades is 13. When someone reaches the target, the lowest score wins.',
        'First pass three cards: left, then right, then across, and in every fourth deal not at all.',
        'The two of clubs leads. Follow suit if you can; the highest card of the suit led takes the trick. No points go on the first trick, and hearts can’t be led until one has been played.',
        'Take all 26 points to shoot the moon: you score none, and everyone else 26.',
      ],
      seats: { min: 4, max: 4, default: 4 },
      options: [
        {
          key: 'target',
          label: 'Play',
          kind: 'choice',
          choices: [
            { value: 100, label: 'To 100' },
            { value: 50, label: 'To 50' },
            { value: 1, label: 'One deal' },
          ],
          default: 100,
        },
      ],
      logic: async () => (await import('./rules.js')).hearts,
      bot: async () => (await import('./bot.js')).heartsBot(),
      board: () => import('./Board.svelte'),
      pace: 750,
    },
  ],
  layouts: [{ id: 'hearts', title: 'Hearts', load: async () => (await import('./table.js')).heartsTable() }],
};

export default plugin;
