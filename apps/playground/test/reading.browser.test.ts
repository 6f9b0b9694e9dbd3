import { cribbage, ginRummy } from '@cards/melds';
import { patience, shippedRules, solve, stepsOf, winnableSeed } from '@cards/patience';
import { Match } from '@parlour/core';
import * as plugins from '@parlour/playground/plugins';
import { axeFindings, openPage, PHONE } from '@parlour/tooling/browser';
import {
  cardOn,
  pileOn,
  positionOf,
  spotOn,
  waitForPosition,
  withInstantBots,
} from '@parlour/tooling/playing';
import { expect, test } from 'vitest';

const SMALL = { ...PHONE, viewport: { width: 360, height: 640 } };
const logicOf = (id) =>
  Object.values(plugins)
    .flatMap(({ games = [] }) => games)
    .find((entry) => entry.id === id)
    .logic();
const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });
const sheetOn = (page) => page.locator('[data-reckoning]');
const cardsIn = (page, pile) =>
  page.locator(`[data-pile^=${pile}][data-card]`).evaluateAll((all) => all.map((one) => one.dataset.card));

/** Opens a match as the player's own stored one. */
function resume(match, kinds, settings = {}) {
  const save = JSON.stringify({ ...match.save(), players: kinds.map((kind) => ({ kind })) });
  const store = ([key, text]) => void (localStorage[key] ??= text);
  const prepare = (page) =>
    withInstantBots(page).then(() =>
      page.addInitScript(store, [`parlour:save:${match.game.id}:match`, save]),
    );
  return openPage(`#/${match.game.id}`, { prepare, ...settings });
}

async function figuresOn(page) {
  await button(page, 'Statistics').click();
  const figures = await page.locator('[data-figure] dd').allTextContents();
  await page.keyboard.press('Escape');
  return figures.slice(0, 3).map(Number);
}

test.each([0, 1])(
  'when seat %i of two people knocks, both see the showdown, and a cover comes before the next hand',
  async (knocker) => {
    const hands = ['Ac 2c 3c 4h 5h 6h 9s 9d 9h 2s', '7d 8d 6d Js Jh Jc Qs Qh Qc 2d'];
    const match = new Match(ginRummy, { seed: 'qa2', options: { deal: { hands } } });
    if (knocker === 1) match.play(0, 'pass');
    match.play(knocker, 'take');
    const { knock } = match.moves(knocker).find((move) => move.knock);
    const page = await resume(match, ['person', 'person'], SMALL);
    await button(page, 'Show my cards').click();
    await button(page, 'Knock').click();
    await cardOn(page, knock).press('Enter');
    await sheetOn(page)
      .getByText(/deadwood/)
      .first()
      .waitFor();
    expect((await cardsIn(page, 'shown')).length).toBe(20);
    expect(await button(page, 'Show my cards').count()).toBe(0);
    await button(page, 'Continue').click();
    await button(page, 'Show my cards').waitFor();
    expect(await cardsIn(page, 'hand')).toEqual([]);
  },
);

test('in Gin, melds lie apart, a lay-off joins its meld, and the sheet waits with its arithmetic', async () => {
  const hands = ['Ac 2c 3c 4h 5h 6h 9s 9d 9h 5s', '7h 8h 9c Js Jh Jc Qs Qh 2d 3d'];
  const match = new Match(ginRummy, { seed: 1, options: { deal: { hands } } });
  match.play(0, 'take');
  const page = await resume(match, ['person', 'bot'], SMALL);
  const groupsIn = (pile) =>
    page.locator(`[data-pile=${pile}][data-card]`).evaluateAll((all) => {
      const places = all.map((one) => new DOMMatrix(one.style.transform));
      const isApart = (at) =>
        at > 0 &&
        (places[at].f !== places[at - 1].f || places[at].e - places[at - 1].e > all[at].offsetWidth);
      return all
        .map((one, at) => (isApart(at) ? '|' : '') + one.dataset.card)
        .join('')
        .split('|');
    });
  await expect.poll(() => groupsIn('hand0')).toEqual(expect.arrayContaining(['Ac2c3c', '4h5h6h']));
  await button(page, 'Knock').click();
  await page.locator('[data-playable]').last().press('Enter');
  await expect.poll(() => groupsIn('shown0')).toEqual(expect.arrayContaining(['Ac2c3c', '4h5h6h7h8h']));
  expect(await sheetOn(page).innerText()).toMatch(/Amber has 25 in deadwood.*You score 25 − \d+/s);
  expect(await axeFindings(page)).toEqual([]);
  const position = await positionOf(page);
  await page.waitForTimeout(3000);
  expect([await sheetOn(page).count(), await positionOf(page)]).toEqual([1, position]);
});

test('in Cribbage the count lies by itself, and each combination of a hand is lit in turn', async () => {
  const match = new Match(cribbage, {
    seed: 1,
    options: { deal: { hands: ['Kh Qh 5h 5d 2c 3c', 'Ks Ts 9s As 4c 6c'] } },
  });
  const moves = [
    [0, ['2c', '3c']],
    [1, ['4c', '6c']],
    [0, 'Kh'],
    [1, 'Ks'],
    [0, 'Qh'],
    [1, 'As'],
    [0, '5h'],
    [1, 'Ts'],
  ];
  for (const [seat, move] of moves) match.play(seat, move);
  const page = await resume(match, ['person', 'bot'], SMALL);
  await expect.poll(() => cardsIn(page, 'count')).toEqual(['5h', 'Ts']);
  expect((await cardOn(page, 'Ts').boundingBox()).width).toBeGreaterThan(50);
  await cardOn(page, '5d').press('Enter');
  const lit = () =>
    page.locator('[data-mark=highlight] [role=img]').evaluateAll((all) =>
      all
        .map((one) => one.ariaLabel)
        .sort()
        .join(),
    );
  await sheetOn(page).getByRole('button', { name: /^Pair/ }).first().waitFor();
  const first = await lit();
  await expect.poll(lit).not.toBe(first);
  await sheetOn(page).getByRole('button', { name: /^Pair/ }).first().click();
  await expect.poll(lit).toMatch(/^(\w+) of \w+,\1 of \w+$/);
});

test('people who share a screen all see a trick, with its led card marked, before it is passed on', async () => {
  const match = new Match(await logicOf('hearts'), { seed: 1 });
  while (match.position < 7) match.play(match.actors[0], match.moves(match.actors[0])[0]);
  const [card] = match.moves(match.actors[0]);
  const page = await resume(match, Array(4).fill('person'));
  await button(page, 'Show my cards').click();
  await page.getByRole('button', { name: /^two of clubs, Led/ }).waitFor();
  await page.clock.install();
  await cardOn(page, card).press('Enter');
  expect([(await cardsIn(page, 'trick')).length, await cardsIn(page, 'hand')]).toEqual([4, []]);
  await page.clock.runFor(1500);
  await button(page, 'Show my cards').waitFor();
});

test.each(['spades', 'hearts', 'gin-rummy', 'blackjack'])('a replay of %s runs to its end', async (id) => {
  const match = new Match(await logicOf(id), { seed: 1 });
  while (match.position < 3) match.play(match.actors[0], match.moves(match.actors[0]).at(-1));
  const page = await resume(match, Array(match.seats).fill('person'));
  await button(page, 'Replay').click();
  await page.getByText('1/3').waitFor();
  await page.getByText('3/3').waitFor();
});

test('on a short phone the bids cover no name, and a bid by keyboard leaves the focus in the hand', async () => {
  const page = await openPage('#/spades?seed=1&players=bot,bot,bot,person', {
    ...PHONE,
    viewport: { width: 375, height: 553 },
    prepare: withInstantBots,
  });
  await button(page, 'Nil').waitFor();
  const boxes = (selector) =>
    page.locator(selector).evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
  const top = Math.min(...(await boxes('[data-answer]')).map(({ top }) => top));
  await expect
    .poll(async () => Math.max(...(await boxes('[data-plate]')).map(({ bottom }) => bottom)))
    .toBeLessThan(top);
  await button(page, '3').press('Enter');
  await page.locator('[data-playable]:focus').waitFor();
});

test('ten quick taps turn Klondike’s stock ten times, with a clock that outlasts a reload, and sounds that can be turned off', async () => {
  const countTones = () => {
    window.tones = 0;
    OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => window.tones++;
  };
  const page = await openPage('#/klondike?seed=1&draw=1', {
    guardsTaps: true,
    prepare: (fresh) => fresh.addInitScript(countTones),
  });
  await pileOn(page, 'stock').waitFor();
  const { x, y } = await spotOn(pileOn(page, 'stock'));
  for (let tap = 0; tap < 10; tap++) await page.mouse.click(x, y);
  const draws = () =>
    page.evaluate(
      () =>
        JSON.parse(localStorage['parlour:save:klondike:match']).moves.filter(
          ([, move]) => move.kind === 'draw',
        ).length,
    );
  expect(await draws()).toBe(10);
  expect(await page.evaluate(() => window.tones)).toBeGreaterThan(0);
  await expect.poll(() => page.getByRole('timer').textContent()).not.toBe('0:00');

  await page.reload();
  expect(await page.getByRole('timer').textContent()).not.toBe('0:00');
  await button(page, 'Options').click();
  await page.getByLabel('Sounds').selectOption('off');
  await page.keyboard.press('Escape');
  await pileOn(page, 'stock').click();
  expect([await draws(), await page.evaluate(() => window.tones)]).toEqual([11, 0]);
});

test('New asks before it leaves a game, and the way back is in the toolbar', async () => {
  const page = await openPage('#/golf?seed=1');
  await pileOn(page, 'stock').click();
  await button(page, 'New').click();
  await button(page, 'Keep playing').click();
  expect(await positionOf(page)).toBe(1);
  await button(page, 'New').click();
  await button(page, 'Start a new game').click();
  await waitForPosition(page, 0);
  await button(page, 'Go back').click();
  await waitForPosition(page, 1);
});

test('the day’s deal costs no game, is never dealt twice, and is marked on a calendar', async () => {
  const page = await openPage('#/klondike?seed=1', {
    prepare: (fresh) => fresh.clock.setFixedTime('2030-03-04T12:00'),
  });
  const seedOn = () => page.evaluate(() => JSON.parse(localStorage['parlour:save:klondike:match']).seed);
  const openDaily = async () => {
    await button(page, 'Solver').click();
    await button(page, 'Play today’s deal').click();
    await expect.poll(seedOn).toMatch(/^daily-2030-03-04/);
  };
  await pileOn(page, 'stock').click();
  await openDaily();
  await pileOn(page, 'stock').click();
  await button(page, 'New').click();
  await openDaily();
  await expect.poll(() => positionOf(page)).toBeGreaterThan(0);
  expect(await figuresOn(page)).toEqual([0, 0, 0]);

  await button(page, 'Statistics').click();
  await button(page, 'March 4, 2030: Begun').waitFor();
  expect(await axeFindings(page)).toEqual([]);
  await button(page, 'March 2, 2030: Not played').click();
  await expect.poll(seedOn).toMatch(/^daily-2030-03-02/);
});

test('a game that is won after undoing its loss counts as won', async () => {
  const game = patience(shippedRules.golf);
  const match = new Match(game, { seed: winnableSeed(game, '1') });
  const steps = stepsOf(game, match.state, solve(game, match.state).moves);
  for (const { move } of steps.slice(0, -1)) match.play(0, move);
  const page = await resume(match, ['person']);
  await button(page, 'Give up').click();
  await page.getByText('Game over').waitFor();
  expect(await figuresOn(page)).toEqual([1, 0, 0]);
  await button(page, 'Undo').click();
  await page.locator('[data-playable][data-card]').click();
  await page.getByText('You win!').waitFor();
  expect(await figuresOn(page)).toEqual([1, 1, 1]);
});

test('FreeCell says that a hint will void the record before it does', async () => {
  const page = await openPage('#/freecell?seed=1');
  const noRecord = () =>
    page.evaluate(() => JSON.parse(localStorage['parlour:save:freecell:match']).noRecord);
  await button(page, 'Hint').click();
  await page.locator('main .bar').getByText('won’t count').waitFor();
  expect(await noRecord()).toBeUndefined();
  await button(page, 'Hint').click();
  await page
    .locator('main .bar')
    .getByText(/^Hint:/)
    .waitFor();
  expect(await noRecord()).toBe('aided');
});

test('Blackjack offers insurance against an ace, and a player who leaves level has not lost to the house', async () => {
  const game = await logicOf('blackjack');
  const answersOf = (match) => match.view(0).question.answers;
  for (let seed = 0; ; seed++) {
    const match = new Match(game, { seed });
    while (!match.outcome)
      match.play(0, answersOf(match).find(({ text }) => /Bet 10$|Stand|No insurance/.test(text)).move);
    if (match.outcome.scores[0] !== 200) continue;
    await (await resume(match, ['person'])).getByText('You leave level').waitFor();
    break;
  }
  for (let seed = 0; ; seed++) {
    const match = new Match(game, { seed });
    match.play(0, answersOf(match)[0].move);
    if (match.view(0).piles.dealer[0][0] !== 'A') continue;
    await button(await resume(match, ['person']), 'Insure for 5').waitFor();
    break;
  }
});

test.each([
  ['en', 1100],
  ['en', 1250],
  ['de', 1250],
  ['es', 1570],
])('the toolbar leaves the title one line, in %s at %i px', async (locale, width) => {
  const page = await openPage('#/ninety-nine?seed=1', { locale, viewport: { width, height: 700 } });
  await page.locator('[data-playable]').first().waitFor();
  expect((await page.getByRole('heading', { level: 1 }).boundingBox()).height).toBeLessThan(30);
});
