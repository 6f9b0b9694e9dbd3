import { freeCell, klondike, war } from '@cards/classics';
import { cardName } from '@cards/deck';
import { solve, stepsOf } from '@cards/patience';
import { Match } from '@parlour/core';
import { axeFindings, openPage, PHONE } from '@parlour/tooling/browser';
import {
  cardOn,
  cornerOf,
  pileOn,
  positionOf,
  waitForPosition,
  withInstantBots,
} from '@parlour/tooling/playing';
import { expect, test } from 'vitest';
import { playByHints } from './players.js';

const winnable = Array.from({ length: 20 }, (_, seed) => playByHints(seed, 1))
  .filter(({ outcome }) => outcome.winners.length > 0)
  .sort((a, b) => a.position - b.position)[0];

async function drag(page, from, to) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await page.mouse.up();
}

/** Makes a match's moves on the page, and waits for those that the page makes by itself. */
async function perform(page, match, moves, tap, carry) {
  for (const move of moves) {
    if (move.kind === 'auto') continue;
    if (move.kind === 'draw') await tap(await cornerOf(pileOn(page, 'stock')));
    else {
      const card = match.view(0).piles[move.from].at(-move.count);
      await carry(
        await cornerOf(cardOn(page, card)),
        await cornerOf(page.locator(`[data-pile="${move.to}"]`).last()),
      );
    }
    match.play(0, move);
    while (match.moves(0)[0]?.kind === 'auto') match.play(0, { kind: 'auto' });
    await waitForPosition(page, match.position);
  }
}

test('a Klondike deal is won by dragging, and finishes itself', async () => {
  const page = await openPage(`#/klondike?seed=${winnable.seed}`);
  const moves = winnable.turns.map(([, move]) => move);
  const click = ({ x, y }) => page.mouse.click(x, y);
  await perform(page, new Match(klondike, { seed: winnable.seed }), moves, click, (from, to) =>
    drag(page, from, to),
  );
  await page.getByRole('heading', { name: 'You win!' }).waitFor();
  await pileOn(page, 'fan3').waitFor();
  expect(await axeFindings(page)).toEqual([]);
});

test('FreeCell deal 1 is won on a phone, by tap and tap', async () => {
  const page = await openPage('#/freecell?deal=1', PHONE);
  const match = new Match(freeCell, { options: { deal: 1 } });
  const tap = ({ x, y }) => page.touchscreen.tap(x, y);
  const moves = stepsOf(freeCell, match.state, solve(freeCell, match.state).moves).map(({ move }) => move);
  // The first press only warns that the game will not count.
  await page.getByRole('button', { name: 'Hint' }).tap();
  await page.getByRole('button', { name: 'Hint' }).tap();
  await page
    .locator('main')
    .getByText(`Hint: ${cardName(match.view(0).piles[moves[0].from].at(-1))}`)
    .waitFor();
  await perform(page, match, moves, tap, (from, to) => tap(from).then(() => tap(to)));
  await page.getByRole('heading', { name: 'You win!' }).waitFor();
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(PHONE.viewport.height);
});

test('a card moves by keyboard, and a wrong drop says why', async () => {
  const page = await openPage('#/freecell?deal=1');
  await cardOn(page, '6s').focus();
  await page.keyboard.press('ArrowRight');
  expect(await page.locator(':focus').getAttribute('aria-label')).toBe('nine of clubs, Column 2');
  for (const key of ['Enter', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expect
    .poll(() => page.locator(':focus').getAttribute('aria-label'))
    .toBe('nine of clubs, Free cell 2');

  await drag(page, await cornerOf(cardOn(page, '6s')), await cornerOf(cardOn(page, '2h')));
  await page.getByText('The six of spades can’t go on the two of hearts').waitFor();
  expect(await positionOf(page)).toBe(1);
});

test('taps on the stock during the deal are neither lost nor doubled', async () => {
  // Slowed a hundredfold, the deal is sure to be in the air when the taps come.
  const slowly = async (page) => {
    await (
      await page.context().newCDPSession(page)
    ).send('Animation.setPlaybackRate', { playbackRate: 0.01 });
  };
  const page = await openPage('#/klondike?seed=1', { reducedMotion: 'no-preference', prepare: slowly });
  const { x, y } = await cornerOf(pileOn(page, 'stock'));
  expect(await page.evaluate(() => document.getAnimations().length)).toBeGreaterThan(20);
  for (let tap = 0; tap < 5; tap++) await page.mouse.click(x, y);
  await page.getByRole('button', { name: 'Stock, 19 cards' }).waitFor();
  expect(await positionOf(page)).toBe(5);
});

test('a card that is played travels there as the same element', async () => {
  const page = await openPage('#/freecell?deal=1', { reducedMotion: 'no-preference' });
  const sprite = await page.locator('.sprite:has([aria-label="six of spades"])').elementHandle();
  await cardOn(page, '6s').dblclick();
  const cell = await pileOn(page, 'cell0').boundingBox();
  await expect.poll(async () => Math.round((await sprite.boundingBox()).y)).toBe(Math.round(cell.y));
});

test('War is played against the computer to its end', async () => {
  const page = await openPage('#/war?seed=3&battles=26', { prepare: withInstantBots });
  const match = new Match(war, { seed: 3, options: { battles: 26 } });
  while (!match.outcome) {
    await pileOn(page, 'deck0').click();
    match.play(0, 'flip');
    match.play(1, 'flip');
    await waitForPosition(page, match.position);
  }
  expect(await page.getByRole('region', { name: 'Result' }).textContent()).toContain(match.outcome.summary);
});

test('the trick finds the card, at the place that was named', async () => {
  const page = await openPage('#/trick?seed=1', PHONE);
  const card = await page.locator('[data-card]').nth(12).getAttribute('data-card');
  await page.getByLabel('Land it at place').selectOption('20');
  await page.getByRole('button', { name: 'How it works' }).tap();
  expect(await page.getByRole('region', { name: 'How it works' }).textContent()).toMatch(
    /base three is\s+201/,
  );
  for (let round = 0; round < 3; round++) await cardOn(page, card).tap({ position: { x: 9, y: 6 } });
  await page.getByText(`card number 20: the ${cardName(card)}!`).waitFor();
  expect(await cardOn(page, card).getAttribute('data-pile')).toBe('place20');
});
