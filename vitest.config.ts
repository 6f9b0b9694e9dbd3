import { fromSource } from '@parlour/tooling/vite';
import { defineConfig } from 'vitest/config';

const exclude = ['**/node_modules/**', '**/dist/**', '**/templates/**'];
const BROWSER = '**/*.browser.test.ts';
const timeouts = { testTimeout: 300_000, hookTimeout: 600_000 };

export default defineConfig({
  test: {
    maxWorkers: 2,
    globalSetup: 'tooling/src/packed-setup.ts',
    projects: [
      {
        ...fromSource,
        test: {
          name: 'logic',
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
});
