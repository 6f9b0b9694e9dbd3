import { svelte } from '@sveltejs/vite-plugin-svelte';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { entriesOf, filesIn, isInstalledWith } from '../packages.js';
import { fromSource } from '../vite.js';
import { joinDeclarations } from './declarations.js';

const STAND_INS = { svelte: fileURLToPath(new URL('svelte-stand-in.d.ts', import.meta.url)) };

/**
 * Svelte's browser runtime reads `window` as it loads, and a server that renders a page imports this entry too.
 * @type {import('vite').Plugin}
 */
const importableOnServer = {
  name: 'importable-on-server',
  transform: {
    filter: { id: /svelte\/src\/internal\/init-operations\.js$/ },
    handler: (code) => code.replace('init_operations();', "if (typeof window !== 'undefined') $&"),
  },
};

/**
 * Builds a package's `/elements` entry from `src/svelte/elements.ts` or `elements.svelte.ts`. It carries
 * all that it needs, Svelte's runtime and its styles included, and its types need no Svelte either.
 * @param {import('../packages.js').Package} one
 */
export async function buildElements(one) {
  const entry = entriesOf(one).find(({ specifier }) => specifier.endsWith('/elements'));
  if (!entry) return;
  const source = filesIn(join(one.folder, 'src/svelte')).find((path) =>
    /[\\/]svelte[\\/]elements([\\/]index)?(\.svelte)?\.ts$/.test(path),
  );
  if (!source || !entry.default || !entry.types) {
    throw new Error(`${entry.specifier} needs src/svelte/elements.ts, and both 'types' and 'default'`);
  }
  await build({
    ...fromSource,
    configFile: false,
    root: one.folder,
    base: './',
    logLevel: 'warn',
    plugins: [svelte({ configFile: false, emitCss: false }), importableOnServer],
    worker: { format: 'es' },
    build: {
      outDir: dirname(entry.default),
      lib: { entry: source, formats: ['es'], fileName: basename(entry.default, '.js') },
      rolldownOptions: { output: { minify: true } },
    },
  });
  /** @type {(id: string) => boolean} */
  const isLogic = (id) => isInstalledWith(one, id) && !id.endsWith('/svelte');
  const types = await joinDeclarations({ index: source }, isLogic, STAND_INS);
  await types.write({ dir: one.folder, entryFileNames: entry.types.slice(2) });
}
