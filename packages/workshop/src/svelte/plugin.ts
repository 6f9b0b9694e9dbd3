import type { Plugin } from '@parlour/core';

const plugin: Plugin = {
  id: 'workshop',
  title: 'Workshop',
  tools: [
    {
      id: 'workshop',
      title: 'Card Workshop',
      summary: 'Turn a spreadsheet into cards, deal them, and print them.',
      art: '<path d="M12 20h44v40H12zM12 30h44M12 40h44M12 50h44M30 20v40M43 20v40" fill="none" stroke="#fffa"/><g transform="rotate(8 88 40)"><rect x="72" y="17" width="33" height="46" rx="3" fill="#fffefa"/><path d="M72 29v-9a3 3 0 0 1 3-3h27a3 3 0 0 1 3 3v9z" fill="#2b5ea7"/><path d="M78 40h21M78 46h21M82 52h13" stroke="#2b5ea7" stroke-width="2" opacity=".5"/></g><path d="M59 40h8m-3-4 4 4-4 4" fill="none" stroke="#ffd35c" stroke-width="2"/>',
      page: () => import('./Workshop.svelte'),
    },
  ],
};

export default plugin;
