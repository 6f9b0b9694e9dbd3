import { patience, shippedRules, winnableSeed } from '@cards/patience';
import { Match } from '@parlour/core';
import { clickOn, firefox, openInFirefox } from '@parlour/tooling/firefox';
import { repoRoot, serveFolder } from '@parlour/tooling/site';
import { loadTwist } from '@words/twist';
import { join } from 'node:path';
import { sweep } from '@parlour/tooling/sweep';
import { describe, expect, onTestFinished, test } from 'vitest';

const RESULT = '[aria-label=Result]';
const press = (page, words) => page.locator(`button::-p-text(${words})`).click();
const textOf = async (page, selector) =>
  (await page.waitForSelector(selector)).evaluate((one) => one.textContent);
const atPosition = (page, position, within = '') =>
  page.waitForSelector(`${within}[data-position="${position}"]`);

/** Clicks the first thing on offer, a button before a card, until there is a result. */
async function playToTheEnd(page, buttons, cards = buttons) {
  while ((await page.waitForSelector([RESULT, buttons, cards].join())) && !(await page.$(RESULT))) {
    const offered = (await page.$(buttons)) ? buttons : cards;
    await clickOn(page, `${offered}, ${RESULT} h2`);
  }
  return textOf(page, RESULT);
}

describe.skipIf(!firefox)(firefox ? 'in Firefox' : 'in Firefox (skipped: it is not installed)', () => {
  sweep(['whist?deals=1', 'cribbage?deals=1', 'seasons?seats=2', 'sevens?seats=3'], (route) =>
    route.startsWith('seasons'),
  )('%s is played to its end against bots in a worker', async (route) => {
    const page = await openInFirefox(`#/${route}&seed=1`);
    const buttons = '[data-continue], [data-confirm]:enabled, [data-answer]';
    expect(await playToTheEnd(page, buttons, '[data-playable]:not([aria-pressed])')).toMatch(/win|draw/);
  });

  test('a hand of hold’em is called down to its winner', async () => {
    const page = await openInFirefox('#/holdem?seed=1&seats=2');
    const winners = '[aria-label=Winners] li';
    const isOffered = () =>
      [...document.querySelectorAll('button:enabled')].find((one) =>
        /^\s*(Check|Call|Next hand)/.test(one.textContent),
      );
    while (!(await page.$(winners))) {
      const button = await page.waitForFunction(isOffered);
      if (!(await page.$(winners))) await button.click();
    }
    expect(await textOf(page, winners)).toMatch(/wins?/);
  });

  test('a card is dragged in FreeCell, and the match outlives a reload', async () => {
    const page = await openInFirefox('#/freecell?deal=1');
    const boxOf = async (selector) => (await page.waitForSelector(selector)).boundingBox();
    const [from, to] = [await boxOf('button[data-card="6s"]'), await boxOf('button[data-pile=cell0]')];
    await page.mouse.move(from.x + 20, from.y + 20);
    await page.mouse.down();
    await page.mouse.move(to.x + 20, to.y + 20, { steps: 5 });
    await page.mouse.up();
    await atPosition(page, 1);
    await page.reload();
    const card = await page.waitForSelector('button[data-card="6s"]');
    expect(await card.evaluate((one) => one.dataset.pile)).toBe('cell0');
  });

  test('the solver’s worker wins a patience', { tags: 'exhaustive' }, async () => {
    const page = await openInFirefox(`#/golf?seed=${winnableSeed(patience(shippedRules.golf), 'tea')}`);
    await press(page, 'Solver');
    await press(page, 'Watch');
    await page.waitForSelector('h2::-p-text(You win!)', { timeout: 180_000 });
    expect(await page.$$('[data-pile^=column][data-card]')).toEqual([]);
  });

  test('the 8 puzzle is solved by its worker’s hints and the keyboard, in the fewest moves', async () => {
    const page = await openInFirefox('#/sliding?seed=1&width=3&height=3&distance=6');
    for (let made = 0; made < 6; made++) {
      await atPosition(page, made);
      await press(page, 'Hint');
      const way = await page.waitForFunction(() => /Slide \d+ (\w+)/.exec(document.body.innerText)?.[1]);
      await page.keyboard.press(`Arrow${(await way.jsonValue()).replace(/^./, (one) => one.toUpperCase())}`);
    }
    await expect.poll(() => textOf(page, RESULT)).toContain('fewest possible');
  });

  test('the word of a round of Twist is typed, and scores 40', async () => {
    const { word } = new Match(await loadTwist(), { seed: 'tea' }).state.round;
    const page = await openInFirefox('#/twist?seed=tea&timed=false');
    await page.waitForSelector('[data-rack]');
    await page.keyboard.type(word);
    await page.keyboard.press('Enter');
    await expect.poll(() => textOf(page, '[data-score]')).toBe('40');
  });

  test('a page with no build step plays a whole game in <parlour-game>', async () => {
    const site = await serveFolder(join(repoRoot, 'examples/plain-html'));
    onTestFinished(() => site.close());
    const page = await openInFirefox(`${site.url}game.html`);
    await page.evaluate(() => addEventListener('end', ({ detail }) => (document.title = detail.summary)));
    const inside = 'parlour-game >>> ';
    const first = await page.waitForSelector(`${inside}[data-card]`);
    const [card, label] = await first.evaluate((one) => [one.dataset.card, one.ariaLabel]);
    for (const round of [0, 1, 2]) {
      await atPosition(page, round, inside);
      await clickOn(page, `${inside}[data-card="${card}"]`);
    }
    await expect.poll(() => page.title()).toBe(`Card number 14 is the ${label.split(',')[0]}.`);
  });
});
