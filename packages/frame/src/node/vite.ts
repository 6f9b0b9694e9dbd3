import type { Plugin } from 'vite';

/**
 * Lets a worker import your list of plugins. Their manifests name components, which a worker never
 * loads, so in its bundle each is left empty.
 */
export function parlour(): Plugin {
  const withoutComponents = (): Plugin => ({
    name: 'parlour:without-components',
    enforce: 'pre',
    load: (id) => (id.endsWith('.svelte') ? 'export default undefined;' : undefined),
  });
  return {
    name: 'parlour',
    config: () => ({ worker: { format: 'es', plugins: () => [withoutComponents()] } }),
  };
}
