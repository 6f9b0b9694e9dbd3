import * as plugins from '@parlour/playground/plugins';
import { axeFindings, openPage, PHONE } from '@parlour/tooling/browser';
import { pileOn, positionOf, waitForPosition, withInstantBots } from '@parlour/tooling/playing';
import { sweep } from '@parlour/tooling/sweep';
import { expect, test } from 'vitest';
import { standsForItsBoard } from './boards.js';

const SAVE = 'parlour:save:klondike:match';
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const cardsOn = (page) =>
  page.locator('[data-card]').evaluateAll((all) => all.map((one) => one.dataset.card));
const stored = (page, key = SAVE) => page.evaluate((name) => localStorage.getItem(name), key);

async function afterDraws(count, settings = {}) {
  const page = await openPage('#/klondike?seed=frame', settings);
  for (let draw = 0; draw < count; draw++) await pileOn(page, 'stock').click();
  await waitForPosition(page, count);
  return page;
}

const games = Object.values(plugins).flatMap((plugin) => plugin.games ?? []);

sweep(
  games.map(({ id }) => id),
  standsForItsBoard,
)('%s opens on a dark phone, fits it, and has no serious axe finding', async (id) => {
  const page = await openPage(`#/${id}?seed=1`, { ...PHONE, colorScheme: 'dark' });
  await page.locator('[data-position] button').first().waitFor({ state: 'attached' });
  const size = await page.evaluate(() => [
    document.documentElement.scrollWidth,
    document.documentElement.scrollHeight,
  ]);
  expect(size).toEqual([PHONE.viewport.width, PHONE.viewport.height]);
  expect(await axeFindings(page)).toEqual([]);
});

test('undo, redo, restart and a reload keep to the same match', async () => {
  const page = await afterDraws(3);
  const cards = await cardsOn(page);
  await press(page, 'Undo');
  await page.keyboard.press('Control+z');
  await press(page, 'Redo');
  expect(await positionOf(page)).toBe(2);
  await press(page, 'Restart');
  for (let draw = 0; draw < 3; draw++) await pileOn(page, 'stock').click();
  await page.reload();
  await pileOn(page, 'stock').waitFor();
  expect([await positionOf(page), await cardsOn(page)]).toEqual([3, cards]);
});

test('undo takes back the bot’s answer too', async () => {
  const page = await openPage('#/war?seed=1', { prepare: withInstantBots });
  await press(page, 'Flip');
  await waitForPosition(page, 2);
  await press(page, 'Undo');
  expect(await positionOf(page)).toBe(0);
});

test('a replay runs from the deal, and leaves the match and its save as they were', async () => {
  const page = await afterDraws(3);
  const save = await stored(page);
  await press(page, 'Replay');
  await page.getByRole('slider').fill('1');
  await pileOn(page, 'stock').click();
  expect([await positionOf(page), await stored(page)]).toEqual([1, save]);
  await press(page, 'Done');
  expect(await positionOf(page)).toBe(3);
});

test('a share link opens the same game in another browser', async () => {
  const page = await afterDraws(2);
  await press(page, 'Share');
  const other = await openPage(await page.getByLabel('This game as it stands').inputValue());
  await pileOn(other, 'stock').waitFor();
  expect([await positionOf(other), await cardsOn(other)]).toEqual([2, await cardsOn(page)]);
  expect(await axeFindings(page)).toEqual([]);
});

test('options start a new game, and the one that it replaced can be had back', async () => {
  const page = await afterDraws(2);
  await press(page, 'Options');
  await page.getByLabel('Draw').selectOption('Three cards');
  await page.getByRole('combobox', { name: 'Cards', exact: true }).selectOption('Four colours');
  await press(page, 'Start a new game');
  await page.getByText('Draw three · 0 moves').waitFor();
  const diamonds = await page
    .locator('main')
    .evaluate((main) => getComputedStyle(main).getPropertyValue('--card-diamonds'));
  expect(diamonds).not.toBe('');
  await press(page, 'Share');
  await press(page, 'Back to the previous game');
  await page.getByText('Draw one · 2 moves').waitFor();
});

test('a saved file opens again, as UTF-16 too, and a wrong one is named', async () => {
  const page = await afterDraws(2);
  const save = await stored(page);
  await press(page, 'New');
  await press(page, 'Start a new game');
  await press(page, 'Share');
  const open = (name, buffer) =>
    page.locator('[type=file]').setInputFiles({ name, mimeType: 'application/json', buffer });
  await open('war.json', Buffer.from(save.replace('klondike', 'war')));
  await page.getByText("war.json: The save is of 'war'").waitFor();
  await open('mine.json', Buffer.from(`\ufeff${save}`, 'utf16le'));
  await page.getByText('2 moves').waitFor();
  expect(JSON.parse(await stored(page))).toEqual({ ...JSON.parse(save), noRecord: 'shared' });
});

test.each([
  ['damaged', '{"format":1,"game":"klon'],
  ['newer', '{"format":99}'],
])('a %s save gets a message, and is kept', async (word, text) => {
  const page = await openPage('#/');
  await page.evaluate(([key, value]) => localStorage.setItem(key, value), [SAVE, text]);
  await page.locator('a[href="#/klondike"]').last().click();
  expect(await page.getByRole('alert').textContent()).toContain(word);
  expect(await stored(page)).toBe(text);
  await press(page, 'Start a new game');
  await pileOn(page, 'stock').waitFor();
  expect(await stored(page, 'parlour:save:klondike:kept-1')).toBe(text);
});

test('full storage gets a message; play goes on, and the last save is kept', async () => {
  const page = await afterDraws(1);
  const save = await stored(page);
  await page.evaluate(() => {
    for (let size = 2 ** 22, count = 0; size >= 1;) {
      try {
        localStorage.setItem(String(count++), 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await pileOn(page, 'stock').click();
  await page.getByText('storage is full').waitFor();
  expect([await positionOf(page), await stored(page)]).toEqual([2, save]);
});

test('a bad link says what is wrong, and a game that can’t load fails in its own frame', async () => {
  const prepare = (page) => page.route(/War.*\.js$/, (route) => route.abort());
  const page = await openPage('#/war', { prepare, expectedErrors: /Failed to load/ });
  await page.getByText('War could not be loaded').waitFor();
  await page.evaluate(() => (location.hash = '#/klondike?draw=2'));
  expect(await page.getByText('The option').textContent()).toBe(`The option 'draw' must be 1 or 3, not "2"`);
  await pileOn(page, 'stock').waitFor();
});

test('a match of two people opens from its link behind the cover, and Share says what a link holds', async () => {
  const page = await openPage('#/gin-rummy?seed=tea&players=person,person');
  await page.getByRole('button', { name: 'Share', exact: true }).click();
  await page.getByText('A link or a file holds every card').waitFor();
  const other = await openPage(await page.getByLabel('This game as it stands').inputValue());
  await other.getByRole('button', { name: 'Show my cards' }).waitFor();
  expect(await other.locator('[data-pile^=hand][data-card]').count()).toBe(0);
});

test('when storage is full, New leaves the unfinished match where it is', async () => {
  const page = await openPage('#/klondike?seed=unfinished');
  await pileOn(page, 'stock').click();
  await waitForPosition(page, 1);
  await page.evaluate(() => {
    for (let size = 2 ** 23, key = 0; size >= 1; size /= 2) {
      try {
        for (;;) localStorage.setItem(key++, 'x'.repeat(size));
      } catch {
        // The next size may still fit.
      }
    }
  });
  await page.getByRole('button', { name: 'New', exact: true }).click();
  await press(page, 'Start a new game');
  await page.getByText('storage is full').waitFor();
  await waitForPosition(page, 0);
  await page.reload();
  await waitForPosition(page, 1);
});

test('the browser is asked to keep its storage once a draft has been written', async () => {
  const prepare = (page) =>
    page.addInitScript(() => (navigator.storage.persist = async () => (window.hasAsked = true)));
  const page = await openPage('#/studio', { prepare });
  await page.locator('.cm-content').click();
  await page.keyboard.type('# mine');
  await page.waitForFunction(() => window.hasAsked);
});
