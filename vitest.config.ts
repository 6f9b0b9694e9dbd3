import { fromSource } from '@parlour/tooling/vite';
import { defineConfig } from 'vitest/config';

const folders = '{packages,apps,examples,test}';
const exclude = ['**/node_modules/**', '**/dist/**', '**/.svelte-kit/**', '**/templates/**'];

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      {
        ...fromSource,
        test: {
          name: 'logic',
          include: [`${folders}/**/*.test.ts`],
          exclude: [...exclude, '**/*.browser.test.ts'],
          testTimeout: 300_000,
          hookTimeout: 300_000,
        },
      },
      {
        ...fromSource,
        test: {
          name: 'browser',
          include: [`${folders}/**/*.browser.test.ts`],
          exclude,
          globalSetup: 'tooling/src/browser-setup.ts',
          testTimeout: 300_000,
          hookTimeout: 600_000,
          expect: { poll: { timeout: 20_000 } },
        },
      },
    ],
  },
});
