import { buildLogic } from '@parlour/tooling/tsup';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Options } from 'tsup';

// The libraries and games are .spoke files, imported as text in Vite's way.
const rawText: NonNullable<Options['esbuildPlugins']>[number] = {
  name: 'raw-text',
  setup(build) {
    build.onResolve({ filter: /\?raw$/ }, ({ path, resolveDir }) => ({
      path: path.replace(/^.*\//, ''),
      namespace: 'raw',
      pluginData: resolve(resolveDir, path.slice(0, -4)),
    }));
    build.onLoad({ filter: /./, namespace: 'raw' }, ({ pluginData }) => ({
      contents: readFileSync(pluginData),
      loader: 'text',
    }));
  },
};

export default { ...buildLogic(), esbuildPlugins: [rawText] };
