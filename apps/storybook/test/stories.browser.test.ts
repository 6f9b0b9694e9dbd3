import * as plugins from '@parlour/playground/plugins';
import { axeFindings, openPage } from '@parlour/tooling/browser';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { components, elements } from '../build/published.ts';
import { entries, frameUrl, readStories, stories } from './built.ts';

const ids = entries.map(({ id }) => id);
const manual = readFileSync(new URL('../../../docs/styling.md', import.meta.url), 'utf8');

test('the gallery’s link to each game’s stories, and each link of the front page, has its page', async () => {
  const gallery = await openPage('#/');
  await gallery.getByRole('searchbox').waitFor();
  const links = await gallery
    .getByRole('link', { name: /^Stories of/ })
    .evaluateAll((all) => all.map(({ href }) => href));
  expect(links).toHaveLength(Object.values(plugins).flatMap(({ games = [] }) => games).length);
  const front = await openPage(frameUrl('parlour--docs'));
  await front.getByRole('link', { name: 'Build a game' }).waitFor();
  links.push(...(await front.locator('a[href*="path="]').evaluateAll((all) => all.map(({ href }) => href))));
  expect(links.map((link) => link.split(/\/docs\/|#/)[1]).filter((id) => !ids.includes(id))).toEqual([]);
});

test('every published component and element has a page, with its purpose, a control, and words for each row', async () => {
  const prepared = await readStories(await openPage(frameUrl('deck-card--one-card')));
  for (const name of [...components.keys(), ...Object.keys(elements).map((tag) => `elements/${tag}`)]) {
    const story = prepared.find(({ title }) => title.toLowerCase() === name.toLowerCase());
    expect(story?.purpose, name).toMatch(/^\S.{20}/);
    const { rows } = story;
    expect.soft(rows.filter(({ category }) => /^Prop/.test(category)).length, name).toBeGreaterThan(0);
    expect
      .soft(
        rows.some(({ hasControl, name }) => hasControl && !name.startsWith('--')),
        name,
      )
      .toBe(true);
    const bare = rows.filter(({ description, category }) => !description && !category.startsWith('Settings'));
    expect.soft(bare.map((row) => `${name}: ${row.name}`)).toEqual([]);
  }
  const rowsOf = (id, category) =>
    prepared
      .find((one) => one.id === id)
      .rows.filter((row) => row.category === category)
      .map(({ name }) => name);
  expect(rowsOf('layout-table--four-seats', 'Events').sort()).toEqual([
    'onarrange',
    'onattempt',
    'onlook',
    'onmove',
    'ontouch',
  ]);
  expect(rowsOf('elements-card-table--a-hand', 'Events').sort()).toEqual(['attempt', 'move', 'touch']);
  expect(rowsOf('layout-table--four-seats', 'CSS variables')).toEqual(
    expect.arrayContaining(['--table-mark', '--card-back']),
  );
});

test('the page on styling has every class of the theme, and every token with its colours', () => {
  const theme = readFileSync(
    new URL(
      import.meta.resolve('@parlour/core/package.json').replace('package.json', 'src/svelte/theme.css'),
    ),
    'utf8',
  );
  for (const name of theme.match(/\.pl-[a-z]+/g)) expect(manual).toContain(`\`${name}\``);
  for (const [, name, value] of theme.split('}')[0].matchAll(/(--pl-[a-z-]+): (.+);/g)) {
    const row = manual.split('\n').find((line) => line.startsWith(`| \`${name}\``));
    expect(row, name).toBeDefined();
    if (/^(#|light-dark)/.test(value)) expect(row.match(/#\w+/g), name).toEqual(value.match(/#\w+/g));
  }
});

test('the controls change both the story and the code that is shown', async () => {
  const page = await openPage(frameUrl('deck-card--docs'));
  const first = page.locator('.sbdocs-preview').first();
  await page.getByText('Show code').first().click();
  await expect
    .poll(() => page.locator('.prismjs', { hasText: '<script>' }).innerText())
    .toContain("import { Card } from '@cards/deck/svelte';");
  await page.locator('textarea[name=card]').fill('7c');
  await page.locator('input[name="--card-clubs"], [id$="--card-clubs"]').first().fill('#ff00ff');
  await first.getByRole('img', { name: /seven of clubs/i }).waitFor();
  await expect
    .poll(() =>
      first
        .locator('.sb-story *')
        .evaluateAll((all) => all.some((one) => getComputedStyle(one).fill === 'rgb(255, 0, 255)')),
    )
    .toBe(true);
  await expect
    .poll(() => page.locator('.prismjs', { hasText: '<script>' }).innerText())
    .toContain('<Card card="7c" width={140} faceDown={false} --card-clubs="#ff00ff" />');
});

test.each([
  ['layout-table--four-seats', 'seats:6', '[data-pile=hand5]'],
  ['games-oh-hell--play', 'seats:7', '[data-pile=hand6]'],
  ['elements-playing-card--one-card', 'card:2s', '[aria-label="two of spades" i]'],
  ['elements-parlour-game--klondike', 'game:war', 'h1:text-is("War")'],
])('%s follows the control %s', async (id, args, sign) => {
  const page = await openPage(frameUrl(id, `&args=${args}`));
  await page.locator(sign).first().waitFor({ state: 'attached' });
});

test('each step of the guide is live on its one page', async () => {
  const page = await openPage(frameUrl('compose-build-a-game--docs'));
  await page.locator('parlour-game [data-pile=hand0]').first().waitFor({ state: 'attached' });
  const counts = () =>
    page
      .locator('.sb-story')
      .evaluateAll((all) => all.map((one) => one.querySelectorAll('svg, img, parlour-game').length > 0));
  await expect.poll(counts).toEqual(Array(9).fill(true));
});

// A game's own screens are checked in the playground, and its story's code beside every other's.
const ofParts = stories.filter(({ id }) => !/^(games|tools)-/.test(id));

// Loading Storybook takes longer than any story, so the stories of one package share a page.
const titles = [...new Set(ofParts.map(({ title }) => title.split('/')[0]))];

test.each(titles)('the stories under %s render with no error and no serious axe finding', async (heading) => {
  const ids = ofParts.filter(({ title }) => title.split('/')[0] === heading).map(({ id }) => id);
  const loading = new Set();
  const prepare = async (page) => {
    page.on('request', (request) => loading.add(request));
    for (const end of ['requestfinished', 'requestfailed'])
      page.on(end, (request) => loading.delete(request));
  };
  const page = await openPage(frameUrl(ids[0]), { prepare });
  for (const storyId of ids) {
    if (storyId !== ids[0]) {
      await page.evaluate((storyId) => {
        const channel = window.__STORYBOOK_ADDONS_CHANNEL__;
        const finished = new Promise((resolve) =>
          channel.on('storyFinished', (story) => story.storyId === storyId && resolve()),
        );
        channel.emit('setCurrentStory', { storyId, viewMode: 'story' });
        return finished;
      }, storyId);
    }
    await page.locator('#storybook-root > * > *').first().waitFor({ state: 'attached' });
    // A board or an editor is fetched once its frame has been drawn.
    do
      await page.evaluate(
        () =>
          new Promise((resolve) =>
            requestAnimationFrame(() => requestIdleCallback(resolve, { timeout: 500 })),
          ),
      );
    while (loading.size > 0);
    expect.soft(await page.locator('.sb-show-errordisplay, .failure').count(), storyId).toBe(0);
    expect.soft(await axeFindings(page, '#storybook-root'), storyId).toEqual([]);
  }
});
