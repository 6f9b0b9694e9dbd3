import type { Plugin } from '@parlour/core';

const player = (x: number, y: number, colour: string): string =>
  `<g fill="${colour}" transform="translate(${x} ${y})"><circle cy="-4" r="5"/><path d="M-9 11a9 9 0 0 1 18 0z"/></g>`;

const plugin: Plugin = {
  id: 'online',
  title: 'Online',
  tools: [
    {
      id: 'online',
      title: 'Play with friends',
      summary: 'Make a table and send the link, or find one in the lobby.',
      art: `<ellipse cx="60" cy="46" rx="30" ry="18" fill="none" stroke="#fff8" stroke-dasharray="3 3"/>${player(17, 42, '#ffd35c')}${player(60, 13, '#fffdf8')}${player(103, 42, '#9fd8ff')}<g fill="#fffdf8" stroke="#0004"><rect x="47" y="36" width="15" height="21" rx="2"/><rect x="57" y="36" width="15" height="21" rx="2" transform="rotate(12 64 46)"/></g>`,
      isForPlayers: true,
      page: () => import('./Online.svelte'),
    },
  ],
};

export default plugin;
