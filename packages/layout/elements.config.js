import { fromSource } from '@parlour/tooling/vite';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';

// The custom elements carry all that they need, Svelte's runtime and their styles included.
export default defineConfig({
  ...fromSource,
  logLevel: 'warn',
  plugins: [svelte({ configFile: false, emitCss: false })],
  build: {
    outDir: 'dist/elements',
    lib: { entry: 'src/svelte/elements.svelte.ts', formats: ['es'], fileName: 'index' },
    rolldownOptions: { output: { minify: true } },
  },
});
