import { fromSource } from '@parlour/tooling/vite';
import { defineConfig } from 'vitest/config';

const exclude = ['**/node_modules/**', '**/dist/**', '**/templates/**'];
const BROWSER = '**/*.browser.test.ts';
const timeouts = { testTimeout: 300_000, hookTimeout: 600_000 };

// Vitest turns each use of an import into a property lookup, which slows a hot loop several times over.
// So after a build, with `--mode built`, Node itself loads the packages' logic.
const fromBuild = { deps: { external: [/\/packages\/[^/]+\/dist\/[^/]+\.js$/] } };

export default defineConfig(({ mode }) => ({
  test: {
    maxWorkers: 2,
    globalSetup: 'tooling/src/packed-setup.ts',
    projects: [
      {
        ...(mode !== 'built' && fromSource),
        test: {
          name: 'logic',
          server: fromBuild,
          tags: [{ name: 'exhaustive', description: 'Left out of `npm run test:logic`', timeout: 600_000 }],
          include: ['{packages,apps,examples}/**/*.test.ts'],
          exclude: [...exclude, BROWSER],
          ...timeouts,
        },
      },
      {
        ...fromSource,
        test: {
          name: 'release',
          include: ['test/**/*.test.ts'],
          exclude: [...exclude, BROWSER],
          ...timeouts,
        },
      },
      {
        ...fromSource,
        test: {
          name: 'browser',
          include: [`{packages,apps,examples,test}/${BROWSER}`],
          exclude,
          globalSetup: 'tooling/src/browser-setup.ts',
          expect: { poll: { timeout: 20_000 } },
          ...timeouts,
        },
      },
    ],
  },
}));
