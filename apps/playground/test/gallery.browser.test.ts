import { patience, shippedRules, solve, winnableSeed } from '@cards/patience';
import { Match } from '@parlour/core';
import * as plugins from '@parlour/playground/plugins';
import { axeFindings, openPage, PHONE } from '@parlour/tooling/browser';
import { pileOn, playToTheEnd, positionOf, waitForPosition } from '@parlour/tooling/playing';
import { serveFolder } from '@parlour/tooling/site';
import { expect, inject, test } from 'vitest';

const games = Object.values(plugins).flatMap((plugin) => plugin.games ?? []);
const tools = Object.values(plugins).flatMap((plugin) => plugin.tools ?? []);
const shown = (page) => page.locator('a.open').evaluateAll((all) => all.map(({ hash }) => hash.slice(2)));
const row = (page, name) => page.getByRole('region', { name }).getByRole('link');
const goHome = (page) => page.getByRole('link', { name: 'All games' }).click();
const storedMatch = (page, id) =>
  page.evaluate((key) => JSON.parse(localStorage.getItem(key)), `parlour:save:${id}:match`);

test('the gallery links to every game and tool in groups, and says so of an unknown one', async () => {
  const page = await openPage('#/nothing', PHONE);
  await page.getByText("There is no game or tool called 'nothing'").waitFor();
  expect((await shown(page)).toSorted()).toEqual([...games, ...tools].map(({ id }) => id).toSorted());
  const patiences = await row(page, 'Patience').allInnerTexts();
  expect(patiences.join()).toMatch(/Klondike[^]*FreeCell[^]*Spider/);
  expect(await page.locator('.gallery').evaluate((one) => one.scrollWidth - one.clientWidth)).toBe(0);
  expect(await axeFindings(page)).toEqual([]);
});

test('search and the number of players narrow the gallery, and are kept through a game', async () => {
  const page = await openPage('#/');
  const search = page.getByRole('searchbox');
  await search.fill("HOLD'EM texas");
  expect(await shown(page)).toEqual(['holdem']);

  await search.fill('trick-taking');
  await page.getByRole('button', { name: '6+' }).click();
  expect(await shown(page)).toContain('oh-hell');
  expect(await shown(page)).not.toContain('hearts');
  await page.getByRole('button', { name: '1', exact: true }).click();
  await page.getByRole('button', { name: 'Show everything' }).click();
  await page.getByRole('button', { name: '2', exact: true }).click();
  const forTwo = games.filter(({ seats }) => seats && seats.min <= 2 && seats.max >= 2);
  expect((await shown(page)).toSorted()).toEqual(forTwo.map(({ id }) => id).toSorted());

  await search.fill('war');
  await search.press('Enter');
  await page.getByRole('heading', { name: 'War', level: 1 }).waitFor();
  await goHome(page);
  expect(await search.inputValue()).toBe('war');
});

test('a game that was begun is offered until it is left for a new one', async () => {
  const page = await openPage('#/golf?seed=1');
  await pileOn(page, 'stock').waitFor();
  await page.goto(`${inject('playground').url}#/klondike?seed=1`);
  await page.getByRole('heading', { name: 'Klondike' }).waitFor();
  await pileOn(page, 'stock').click();
  await waitForPosition(page, 1);
  await goHome(page);
  await page.reload();
  await expect.poll(() => row(page, 'Continue').allInnerTexts()).toEqual(['Klondike\n1 move in']);

  await row(page, 'Continue').click();
  await waitForPosition(page, 1);
  await page.getByRole('button', { name: 'New', exact: true }).click();
  await page.getByRole('button', { name: 'Start a new game' }).click();
  await goHome(page);
  await row(page, 'Today’s deals').first().waitFor();
  expect(await row(page, 'Continue').count()).toBe(0);
});

test('today’s deal can be won, is taken up where it was left, and turns over at local midnight', async () => {
  const page = await openPage('#/', {
    timezoneId: 'Pacific/Auckland',
    prepare: (fresh) => fresh.clock.setFixedTime('2030-03-04T23:50+13:00'),
  });
  const daily = row(page, 'Today’s deals').filter({ hasText: 'Klondike' });
  await daily.click();
  await pileOn(page, 'stock').click();
  await expect.poll(() => positionOf(page)).toBeGreaterThan(0);
  const { seed, moves } = await storedMatch(page, 'klondike');
  const game = patience(shippedRules.klondike);
  expect(seed).toBe(winnableSeed(game, 'daily-2030-03-04'));
  expect(solve(game, new Match(game, { seed }).state).verdict).toBe('solved');

  await page.getByRole('button', { name: 'New', exact: true }).click();
  await goHome(page);
  await daily.filter({ hasText: 'Begun' }).click();
  await waitForPosition(page, moves.length);

  await page.clock.setFixedTime('2030-03-05T00:10+13:00');
  await goHome(page);
  await daily.filter({ hasText: 'Not played' }).click();
  await expect.poll(async () => (await storedMatch(page, 'klondike')).seed).toMatch(/^daily-2030-03-05/);
});

test.each(games.filter(({ daily }) => daily).map(({ id }) => id))(
  '%s opens its deal of the day',
  async (id) => {
    const page = await openPage(`#/${id}?daily`);
    await expect.poll(async () => (await storedMatch(page, id))?.seed).toMatch(/^daily-/);
    expect(
      await page
        .getByRole('alert')
        .allInnerTexts()
        .then((texts) => texts.join('')),
    ).toBe('');
  },
);

test('each game links to the file that holds its rules', async () => {
  const page = await openPage('#/');
  await page.getByRole('searchbox').waitFor();
  const links = await page
    .getByRole('link', { name: /^Source of/ })
    .evaluateAll((all) => all.map(({ href }) => href));
  expect(links).toHaveLength(games.length);
  for (const link of links) expect((await fetch(link)).status, link).toBe(200);

  await page.getByRole('link', { name: 'Source of Hearts' }).click();
  await page.getByText('packages/tricks/src/games.ts').waitFor();
  expect(await page.locator('#rules ~ .hljs-string').first().innerText()).toBe("'hearts'");
});

test('where Storybook is not beside the gallery, a link to stories says how to reach them', async () => {
  const page = await openPage('#/');
  await page.getByRole('link', { name: 'Stories of Hearts' }).click();
  await expect
    .poll(() => page.getByRole('link', { name: 'open the story' }).getAttribute('href'))
    .toBe('http://localhost:6006/?path=/docs/games-hearts--docs');
});

test('once loaded, the playground can be installed, and plays a game against a bot with no network', async () => {
  const site = await serveFolder(inject('playground').folder);
  const page = await openPage(site.url, { ...PHONE, serviceWorkers: 'allow' });
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 120_000 });
  const devTools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devTools.send('Page.getInstallabilityErrors');
  // Every profile of these tests is private, and no app is installed in one.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

  await page.evaluate(() => localStorage.setItem('parlour:preference:pace', '0'));
  await site.close();
  await page.context().setOffline(true);
  await page.reload();
  await page.getByRole('searchbox').waitFor();
  await page.goto(`${site.url}#/whist?seed=offline&deals=1`);
  expect(await playToTheEnd(page)).toMatch(/win|tie/i);
});
