import '@parlour/core/theme.css';
import { Parlour } from '@parlour/frame/svelte';
import { mount } from 'svelte';
import * as plugins from './plugins.js';

mount(Parlour, {
  target: document.body,
  props: {
    plugins: Object.values(plugins),
    tagline: 'Card, puzzle and word games, and the parts to make your own.',
    botWorker: () => new Worker(new URL('./bots.worker.ts', import.meta.url), { type: 'module' }),
  },
});
