import { defaultClientConditions, defaultServerConditions } from 'vite';

const SOURCE = 'parlour-source';

/** Vite settings that resolve the workspace's packages to their sources, so that nothing needs a build first. */
export const fromSource = {
  resolve: { conditions: [SOURCE, ...defaultClientConditions] },
  ssr: { resolve: { conditions: [SOURCE, ...defaultServerConditions.filter((name) => name !== 'module')] } },
};

/**
 * With `ONLY=poker,spoke` in the environment, leaves every other package's plugin out of a build.
 * @returns {import('vite').Plugin}
 */
export function onlyChosenPlugins() {
  const chosen = process.env.ONLY?.split(',').concat('deck', 'flow');
  return {
    name: 'parlour:only',
    enforce: 'pre',
    load(id) {
      const name = /(?:packages|examples)\/([^/]+)\/src\/(?:svelte\/)?plugin\.ts$/.exec(id)?.[1];
      if (chosen && name && !chosen.includes(name))
        return `export default { id: '${name}', title: '${name}' };`;
    },
  };
}
