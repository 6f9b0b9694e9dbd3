import { fromSource, onlyChosenPlugins } from '@parlour/tooling/vite';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
// By path, because a configuration is loaded before anything has been built.
import { parlour } from '../../packages/frame/src/node/vite.js';
import { offline } from './build/offline.ts';
import { sourcePages } from './build/source-pages.ts';

export default defineConfig({
  ...fromSource,
  base: './',
  plugins: [onlyChosenPlugins(), svelte({ configFile: false }), parlour(), sourcePages(), offline()],
  worker: { plugins: () => [onlyChosenPlugins()] },
  build: { manifest: true, chunkSizeWarningLimit: 1000 },
});
