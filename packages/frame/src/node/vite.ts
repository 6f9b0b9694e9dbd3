import type { Plugin, UserConfig } from 'vite';

const emptyIfComponent = (id: string): string | undefined =>
  id.endsWith('.svelte') ? 'export default undefined;' : undefined;

const MOUNTABLE = '?mountable.js';

export interface ParlourOptions {
  /**
   * The path of a plugin's module, to build it as one that needs no Svelte: for `<parlour-game>` in any page.
   * Give the Svelte plugin `emitCss: false`, so that each board carries its own styles.
   */
  readonly standalone?: string;
}

const asLibrary = (entry: string): UserConfig => ({
  base: './',
  build: {
    lib: { entry, formats: ['es'], fileName: 'index' },
    rolldownOptions: { output: { minify: true } },
  },
  // Another bundler copies a worker as it is, and would miss its chunks.
  worker: { rolldownOptions: { output: { codeSplitting: false } } },
});

/** Wraps each component that a manifest loads, since the frame that shows it has another copy of Svelte. */
const mountingItself: Pick<Plugin, 'resolveId'> = {
  async resolveId(source, importer, { kind }) {
    if (kind !== 'dynamic-import' || !source.endsWith('.svelte') || importer?.endsWith('.svelte'))
      return undefined;
    const found = await this.resolve(source, importer);
    return found && found.id.slice(0, -'.svelte'.length) + MOUNTABLE;
  },
};

const mountableFor = (id: string): string | undefined =>
  id.endsWith(MOUNTABLE)
    ? `import { mountable } from '@parlour/core/internal/svelte';
       import Component from ${JSON.stringify(id.replace(MOUNTABLE, '.svelte'))};
       export default mountable(Component);`
    : undefined;

/**
 * Lets a worker, or a server through `vite build --ssr`, import your list of plugins. Their manifests name
 * components, which neither ever loads, so in those bundles each is left empty.
 */
export function parlour({ standalone }: ParlourOptions = {}): Plugin {
  const withoutComponents: Plugin = { name: 'parlour:worker', enforce: 'pre', load: emptyIfComponent };
  let isForServer = false;
  return {
    name: 'parlour',
    enforce: 'pre',
    config(_config, { isSsrBuild = false }) {
      isForServer = isSsrBuild;
      const library = standalone ? asLibrary(standalone) : {};
      return {
        ...library,
        worker: { ...library.worker, format: 'es', plugins: () => [withoutComponents] },
        ...(isForServer && { ssr: { noExternal: true } }),
      };
    },
    ...(standalone && mountingItself),
    load: (id) => (isForServer ? emptyIfComponent(id) : mountableFor(id)),
  };
}
