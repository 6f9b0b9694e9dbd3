import { buildLogic } from '@parlour/tooling/tsup';
import type { Options } from 'tsup';

// Node is given a UMD build of jsonc-parser, which breaks when a user bundles it. Its ES build is taken in here.
export default {
  // With the engine in a file of its own, a bundle that takes only `RuleSet` has no readers of files.
  ...buildLogic({ extraEntries: { engine: 'src/rule-set.ts' } }),
  noExternal: ['jsonc-parser'],
  banner: {
    js: '/*! Includes jsonc-parser (copyright Microsoft), big.js (Michael Mclaughlin), Papa Parse (Matthew Holt) and RE2JS (Oleksii Vasyliev), under the MIT licence. */',
  },
  esbuildOptions(options) {
    options.mainFields = ['module', 'main'];
    // This build of it asks for none of Node's modules.
    options.alias = { papaparse: 'papaparse/papaparse.min.js' };
  },
} satisfies Options;
