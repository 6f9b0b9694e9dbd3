import '@parlour/core/theme.css';
import { Parlour } from '@parlour/frame/svelte';
import { mount } from 'svelte';
import * as plugins from './plugins.js';

mount(Parlour, {
  target: document.body,
  props: {
    plugins: Object.values(plugins),
    tagline: 'Card, puzzle and word games, and the parts to make your own.',
    links: (listing): Record<string, string> =>
      'logic' in listing
        ? {
            Source: `source/${listing.id}.html#rules`,
            Stories: `storybook/index.html?path=/docs/games-${listing.id}--docs`,
          }
        : {},
    botWorker: () => new Worker(new URL('./bots.worker.ts', import.meta.url), { type: 'module' }),
  },
});
