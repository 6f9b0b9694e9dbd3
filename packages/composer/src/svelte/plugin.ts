import type { Plugin } from '@parlour/core';

const plugin: Plugin = {
  id: 'composer',
  title: 'Composer',
  tools: [
    {
      id: 'composer',
      title: 'Table composer',
      summary: 'Lay out a table by hand, and take it away as code.',
      art: '<g fill="none" stroke="#fff9"><rect x="12" y="12" width="96" height="56" stroke-dasharray="3 2"/><rect x="22" y="25" width="21" height="30" rx="2"/></g><g transform="rotate(12 76 42)"><rect x="56" y="27" width="21" height="30" rx="2" fill="#fffefa"/><rect x="73" y="27" width="21" height="30" rx="2" fill="#fffefa" stroke="#0004"/><rect x="54" y="25" width="42" height="34" fill="none" stroke="#ffd35c" stroke-width="1.5"/><path d="M93 56h6v6h-6z" fill="#ffd35c"/><circle cx="75" cy="19" r="3" fill="#ffd35c"/></g>',
      page: () => import('./Composer.svelte'),
    },
  ],
};

export default plugin;
