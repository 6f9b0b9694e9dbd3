import { buildLogic } from '@parlour/tooling/tsup';
import type { Options } from 'tsup';

// Node is given a UMD build of jsonc-parser, which breaks when a user bundles it. Its ES build is taken in here.
export default {
  ...buildLogic(),
  noExternal: ['jsonc-parser'],
  banner: { js: '/*! Includes jsonc-parser, copyright Microsoft, MIT licence. */' },
  esbuildOptions: (options) => void (options.mainFields = ['module', 'main']),
} satisfies Options;
