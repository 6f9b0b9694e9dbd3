import { Match } from '@parlour/core';
import * as plugins from '@parlour/playground/plugins';
import { openPage } from '@parlour/tooling/browser';
import { pileOn, positionOf, spotOn, waitForPosition, withInstantBots } from '@parlour/tooling/playing';
import { sweep } from '@parlour/tooling/sweep';
import { expect, test } from 'vitest';
import { standsForItsBoard } from './boards.js';

const games = Object.values(plugins).flatMap((plugin) => plugin.games ?? []);
const button = (page, name) =>
  page.getByRole('button', { name, exact: typeof name === 'string', disabled: false });
const saveOf = async (page, id) =>
  JSON.parse(await page.evaluate((key) => localStorage.getItem(key), `parlour:save:${id}:match`));

/** Two taps on one spot. Each carries its own time, so that a busy machine doesn't stretch the gap. */
async function tapTwice(page, target, gap = 120) {
  await target.waitFor();
  const spot = { ...(await spotOn(target)), button: 'left', clickCount: 1 };
  const input = await page.context().newCDPSession(page);
  const start = Date.now();
  for (const delay of [0, gap]) {
    await page.waitForTimeout(delay);
    const timestamp = (gap === 120 ? start + delay : Date.now()) / 1000;
    for (const type of ['mousePressed', 'mouseReleased'])
      await input.send('Input.dispatchMouseEvent', { type, timestamp, ...spot });
  }
}

const afterChoosing = (count) => async (page) => {
  for (let place = 0; place < count; place++) await page.locator('[data-playable]').nth(place).press('Enter');
  return page.locator('[data-confirm]');
};
const WITH_A_STOCK =
  'klondike klondike-3 klondike-vegas spider canfield forty-thieves golf tripeaks pyramid'.split(' ');
/** Nothing is lost by turning these stocks, so every tap counts. */
const GOES_ROUND = ['klondike', 'klondike-3', 'canfield'];
const MAIN_CONTROLS = {
  ...Object.fromEntries(WITH_A_STOCK.map((id) => [id, (page) => pileOn(page, 'stock')])),
  war: (page) => button(page, 'Flip'),
  trick: (page) => page.locator('[data-card]').first(),
  holdem: (page) => button(page, /^(Call|Check)/),
  omaha: (page) => button(page, /^(Call|Check)/),
  'video-poker': (page) => button(page, /^Deal/),
  blackjack: (page) => button(page, 'Bet 50'),
  twist: (page) => button(page, /^Twist/),
  sliding: (page) => page.locator('button.movable').first(),
  hearts: afterChoosing(3),
  'ninety-nine': afterChoosing(3),
  lanterns: (page) =>
    page
      .locator('[data-playable]')
      .last()
      .press('Enter')
      .then(() => button(page, 'Light')),
  cribbage: afterChoosing(2),
};
const anyControl = (page) => page.locator('[data-answer], [data-playable]').last();
const SEEDS = { trick: 'tea', blackjack: 'b1' };

async function expectToFitPhones(page, { id, logic }) {
  await page.locator('[data-position] button').first().waitFor({ state: 'attached' });
  // A board has most controls on the player's turn, which may come after several bots'.
  const game = await logic();
  const actors = async () => {
    const record = await saveOf(page, id);
    return game.actors((record ? Match.load(game, record) : new Match(game, { seed: '1' })).state);
  };
  await expect.poll(actors).toEqual([0]);
  const outside = () =>
    page.locator('.shell :is(button, input, select, p, h1, h2):visible').evaluateAll((all) => {
      const stage = document.querySelector('main').getBoundingClientRect();
      return all
        .filter((one) => {
          const { left, right, top, bottom } = one.getBoundingClientRect();
          const [ceiling, floor] = one.closest('main') ? [stage.top, stage.bottom] : [0, innerHeight];
          const isOut = left < -3 || right > innerWidth + 3 || top < ceiling - 3 || bottom > floor + 3;
          return isOut && !one.closest('.pl-unseen, .felt.scrolls');
        })
        .map((one) => one.outerHTML.slice(0, 100));
    });
  for (const [width, height] of [
    [320, 568],
    [667, 340],
  ]) {
    await page.setViewportSize({ width, height });
    await expect.poll(outside, { timeout: 5000, message: `${width} by ${height}` }).toEqual([]);
  }
}

// Opening a game takes longer than either check, so they share a page.
sweep(games, ({ id }) => standsForItsBoard(id))(
  '$id fits 320 px and a phone held sideways, and a double tap makes one move',
  async (entry) => {
    const { id, isAutomatic } = entry;
    const page = await openPage(`#/${id}?seed=${SEEDS[id] ?? 1}`, {
      hasTouch: true,
      guardsTaps: true,
      prepare: withInstantBots,
    });
    const desktop = page.viewportSize();
    await expectToFitPhones(page, entry);
    await page.setViewportSize(desktop);
    const control = await (MAIN_CONTROLS[id] ?? anyControl)(page);
    // This waits until the control has come to rest in the new size.
    await (await control.elementHandle()).waitForElementState('stable');
    await tapTwice(page, control);
    await page.waitForTimeout(300);
    const { moves } = await saveOf(page, id);
    expect(moves.filter(([seat, move]) => seat === 0 && !isAutomatic?.(move))).toHaveLength(
      GOES_ROUND.includes(id) ? 2 : 1,
    );
  },
);

test('quick play stays quick: both taps count after a beat, elsewhere at once, or if the player asks', async () => {
  const page = await openPage('#/klondike?seed=1', { guardsTaps: true });
  await tapTwice(page, pileOn(page, 'stock'), 400);
  await waitForPosition(page, 2);
  for (let press = 0; press < 3; press++) await page.keyboard.press('Enter');
  await waitForPosition(page, 5);

  const trick = await openPage('#/trick?seed=tea', { guardsTaps: true });
  for (const column of [0, 2]) await trick.locator(`[data-card][data-pile=column${column}]`).last().click();
  await waitForPosition(trick, 2);

  const unguarded = await openPage('#/trick?seed=tea');
  await tapTwice(unguarded, MAIN_CONTROLS.trick(unguarded));
  await waitForPosition(unguarded, 2);
});

async function secondTab(page, hash = '') {
  const other = await page.context().newPage();
  await other.goto(page.url().replace(/\?.*/, '') + hash);
  return other;
}

test('two tabs play one game by turns, and two games side by side, and lose nothing', async () => {
  const left = await openPage('#/klondike?seed=left');
  await pileOn(left, 'stock').click();
  const right = await secondTab(left);
  await pileOn(right, 'stock').click();
  await waitForPosition(left, 2);
  await pileOn(left, 'stock').click();
  await waitForPosition(right, 3);

  await button(right, 'New').click();
  await button(right, 'Start a new game').click();
  for (const page of [right, left, right]) await pileOn(page, 'stock').click();
  for (const page of [left, right]) await page.reload();
  await waitForPosition(left, 4);
  await waitForPosition(right, 2);
});

test('two tabs on one Studio draft keep what each typed', async () => {
  const left = await openPage('#/studio');
  await left.locator('.cm-content').waitFor();
  const right = await secondTab(left);
  await right.locator('.cm-content').waitFor();
  for (const [page, other, word] of [
    [left, right, 'left'],
    [right, left, 'right'],
  ]) {
    await page.locator('.cm-content').press('Control+Home');
    await page.keyboard.insertText(`# ${word} tab\n`);
    await other.getByText(`# ${word} tab`).waitFor();
  }
  await left.reload();
  expect(await left.locator('.cm-content').innerText()).toMatch(/^# right tab\n# left tab\n/);
});

test("two tabs that edit Twist's rules each keep a draft", async () => {
  const left = await openPage('#/twist?seed=left&timed=false');
  await button(left, 'Edit rules').click();
  const right = await secondTab(left, '?seed=right&timed=false');
  await right.locator('.cm-content').waitFor();
  const stored = (key) => left.evaluate((name) => localStorage.getItem(`parlour:shelf:twist:${name}`), key);
  for (const [page, word, draft] of [
    [left, 'left', 'My rules'],
    [right, 'right', 'My rules-2'],
  ]) {
    await page.locator('.cm-content').press('Control+End');
    await page.keyboard.insertText(`\n// ${word} tab`);
    await expect.poll(() => stored(`1:text:${draft}`)).toContain(`// ${word} tab`);
  }
  expect(await stored('1:text:My rules')).toContain('// left tab');
});

test('a reload keeps Redo, even after Restart', async () => {
  const page = await openPage('#/klondike?seed=1');
  for (let draw = 0; draw < 2; draw++) await pileOn(page, 'stock').click();
  await button(page, 'Restart').click();
  await page.reload();
  for (let redo = 0; redo < 2; redo++) await button(page, 'Redo').click();
  expect(await positionOf(page)).toBe(2);
});

test('Space and Enter don’t press the last button clicked, and the focus outlives a button', async () => {
  const page = await openPage('#/klondike?seed=1');
  for (let draw = 0; draw < 3; draw++) await pileOn(page, 'stock').click();
  await page.locator('h1').click();
  await button(page, 'Undo').click();
  for (const key of ['Space', 'Enter']) await page.keyboard.press(key);
  expect(await positionOf(page)).toBe(2);

  const blackjack = await openPage('#/blackjack?seed=b1', { prepare: withInstantBots });
  await button(blackjack, 'Bet 50').press('Enter');
  await expect
    .poll(() => blackjack.evaluate(() => document.activeElement.textContent.trim()))
    .toMatch(/^(Hit|Stand|Double)$/);
});
