import { axeFindings, openPage } from '@parlour/tooling/browser';
import { serveFolder } from '@parlour/tooling/site';
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { afterAll, expect, test } from 'vitest';
import * as plugins from '@parlour/playground/plugins';

const folder = fileURLToPath(new URL('../dist', import.meta.url));
if (!existsSync(`${folder}/index.json`)) throw new Error('Storybook is not built; run `pnpm build` first');
const entries = Object.values(JSON.parse(readFileSync(`${folder}/index.json`, 'utf8')).entries);
const stories = entries.filter(({ type }) => type === 'story');
const site = await serveFolder(folder);
afterAll(() => site.close());

test('each game of the manifests has a story, and each story a docs page', () => {
  const titles = stories.map(({ title }) => title);
  const games = Object.values(plugins).flatMap((plugin) => plugin.games ?? []);
  expect(titles).toEqual(expect.arrayContaining(games.map(({ title }) => `Games/${title}`)));
  const documented = entries.filter(({ type }) => type === 'docs').map(({ title }) => title);
  expect(documented).toEqual(expect.arrayContaining(titles));
});

test.each(stories.map(({ id }) => id))('%s renders with no error and no serious axe finding', async (id) => {
  // The addon's own run of axe would collide with this test's.
  const page = await openPage(`${site.url}iframe.html?id=${id}&viewMode=story&globals=a11y.manual:!true`);
  await page.locator('#storybook-root > *').first().waitFor({ state: 'attached' });
  await page.waitForLoadState('networkidle');
  expect(await page.locator('.sb-show-errordisplay, .failure').count()).toBe(0);
  expect(await axeFindings(page, '#storybook-root')).toEqual([]);
});

test('a docs page shows the description and the props of its component', async () => {
  const page = await openPage(`${site.url}iframe.html?id=deck-card--docs&viewMode=docs`);
  await page.getByText('A URL pattern for your own pictures').waitFor();
  expect(await page.locator('.docblock-argstable').textContent()).toContain('faceDown');
});
