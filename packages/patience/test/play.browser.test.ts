import { patience, solve, stepsOf, winnableSeed } from '@cards/patience';
import { readRules } from '@cards/patience/file';
import { dailySeed, Match } from '@parlour/core';
import { axeFindings, openPage, PHONE } from '@parlour/tooling/browser';
import { cardOn, cornerOf, pileOn, positionOf, spotOn, waitForPosition } from '@parlour/tooling/playing';
import { expect, test } from 'vitest';
import { games } from './playing.js';

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const saidOn = (page, words) => page.locator('main .bar').getByText(words).waitFor();
const saveOf = (page, id) =>
  page.evaluate((key) => JSON.parse(localStorage.getItem(key)), `parlour:save:${id}:match`);

async function ask(page, what) {
  await press(page, 'Solver');
  await press(page, what);
}

async function win(page, match, tap) {
  for (const { piles, move } of stepsOf(match.game, match.state, solve(match.game, match.state).moves)) {
    if (move.kind === 'draw') await tap(await spotOn(pileOn(page, 'stock')));
    else {
      await tap(await cornerOf(cardOn(page, piles[move.from].at(-move.count))));
      if (move.to !== 'foundation0')
        await tap(await cornerOf(page.locator(`[data-pile="${move.to}"]`).last()));
    }
    match.play(0, move);
    await waitForPosition(page, match.position);
  }
  await page.getByRole('heading', { name: 'You win!' }).waitFor();
}

test('a game that is not shipped is written as JSON, measured, and played to a win', async () => {
  const text = `{
    "id": "molehill",
    "rows": ["  ?", " ? ?", "# # #"],
    "stock": { "to": "foundation" },
    "foundations": { "build": "up-or-down", "start": "dealt", "wrap": true }
  }`;
  const page = await openPage('#/patience-designer');
  await page.getByRole('textbox', { name: 'Rule file' }).fill(text.replace('"stock"', '"stok"'));
  await page.getByText("Line 4: stok is not a known field; did you mean 'stock'?").waitFor();
  await page.getByRole('textbox', { name: 'Rule file' }).fill(text);
  await page.getByText('The ace and the king are neighbours.').waitFor();
  await press(page, 'Measure the odds');
  await page.getByText(/Of 200 deals, \d+ were solved/).waitFor();
  expect(await axeFindings(page)).toEqual([]);

  const game = patience(readRules(text));
  const match = new Match(game, { seed: winnableSeed(game, dailySeed()) });
  await ask(page, 'Play today’s deal');
  for (const place of [3, 4, 5])
    await page
      .locator(`[data-pile=place${place}][data-card="${match.view(0).piles[`place${place}`][0]}"]`)
      .waitFor();
  await win(page, match, ({ x, y }) => page.mouse.click(x, y));
});

test('Pyramid is won on a phone', async () => {
  const seed = winnableSeed(games.pyramid, 'tea');
  const page = await openPage(`#/pyramid?seed=${seed}`, PHONE);
  await win(page, new Match(games.pyramid, { seed }), ({ x, y }) => page.touchscreen.tap(x, y));
});

test('Pyramid shades the 21 covered cards, and Canfield marks its foundations with the starting rank', async () => {
  const page = await openPage('#/pyramid?seed=1');
  await expect.poll(() => page.locator('[data-mark=dim]').count()).toBe(21);
  await page.goto(page.url().replace(/#.*/, '#/canfield?seed=1'));
  await saidOn(page, '13 in reserve');
  const [rank] = await page.locator('[data-pile^=foundation][data-card]').getAttribute('data-card');
  expect(await page.locator(`[data-sign="${rank}"]`).count()).toBe(4);
});

test('a lost game goes back to where it could be won, and the solution is watched', async () => {
  const page = await openPage(`#/golf?seed=${winnableSeed(games.golf, 'tea')}`);
  for (let draw = 0; draw < 12; draw++) await pileOn(page, 'stock').click();
  await ask(page, 'Can this still be won?');
  await saidOn(page, 'This position can’t be won.');
  await press(page, 'Go back');
  await saidOn(page, 'From here it can be won.');
  const position = await positionOf(page);
  expect(position).toBeLessThan(12);
  await press(page, 'Watch');
  await waitForPosition(page, position + 3);
  await press(page, 'Stop');
  await page.getByRole('button', { name: 'Solver' }).waitFor();
  expect((await saveOf(page, 'golf')).noRecord).toBe('aided');
});

test('a long search shows its progress, and can be stopped', async () => {
  const page = await openPage('#/spider?seed=1&suits=4');
  await ask(page, 'Can this still be won?');
  await saidOn(page, /Thinking… [\d,]+ positions/);
  await press(page, 'Stop');
  await saidOn(page, 'Score 500');
  await expect.poll(() => page.workers().filter((worker) => worker.url().includes('solver'))).toEqual([]);
});

test('with winnable deals only, a new deal is one that can be won', async () => {
  const page = await openPage('#/fan?seed=1');
  await press(page, 'Solver');
  await page.getByLabel('Winnable deals only').check();
  await page.keyboard.press('Escape');
  await press(page, 'New');
  await expect.poll(async () => (await saveOf(page, 'fan')).seed).not.toBe('1');
  const expected = winnableSeed(games.fan, (await saveOf(page, 'fan')).seed.slice(0, 64));
  await expect.poll(async () => (await saveOf(page, 'fan')).seed, { timeout: 30_000 }).toBe(expected);
  expect((await saveOf(page, 'fan')).noRecord).toBeUndefined();
});

test("the designer keeps a user's own rules over Start from and a reload", async () => {
  const page = await openPage('#/patience-designer', {
    prepare: (page) =>
      page.addInitScript(() => {
        if (!sessionStorage.seeded)
          localStorage['parlour:shelf:patience-designer:draft'] =
            '{ "id": "mine", "extends": "freecell", "cells": { "count": 7 } }';
        sessionStorage.seeded = 'yes';
      }),
  });
  await page.getByText('There are seven free cells').waitFor();
  await page.getByLabel('Start from').selectOption('golf');
  await page.reload();
  await page.getByText('"my-golf"').waitFor();
  await page.getByLabel('Draft', { exact: true }).selectOption('my-patience');
  await page.getByText('There are seven free cells').waitFor();
});

test('the designer measures nothing while its file has an error', async () => {
  const page = await openPage('#/patience-designer');
  await page.getByRole('textbox', { name: 'Rule file' }).fill('{ "id": "mine", "extends": "freecel" }');
  await page.getByRole('button', { name: 'Measure the odds', disabled: true }).waitFor();
  await page.getByRole('textbox', { name: 'Rule file' }).fill('{ "id": "mine", "extends": "freecell" }');
  await page.getByRole('button', { name: 'Measure the odds', disabled: false }).waitFor();
});
