import { openPage } from '@parlour/tooling/browser';
import { packedProject } from '@parlour/tooling/packed';
import { withInstantBots } from '@parlour/tooling/playing';
import { cleanUp, run } from '@parlour/tooling/processes';
import { serveFolder } from '@parlour/tooling/site';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';

const project = await packedProject({}, ['react@19', 'react-dom@19']);
for (const path of ['src', 'index.html'])
  cpSync(new URL(`../${path}`, import.meta.url), join(project, path), { recursive: true });
// With no configuration, Vite has no Svelte compiler.
await run(project, 'npx', 'vite', 'build', '--base', './');
const site = await serveFolder(join(project, 'dist'));
afterAll(() => site.close().then(cleanUp));

test('War is played to its end in the element', async () => {
  const page = await openPage(site.url, { prepare: withInstantBots });
  await page.getByRole('button', { name: 'Flip' }).click();
  await page.locator('[data-position="2"]').waitFor();
  await page.getByRole('button', { name: 'Skip to the end' }).click();
  expect(await page.getByRole('region', { name: 'Result' }).textContent()).toMatch(/win|draw/);
});

test('a worker that is built into a plugin survives the page’s own build', async () => {
  const page = await openPage(`${site.url}?game=freecell#/freecell?deal=1`);
  // The first press only warns that the game won't count.
  await page.getByRole('button', { name: 'Hint' }).click();
  await page
    .getByText(/won’t count/)
    .first()
    .waitFor();
  await page.getByRole('button', { name: 'Hint' }).click();
  await page
    .getByText(/^Hint: /)
    .first()
    .waitFor();
});

test('Nim is won on a React board, by leaving multiples of four', async () => {
  const nim = (await openPage(site.url)).getByRole('region', { name: 'Nim' });
  for (let left = 13; left > 0; left -= left % 4) {
    await nim.getByRole('button', { name: 'Take 1', disabled: false }).waitFor();
    left = (await nim.locator('p').first().textContent()).length;
    await nim.getByRole('button', { name: `Take ${left % 4}` }).click();
  }
  await expect
    .poll(() => nim.getByRole('status').textContent())
    .toMatch(/^You take . match(es)?\. You win!$/);
});
