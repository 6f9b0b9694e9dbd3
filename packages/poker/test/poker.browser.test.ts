import { holdem } from '@cards/poker/games';
import { videoPoker } from '@cards/poker/video';
import { Match } from '@parlour/core';
import { axeFindings, openPage, PHONE } from '@parlour/tooling/browser';
import { expect, test } from 'vitest';

const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });
const textOf = (page) => () => page.locator('body').innerText();
const fitsWindow = (page) =>
  page.evaluate(
    () =>
      [...document.querySelectorAll('main button')].every(
        (each) =>
          each.getBoundingClientRect().bottom <= innerHeight &&
          each.getBoundingClientRect().right <= innerWidth,
      ) && document.documentElement.scrollHeight <= innerHeight,
  );

/** The second hand of three players with 1,210, 990 and 800 chips. The first is all in, and the second has called. */
async function unevenTable() {
  const match = new Match(holdem, { seats: 3, seed: 'side pot' });
  const raise = (to) => ({ kind: 'raise', to });
  const [call, fold, next] = [{ kind: 'call' }, { kind: 'fold' }, { kind: 'next' }];
  for (const move of [raise(200), call, fold, raise(100), fold, next, next, next, raise(1210), call])
    match.play(match.actors[0], move);
  return match;
}

test.each([
  ['desktop', {}],
  ['phone', PHONE],
])('on a %s, a call of two all-ins reaches a showdown with a side pot', async (_name, screen) => {
  const match = await unevenTable();
  const page = await openPage(`#/holdem?match=${await match.toLink()}`, screen);
  await button(page, 'Call 790').waitFor();
  expect(await axeFindings(page)).toEqual([]);
  await button(page, 'Call 790').click();
  await button(page, 'Next hand').waitFor();

  const winners = await page.getByRole('list', { name: 'Winners' }).innerText();
  expect(winners).toMatch(/wins? 2,400 from the main pot: \w/);
  expect(winners).toMatch(/(Amber|Basil) wins 380 from the side pot: \w/);
  await expect.poll(() => page.locator('[data-mark=highlight]').count()).toBe(5);
  match.play(0, { kind: 'call' });
  for (const [player, { stack }] of match.view(0).hand.players.entries()) {
    expect(await page.locator(`[data-seat="${match.view(0).order[player]}"] .stack`).innerText()).toBe(
      stack.toLocaleString('en'),
    );
  }
  expect([await axeFindings(page), await fitsWindow(page)]).toEqual([[], true]);
  await button(page, 'Next hand').click();
  await expect.poll(textOf(page)).toContain('Hand 3 of 20');
});

test('the result of a game waits until the board of its last all-in has been turned', async () => {
  const match = new Match(holdem, { seats: 2, seed: 'suspense', options: { hands: 1 } });
  if (match.actors[0] === 0) match.play(0, { kind: 'call' });
  match.play(1, { kind: 'raise', to: 1000 });
  const page = await openPage(`#/holdem?match=${await match.toLink()}`, { reducedMotion: 'no-preference' });
  await button(page, /^Call/).click();
  const result = page.getByRole('region', { name: 'Result' });
  await result.waitFor();
  expect(await page.getByRole('list', { name: 'Winners' }).count()).toBe(1);
});

test("a hand of hold'em is played against a bot by keyboard, with the slider", async () => {
  const page = await openPage('#/holdem?seed=keys&seats=2');
  const slider = page.getByRole('slider', { name: 'Bet size' });
  await slider.press('ArrowRight');
  await slider.press('ArrowRight');
  await button(page, 'Raise to 30').waitFor();
  await page.keyboard.press('b');
  const isOver = async () => (await page.keyboard.press('c'), button(page, 'Next hand').isVisible());
  await expect.poll(isOver, { timeout: 60_000 }).toBe(true);
  await page.keyboard.press('Enter');
  await expect.poll(textOf(page)).toContain('Hand 2 of 20');
});

test('nine-seat Omaha fits a phone, and a bet stops at the pot', async () => {
  const page = await openPage('#/omaha?seed=full&seats=9', PHONE);
  await button(page, 'Pot').tap();
  const amount = page.getByRole('spinbutton', { name: 'Bet in chips' });
  expect(await amount.inputValue()).toBe(await amount.getAttribute('max'));
  expect([await axeFindings(page), await fitsWindow(page)]).toEqual([[], true]);
});

test.each([
  ['desktop', {}],
  ['phone', PHONE],
])('on a %s, video poker deals, holds and draws, and the trainer prices a mistake', async (_name, screen) => {
  const match = new Match(videoPoker, { seed: 'trainer', options: { table: 'deuces-wild' } });
  match.play(0, { kind: 'deal', coins: 5 });
  match.play(0, { kind: 'draw', hold: [0, 1, 2, 4] });
  const page = await openPage('#/video-poker?seed=trainer&table=deuces-wild', screen);
  await button(page, 'Deal').click();
  await button(page, /^Hold the/)
    .first()
    .click();
  for (const key of '235') await page.keyboard.press(key);
  expect(await page.getByRole('button', { pressed: true, name: /^Hold the/ }).count()).toBe(4);
  await button(page, 'Draw').click();
  await expect.poll(textOf(page)).toMatch(/Best was to hold .* That cost \d\.\d+ credits/);
  await expect.poll(textOf(page)).toContain(`CREDITS ${match.view(0).credits}`);
  expect([await axeFindings(page), await fitsWindow(page)]).toEqual([[], true]);
  await button(page, 'All holds').click();
  await expect.poll(textOf(page), { timeout: 60_000 }).toContain('100.7620%');
  expect(await page.getByRole('dialog').getByRole('row').count()).toBe(33);
});

test('the odds calculator follows the grid and the picker, names a clash, and can be cancelled', async () => {
  const page = await openPage('#/poker-odds');
  const field = (name) => page.getByRole('textbox', { name });
  await field('Player 1').fill('AK');
  await field('Player 2').fill('');
  await button(page, 'QQ').click();
  await expect.poll(textOf(page)).toContain('43.94%');
  await button(page, 'JJ').hover();
  await page.mouse.down();
  await button(page, 'TT').hover();
  await page.mouse.up();
  expect(await field('Player 2').inputValue()).toBe('QQ-TT');
  expect(await axeFindings(page)).toEqual([]);

  await field('Board').focus();
  for (const suit of ['spades', 'hearts', 'clubs', 'diamonds']) await button(page, `ace of ${suit}`).click();
  await expect.poll(textOf(page)).toContain("Player 1's range can't be dealt");

  await field('Board').fill('');
  await field('Player 2').fill('random');
  await button(page, 'Add a player').click();
  await button(page, 'Count exactly').click();
  await expect.poll(() => page.getByRole('progressbar').evaluate((bar) => bar.value)).toBeGreaterThan(0);
  await button(page, 'Cancel').click();
  await expect.poll(textOf(page)).toContain('Sampled from 1,000,000 deals');
  await page.goto(await page.getByRole('link', { name: 'Link to this question' }).getAttribute('href'));
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  expect(await field('Player 1').inputValue()).toBe('AK');
});

test("the replayer takes a dropped history, and steps through it with each player's equity", async () => {
  const page = await openPage('#/poker-replayer');
  const replayer = page.getByRole('region', { name: 'Hand replayer' });
  await replayer.waitFor();
  await page.getByRole('combobox', { name: 'Hand' }).selectOption({ index: 1 });
  await button(page, /^p3 gets 5/).click();
  await expect.poll(textOf(page)).toMatch(/≈\d+%/);
  await page.keyboard.press('End');
  await expect.poll(textOf(page)).toContain('p1 wins 169');
  const drop = async (text) => {
    const dataTransfer = await page.evaluateHandle((content) => {
      const data = new DataTransfer();
      data.items.add(new File([content], 'hand.phh'));
      return data;
    }, text);
    await replayer.dispatchEvent('drop', { dataTransfer });
  };
  await drop(`variant = 'NT'
    players = ['<b>Aces</b>', 'Kings']
    antes = [0, 0]
    blinds_or_straddles = [1, 2]
    min_bet = 2
    starting_stacks = [50, 50]
    actions = ['d dh p1 AsAh', 'd dh p2 KsKh', 'p2 cbr 50', 'p1 cc', 'd db Kd7c2d', 'd db 3c', 'd db 9h']`);
  await expect.poll(textOf(page)).toMatch(/<b>Aces<\/b>\s+48 82\.6%/);
  for (let step = 0; step < 3; step++) await button(page, 'Next').click();
  await expect.poll(textOf(page)).toMatch(/Kings\s+0 91\.4%/);
  await page.keyboard.press('End');
  await expect.poll(textOf(page)).toContain('Kings wins 100: Three of a kind, kings');
  expect(await axeFindings(page)).toEqual([]);
  await drop('');
  await expect.poll(textOf(page)).toMatch(/hand.phh: There is no hand here[^]*Kings wins 100/);
});
