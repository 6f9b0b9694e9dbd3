import { fromSource } from '@parlour/tooling/vite';
import { defineConfig } from 'vitest/config';

const exclude = ['**/node_modules/**', '**/dist/**', '**/templates/**'];
const BROWSER = '**/*.browser.test.ts';
const common = {
  testTimeout: 300_000,
  hookTimeout: 600_000,
  // `npm test` leaves both to `npm run test:release`.
  tags: [
    { name: 'exhaustive', description: 'A sweep, or a wait, of over ten seconds', timeout: 600_000 },
    { name: 'install', description: 'Makes an install of its own, or a long build', timeout: 900_000 },
  ],
};

// Vitest turns each use of an import into a property lookup, which slows a hot loop several times over.
// So after a build, with `--mode built`, Node itself loads the packages' logic.
const fromBuild = { deps: { external: [/\/packages\/[^/]+\/dist\/[^/]+\.js$/] } };

export default defineConfig(({ mode }) => ({
  test: {
    // Most tests wait for a browser or a server, so it takes three workers to keep two cores busy.
    maxWorkers: 3,
    globalSetup: 'tooling/src/packed-setup.ts',
    projects: [
      {
        ...(mode !== 'built' && fromSource),
        test: {
          name: 'logic',
          server: fromBuild,
          include: ['{packages,apps,examples}/**/*.test.ts'],
          exclude: [...exclude, BROWSER],
          ...common,
        },
      },
      {
        ...fromSource,
        test: {
          name: 'release',
          include: ['test/**/*.test.ts'],
          exclude: [...exclude, BROWSER],
          ...common,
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
          ...common,
        },
      },
    ],
  },
}));
