import { evaluate } from '@cards/poker';
import { holdem } from '@cards/poker/games';
import { videoPoker } from '@cards/poker/video';
import { Match } from '@parlour/core';
import { axeFindings, openPage, PHONE } from '@parlour/tooling/browser';
import { withInstantBots } from '@parlour/tooling/playing';
import { expect, test } from 'vitest';
import { CASH, GG, STEAL } from './stars-hands.js';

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
  await button(page, 'Call 790, all in').waitFor();
  expect(await axeFindings(page)).toEqual([]);
  await button(page, 'Call 790, all in').click();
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
  const page = await openPage('#/holdem?seed=keys&seats=2', { prepare: withInstantBots });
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
  const page = await openPage('#/omaha?seed=full&seats=9', { ...PHONE, prepare: withInstantBots });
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
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await button(page, 'Link to this question').click();
  await button(page, 'Link copied').waitFor();
  await page.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  expect(await field('Player 1').inputValue()).toBe('AK');
});

test("the replayer takes a dropped history, and steps through it with each player's equity", async () => {
  const page = await openPage('#/poker-replayer');
  const replayer = page.getByRole('region', { name: 'Hand replayer' });
  await replayer.waitFor();
  await page.getByRole('list', { name: 'Hands' }).getByRole('button').nth(1).click();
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

/** Checks and calls until the hand is over, and gives the button that goes on. */
async function callDown(page) {
  const [answer, next] = [button(page, /^(Check|Call)/), button(page, /^(Next hand|You’re out)/)];
  for (await answer.or(next).waitFor(); !(await next.isVisible()); await answer.or(next).waitFor())
    await answer.click();
  return next;
}
const cardsIn = (text) =>
  text
    .replaceAll('10', 'T')
    .match(/\w[♣♦♥♠]/g)
    .map(([rank, suit]) => rank + 'cdhs'['♣♦♥♠'.indexOf(suit)]);

test.for([
  ['seed=qa&seats=6', 5],
  ['seed=bust&seats=6&format=tournament&stack=40', Infinity],
])(
  'with %s, each showdown names its winners, their hands and the five that play',
  { timeout: 240_000 },
  async ([query, hands]) => {
    const page = await openPage(`#/holdem?${query}`, { prepare: withInstantBots });
    let showdowns = 0;
    for (let hand = 1, isOut = false; hand <= hands && !isOut; hand++) {
      await page.getByText(new RegExp(`^Hand ${hand}\\b.*Blinds`)).waitFor();
      const faceUp = page.locator('[data-face=up]');
      await expect.poll(() => faceUp.count()).toBe(2);
      const own = await faceUp.evaluateAll((cards) => cards.map((card) => card.ariaLabel));
      const next = await callDown(page);
      // The player never folds, so a whole board is a showdown unless all the others did.
      const lines = await page.getByRole('list', { name: 'Winners' }).getByRole('listitem').allInnerTexts();
      const rivals = await page
        .locator('[data-seat] .deed')
        .evaluateAll((deeds) => deeds.filter(({ dataset }) => /fold|out/.test(dataset.deed)).length);
      if (rivals < 5) {
        showdowns++;
        const [, winner, name, five] = /^(\w+) wins? [\d,]+[^:]*: (.+?)(?:, \w+ kicker)?\n([^]+)/.exec(
          lines[0],
        );
        expect([cardsIn(five).length, evaluate(cardsIn(five)).description]).toEqual([5, name]);
        expect(await page.locator('[data-mood=winner] .name').allInnerTexts()).toContain(winner);
        await expect.poll(() => page.locator('[data-mark=highlight]').count()).toBe(5);
        for (const card of own)
          expect(await page.locator(`[data-face=up][aria-label="${card}"]`).count()).toBe(1);
      }
      isOut = (await next.innerText()).includes('out');
      if (isOut) expect(rivals).toBeLessThan(5);
      await next.click();
    }
    expect(showdowns).toBeGreaterThanOrEqual(hands === 5 ? 3 : 1);
  },
);

test('the pay table fits 320 pixels, and the trainer keeps its tally over a reload', async () => {
  const page = await openPage('#/video-poker?seed=tally&table=joker-poker', {
    ...PHONE,
    viewport: { width: 320, height: 568 },
  });
  for (const name of ['Deal', 'Draw', 'Deal', 'Draw']) await button(page, name).click();
  const tally = await page.getByText(/of 2 perfect/).innerText();
  await page.reload();
  expect(await page.getByText(/perfect ·/).innerText()).toBe(tally);
  const overrun = await page
    .getByRole('table')
    .evaluate((table) => table.offsetWidth - table.parentElement.offsetWidth);
  expect([overrun, await fitsWindow(page)]).toEqual([0, true]);
});

test('the odds calculator loses no typed range, and keeps its result in sight on a phone', async () => {
  const page = await openPage(`#/poker-odds/${encodeURIComponent('1~holdem~~~AA~KK')}`, PHONE);
  const field = page.getByRole('textbox', { name: 'Player 2' });
  await field.fill('JJ+,AQz');
  await button(page, '22').tap({ force: true });
  expect(await field.inputValue()).toBe('JJ+,AQz');

  await field.fill('JJ+, AQs+');
  await button(page, '72o').scrollIntoViewIfNeeded();
  const { x, y } = await button(page, '98s').boundingBox();
  const touch = await page.context().newCDPSession(page);
  await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: x + 9, y: y + 9 }] });
  for (const down of [15, 40, 80])
    await touch.send('Input.dispatchTouchEvent', {
      type: 'touchMove',
      touchPoints: [{ x: x + 9, y: y + down }],
    });
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  expect(await field.inputValue()).toBe('JJ+, AQs+');

  for (const card of ['seven of spades', 'six of spades']) await button(page, card).tap();
  for (const game of ['Omaha', "Hold'em"]) await button(page, game).tap();
  await page.reload();
  expect(await field.inputValue()).toBe('JJ+, AQs+,7s6s');

  await button(page, '22').tap();
  await page.getByText(/^Exact, over/).waitFor();
  expect((await page.getByRole('list', { name: 'Equity' }).boundingBox()).y).toBeGreaterThan(0);
  expect(await field.inputValue()).toBe('JJ+,22,AQs+,7s6s');
});

test('the replayer lists, searches and adds up a PokerStars file, and keeps it over a reload', async () => {
  const page = await openPage('#/poker-replayer');
  const text = Array.from({ length: 999 }, (_, at) => STEAL.replace('#13', `#${100 + at}`)).join('') + CASH;
  await page.getByText('2 hands', { exact: true }).waitFor();
  await page
    .locator('[type=file]')
    .setInputFiles({ name: 'stars.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });
  await page.getByText('1,000 hands', { exact: true }).waitFor();
  await page.getByRole('searchbox', { name: 'Search the hands' }).fill('won:cy');
  await button(page, /Won by Cy Pot 16.80 Ann: folds, Cy, Di, Ann/).click();
  await page.getByRole('list', { name: 'Equities' }).getByText(/^Di /).waitFor();
  expect(await page.locator('.deed').count()).toBe(0);
  await page.reload();
  await button(page, 'Cy shows K♠ and K♥').click();
  await page.keyboard.press('End');
  await expect.poll(textOf(page)).toContain('Cy wins 16.04: Three of a kind, kings');
  await button(page, 'Players').click();
  await expect.poll(textOf(page)).toMatch(/Ann\s+1,000\s+91.60 EUR\s+91.6\s+100%\s+100%\s+92.33/);
  expect(await axeFindings(page)).toEqual([]);
});

test('no paste takes the place of a kept history, and a repeated hand is counted once', async () => {
  const page = await openPage('#/poker-replayer');
  await page.getByText('2 hands', { exact: true }).waitFor();
  const buffer = Buffer.from((CASH + STEAL + STEAL).replaceAll('€', '\x80'), 'latin1');
  await page.locator('[type=file]').setInputFiles({ name: 'mine.txt', mimeType: 'text/plain', buffer });
  await page.getByLabel('Encoding').selectOption('windows-1252');
  await page.getByText('3 hands', { exact: true }).waitFor();
  const paste = (text) =>
    page.evaluate((content) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', content);
      document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    }, text);
  await paste('milk, eggs and tea');
  await expect.poll(textOf(page)).toMatch(/no hand can be read[^]*3 hands/);
  await paste(GG);
  await page.getByText('1 hand', { exact: true }).waitFor();
  await page.reload();
  await page.getByLabel('History', { exact: true }).selectOption('mine.txt');
  await page.getByText('3 hands', { exact: true }).waitFor();
  await button(page, 'Players').click();
  await expect.poll(textOf(page)).toMatch(/1 repeated hand is counted only once[^]*Ann\s+2\s/);
  await button(page, 'Remove this history').click();
  await button(page, 'Remove it').click();
  await expect
    .poll(() => page.locator('header option').allTextContents())
    .toEqual(['Sample hands', expect.stringMatching(/^Pasted/)]);
});

test('the replayer finds cards in any order and starting hands, and seats the player who was dealt to at the bottom', async () => {
  const page = await openPage('#/poker-replayer');
  const found = () => page.getByRole('list', { name: 'Hands' }).locator('small:last-child').allTextContents();
  await expect.poll(found).toEqual(['#1', '#2']);
  for (const [query, hands] of Object.entries({
    '9c9h': ['#2'],
    AKs: ['#1'],
    99: ['#2'],
    AKo: [],
    '9h9c': ['#2'],
  })) {
    await page.getByLabel('Search the hands').fill(query);
    await expect.poll(found, { message: query }).toEqual(hands);
  }
  await page
    .locator('[type=file]')
    .setInputFiles({ name: 'cash.txt', mimeType: 'text/plain', buffer: Buffer.from(CASH) });
  await expect.poll(found).not.toContain('#2');
  await page
    .getByRole('list', { name: 'Actions' })
    .getByText(/Dealt to (.*) \[/.exec(CASH)[1])
    .first()
    .waitFor();
  const hero = /Dealt to .* \[(\w\w)/.exec(CASH)[1];
  const lowest = () =>
    page
      .locator('[data-pile^=hand]')
      .evaluateAll(
        (all) =>
          all.sort((a, b) => b.getBoundingClientRect().y - a.getBoundingClientRect().y)[0].dataset.pile,
      );
  await expect.poll(lowest).toBe(await page.locator(`[data-card="${hero}"]`).getAttribute('data-pile'));
});

test('the replayer opens the hands that were just played here', async () => {
  const page = await openPage('#/holdem?seed=1&seats=3', { prepare: withInstantBots });
  const card = await page.locator('[data-pile=hand0][data-card]').first().getAttribute('data-card');
  const next = button(page, 'Next hand');
  for (const call = button(page, /^(Call|Check)/); !(await next.count()); await call.or(next).waitFor())
    if (await call.count()) await call.click();
  await page.waitForTimeout(500);
  await page.evaluate(() => (location.hash = '#/poker-replayer'));
  await button(page, 'My hands').click();
  await page
    .getByRole('list', { name: 'Hands' })
    .getByText(/^Won by/)
    .and(page.getByText(/You|Amber|Basil/))
    .waitFor();
  await page.locator(`[data-card="${card}"]`).waitFor();
  expect(await page.locator('.notes').innerText()).toBe('');
});
