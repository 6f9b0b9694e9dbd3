import type { Plugin } from '@parlour/core';

const line = (fires: boolean, at: number): string =>
  `<g transform="translate(24 ${13 + 19 * at})"><rect width="72" height="16" rx="4" fill="#fdfaf2"/>` +
  `<circle cx="9" cy="8" r="4" fill="${fires ? '#1f7a4d' : '#c9c2b2'}"/>` +
  `<rect x="18" y="6" width="${[44, 30, 38][at]}" height="4" rx="2" fill="#6b6456"/></g>`;

/** The manifest of the rules workbench. */
const plugin: Plugin = {
  id: 'rules',
  title: 'Rules',
  tools: [
    {
      id: 'rules',
      title: 'Rules workbench',
      summary: 'Edit the rules of a shop, run them on an order, and see why each did or did not fire.',
      art: [true, false, true].map(line).join(''),
      page: () => import('./Workbench.svelte'),
    },
  ],
};
export default plugin;
