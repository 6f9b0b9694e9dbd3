import { manualPages } from '@parlour/tooling/manual';
import { axeFindings, openPage } from '@parlour/tooling/browser';
import { expect, test } from 'vitest';
import { manualFiles } from '../build/manual-pages.ts';
import { entries, frameUrl } from './built.ts';

const ids = entries.map(({ id }) => id);

test('every page of the manual is in Storybook, and every link between them has its page', () => {
  const written = entries.filter(({ title }) => /^(Styling|Manual\/(?!API|Search))/.test(title));
  expect(written).toHaveLength(manualPages().length);
  const links = manualFiles().flatMap(([, text]) => text.match(/(?<=path=\/docs\/)[\w-]+/g) ?? []);
  expect(links.length).toBeGreaterThan(100);
  expect(links.filter((id) => !ids.includes(id))).toEqual([]);
});

test('a search finds a section by a word of its text, and its link opens the page there', async () => {
  const page = await openPage(
    frameUrl('manual-search--docs').replace(/iframe.html.*/, '?path=/docs/manual-search--docs'),
  );
  const docs = page.frameLocator('#storybook-preview-iframe');
  await docs.getByRole('searchbox').fill('salvage');
  await docs.getByRole('link', { name: 'Online play: Storage, backups and damage' }).click();
  const heading = docs.getByRole('heading', { name: 'Storage, backups and damage' });
  await expect.poll(async () => (await heading.boundingBox()).y).toBeLessThan(400);
});

test('the search has no serious axe finding', async () => {
  const page = await openPage(frameUrl('manual-search--docs'));
  await page.getByRole('searchbox').fill('trigger');
  await page.getByRole('listitem').first().waitFor();
  expect(await axeFindings(page, '.manual-search')).toEqual([]);
});
