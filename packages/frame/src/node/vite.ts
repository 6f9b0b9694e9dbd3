import type { Plugin } from 'vite';

const emptyIfComponent = (id: string): string | undefined =>
  id.endsWith('.svelte') ? 'export default undefined;' : undefined;

/**
 * Lets a worker, or a server through `vite build --ssr`, import your list of plugins. Their manifests name
 * components, which neither ever loads, so in those bundles each is left empty.
 */
export function parlour(): Plugin {
  const withoutComponents: Plugin = { name: 'parlour:worker', enforce: 'pre', load: emptyIfComponent };
  let isForServer = false;
  return {
    name: 'parlour',
    enforce: 'pre',
    config(_config, { isSsrBuild = false }) {
      isForServer = isSsrBuild;
      return {
        worker: { format: 'es', plugins: () => [withoutComponents] },
        ...(isForServer && { ssr: { noExternal: true } }),
      };
    },
    load: (id) => (isForServer ? emptyIfComponent(id) : undefined),
  };
}
