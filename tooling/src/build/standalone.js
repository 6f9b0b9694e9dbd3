import { svelte } from '@sveltejs/vite-plugin-svelte';
import { join } from 'node:path';
import { tsImport } from 'tsx/esm/api';
import { build } from 'vite';
import { fromSource } from '../vite.js';

/**
 * Builds a package's `/standalone` entry: its plugin, with the boards compiled and all that they need built in.
 * @param {import('../packages.js').Package} one
 */
export async function buildStandalone({ folder, exports = {} }) {
  if (!exports['./standalone']) return;
  const { parlour } = await tsImport('../../../packages/frame/src/node/vite.ts', import.meta.url);
  await build({
    ...fromSource,
    configFile: false,
    root: folder,
    logLevel: 'warn',
    plugins: [
      svelte({ configFile: false, emitCss: false }),
      parlour({ standalone: join(folder, 'src/svelte/plugin.ts') }),
    ],
    build: { outDir: 'dist/standalone' },
  });
}
