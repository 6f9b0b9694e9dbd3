import { cardName, standardDeck } from '@cards/deck';
import { findGame, Match } from '@parlour/core';
import * as plugins from '@parlour/playground/plugins';
import { axeFindings, openPage, PHONE } from '@parlour/tooling/browser';
import { positionOf, waitForPosition, withInstantBots } from '@parlour/tooling/playing';
import { expect, test } from 'vitest';

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const figures = async (page) => {
  await press(page, 'Statistics');
  const shown = await page.locator('[data-figure] dd').allTextContents();
  await press(page, 'Close');
  return shown.map(Number);
};

test('two people play to the end at one screen, and no hidden card is ever in the page', async () => {
  const page = await openPage('#/crazy-eights?seed=pair&seats=2&players=person,person', PHONE);
  const cover = page.getByRole('button', { name: 'Show my cards' });
  await cover.waitFor();
  expect(await axeFindings(page)).toEqual([]);
  await page.evaluate(() => {
    window.sightings = [];
    const look = () =>
      window.sightings.push({
        position: Number(document.querySelector('[data-position]').dataset.position),
        isCovered: document.querySelector('.cover') !== null,
        cards: [
          ...new Set(document.body.innerHTML.toLowerCase().match(/\w+ of (clubs|diamonds|hearts|spades)/g)),
        ],
      });
    new MutationObserver(look).observe(document.body, {
      subtree: true,
      childList: true,
      attributes: true,
      characterData: true,
    });
    look();
  });
  const next = page.locator('.cover button, [aria-label=Result], [data-playable][data-card], [data-answer]');
  for (
    await next.first().waitFor();
    !(await page.getByRole('region', { name: 'Result' }).count());
    await next.first().waitFor()
  ) {
    await next.first().press('Enter');
  }

  const game = await findGame(Object.values(plugins), 'crazy-eights').logic();
  const match = Match.load(
    game,
    await page.evaluate(() => localStorage.getItem('parlour:save:crazy-eights:match')),
  );
  const namesIn = (viewer) =>
    standardDeck()
      .filter((card) => JSON.stringify(match.view(viewer).piles).includes(card))
      .map(cardName);
  const [played, sightings] = [new Set(), await page.evaluate(() => window.sightings)];
  let ownCardsSeen = 0;
  for (const { position, isCovered, cards } of sightings) {
    match.seek(position);
    for (const name of namesIn('spectator')) played.add(name);
    const own = cards.filter((name) => !played.has(name));
    const allowed = isCovered ? [] : namesIn(match.actors[0] ?? 'spectator');
    expect(
      own.filter((name) => !allowed.includes(name)),
      `after ${position} moves`,
    ).toEqual([]);
    ownCardsSeen += own.length;
  }
  expect(sightings.filter(({ isCovered }) => isCovered).length).toBeGreaterThan(5);
  expect(ownCardsSeen).toBeGreaterThan(20);
});

test('the log, the score sheet and the ending tell what happened, and Play again stays in reach', async () => {
  const page = await openPage('#/war?seed=1', { prepare: withInstantBots });
  await press(page, 'Flip');
  await waitForPosition(page, 2);
  await press(page, 'Log');
  const lines = await page.getByRole('list', { name: 'Log' }).getByRole('listitem').allTextContents();
  expect(lines.slice(-2).join(' ')).toMatch(/^Amber turns up the \w+ of \w+\. You turn up the/);
  await press(page, 'Scores');
  expect(await page.locator('tfoot td').allTextContents()).toEqual(['26', '26']);
  await press(page, 'Close');
  await press(page, 'Skip to the end');
  const result = page.getByRole('region', { name: 'Result' });
  await result.waitFor();
  expect(await result.getByRole('listitem').count()).toBe(2);
  await press(page, 'See the table');
  await press(page, 'Play again');
  expect(await positionOf(page)).toBe(0);
});

test('a game counts once in the statistics, and a shared or watched one not at all', async () => {
  const page = await openPage('#/war?seed=1', { prepare: withInstantBots });
  await press(page, 'Share');
  const link = await page.getByLabel('This deal from the start').inputValue();
  await press(page, 'Close');
  for (const name of ['Skip to the end', 'Undo', 'Skip to the end']) await press(page, name);
  const won = Number((await page.getByRole('region', { name: 'Result' }).textContent()).includes('You win'));
  await expect.poll(async () => (await figures(page)).slice(0, 4)).toEqual([1, won, won, won]);

  const other = await openPage(link);
  await press(other, 'Skip to the end');
  await other.evaluate(() => (location.hash = '#/war?seed=2&players=bot,bot'));
  await other.getByText('Juniper').waitFor();
  await expect.poll(() => positionOf(other)).toBeGreaterThan(1);
  await press(other, 'New');
  expect((await figures(other))[0]).toBe(0);
});

test('the developer’s panel is off until asked for, and then shows any seat, any time, and lets bots play', async () => {
  const page = await openPage('#/sevens?seed=1', { prepare: withInstantBots });
  await press(page, 'Options');
  expect(await page.getByRole('button', { name: 'Developer’s panel' }).count()).toBe(0);
  await page.getByRole('combobox', { name: 'Developer’s panel' }).selectOption('On');
  await press(page, 'Close');
  await press(page, 'Developer’s panel');
  await page.getByLabel('Viewer').selectOption('Basil');
  expect(await page.locator('[data-part=view] pre').textContent()).toMatch(/hand0: \[null[^]*hand2: \["/);
  await press(page, 'Let bots play');
  await page.getByRole('region', { name: 'Result' }).waitFor();
  for (const position of [0, 3]) {
    await page.getByRole('slider').fill(String(position));
    expect(await positionOf(page)).toBe(position);
  }
  expect((await figures(page))[0]).toBe(0);
});
