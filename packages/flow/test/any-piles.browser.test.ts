import { openPage, PHONE } from '@parlour/tooling/browser';
import { cleanUp, temporaryFolder } from '@parlour/tooling/processes';
import { serveFolder } from '@parlour/tooling/site';
import { fromSource } from '@parlour/tooling/vite';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { afterAll, expect, test } from 'vitest';

const outDir = temporaryFolder();
await build({
  ...fromSource,
  ...{ configFile: false, logLevel: 'error', base: './' },
  root: fileURLToPath(new URL('any-piles', import.meta.url)),
  plugins: [svelte({ configFile: false, compilerOptions: { dev: false } })],
  build: { outDir, emptyOutDir: true },
});
const site = await serveFolder(outDir);
afterAll(() => site.close().then(cleanUp));

async function expectToPlay(tables) {
  const page = await openPage(site.url, { ...PHONE, viewport: { width: 360, height: 640 } });
  for (const [piles, seats] of tables) {
    const { faults, moves } = await page.evaluate((table) => window.tryGame(...table), [piles, seats]);
    expect.soft([...new Set(faults)], `${piles} piles and ${seats} seats`).toEqual([]);
    expect(moves).toBeGreaterThan(15);
  }
}
const tablesOf = (counts) => counts.map((piles) => [piles, 2 + ((piles * 3 + 4) % 5)]);

test('with any piles, a card that can be taken is 40 px wide, labels lie apart, and every move can be tapped', () =>
  expectToPlay(tablesOf([1, 4, 30])));

test('so it is for every number of piles up to 30', { tags: 'exhaustive' }, () =>
  expectToPlay(tablesOf(Array.from({ length: 30 }, (_, at) => at + 1))),
);
