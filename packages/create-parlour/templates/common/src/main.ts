import '@parlour/core/theme.css';
import { Parlour } from '@parlour/frame/svelte';
import { mount } from 'svelte';
import * as plugins from './plugins.js';

mount(Parlour, {
  target: document.body,
  props: {
    plugins: Object.values(plugins),
    title: 'My Game',
    // Without this, the site opens on a gallery of its plugins.
    start: 'my-game',
    botWorker: () => new Worker(new URL('./bots.worker.ts', import.meta.url), { type: 'module' }),
  },
});
