import { standardDeck } from '@cards/deck';
import { packLink } from '@parlour/core/internal';
import { openPage, PHONE } from '@parlour/tooling/browser';
import { playToTheEnd, spotOn, withInstantBots } from '@parlour/tooling/playing';
import { cleanUp, startServer } from '@parlour/tooling/processes';
import { sweep } from '@parlour/tooling/sweep';
import { afterAll, expect, test } from 'vitest';

const GAMES = [
  'hearts',
  'spades',
  'euchre',
  'oh-hell',
  'whist',
  'pinochle',
  'bridge',
  'gin-rummy',
  'cribbage',
];
const NARROW = { ...PHONE, viewport: { width: 360, height: 680 } };
const { url } = await startServer('--pace', 0, '--message-rate', 200);
afterAll(cleanUp);

const press = (page, name) => page.getByRole('button', { name, exact: true }).first().click();
const handOn = (page) => page.locator('[data-pile=hand0][data-card]');
const cardsOf = (page) => handOn(page).evaluateAll((all) => all.map((one) => one.dataset.card));

sweep(GAMES, (id) => ['hearts', 'euchre', 'gin-rummy', 'cribbage'].includes(id))(
  '%s is tapped through to its end on a phone',
  async (id) => {
    const page = await openPage(`#/${id}?seed=1&deals=1`, { ...PHONE, prepare: withInstantBots });
    expect(await playToTheEnd(page)).toMatch(/(win!?|wins|draw).*\d/s);
  },
);

test('the result says how the last deal was won', async () => {
  const page = await openPage('#/gin-rummy?seed=1&deals=1', { ...PHONE, prepare: withInstantBots });
  expect(await playToTheEnd(page)).toMatch(/knock|gin|undercut/);
});

sweep(GAMES, (id) => id === 'oh-hell')('%s is played to its end online, from the second seat', async (id) => {
  const page = await openPage(`${url}/#/online`, PHONE);
  await page.getByRole('combobox', { name: /^Game/ }).selectOption(id);
  await page.getByLabel(/^Deals/).fill('1');
  await press(page, 'Make a table');
  await page.getByLabel('Your name').fill('West');
  await page.getByRole('button', { name: 'Sit here' }).nth(1).click();
  await press(page, 'Fill the empty seats with bots');
  expect(await playToTheEnd(page)).toContain('West');
});

/** Taps each card where its index is drawn, and gives the card whose control lies there. */
const cardsUnderIndexes = (page) =>
  page.locator('.sprite:has([data-face=up])').evaluateAll((sprites) =>
    sprites.flatMap((sprite) => {
      const name = sprite.querySelector('[role=img]').ariaLabel;
      const { left, top, width } = sprite.getBoundingClientRect();
      // The middle of a large index's rank, and the foot of its suit.
      const found = [
        [0.23, 0.25],
        [0.18, 0.66],
      ].map(([x, y]) => document.elementFromPoint(left + x * width, top + y * width).ariaLabel);
      return found.every((label) => label?.startsWith(`${name},`)) ? [] : [`${name}: ${found}`];
    }),
  );

test('over twenty cards at 360 px each show their rank and suit, and a tap takes the card under the finger', async () => {
  const hands = [0, 1].map((seat) =>
    standardDeck()
      .filter((_, place) => place % 2 === seat)
      .slice(0, 20),
  );
  const save = {
    format: 1,
    game: 'gin-rummy',
    version: 1,
    options: { deal: { hands } },
    seats: 2,
    seed: '1',
    moves: [[0, 'take']],
  };
  const page = await openPage(`#/gin-rummy?match=${await packLink(JSON.stringify(save))}`, NARROW);
  await expect.poll(() => handOn(page).count()).toBe(21);
  expect(await cardsUnderIndexes(page)).toEqual([]);
  const card = (await cardsOf(page))[7];
  const { x, y } = await spotOn(handOn(page).nth(7));
  await page.touchscreen.tap(x, y);
  await page.locator(`[data-pile=discard][data-card="${card}"]`).waitFor({ state: 'attached' });
});

test('in Crazy Eights, a hand of 14 is touched where it is seen', async () => {
  const page = await openPage('#/crazy-eights?seed=x&seats=2', { ...NARROW, prepare: withInstantBots });
  while ((await handOn(page).count()) < 14) await page.getByRole('button', { name: /^Draw/ }).click();
  await expect.poll(() => cardsUnderIndexes(page)).toEqual([]);
});

test('a hand is sorted by a button, and arranged by dragging or by keys, with no card played', async () => {
  const page = await openPage('#/spades?seed=1');
  await page.getByRole('button', { name: 'Nil' }).waitFor();
  const bySuit = await cardsOf(page);
  await press(page, 'Sort');
  const ranks = (await cardsOf(page)).map((card) => '23456789TJQKA'.indexOf(card[0]));
  expect(ranks).toEqual(ranks.toSorted((a, b) => a - b));
  await press(page, 'Sort');

  const [from, to] = await Promise.all([0, 3].map((place) => handOn(page).nth(place).boundingBox()));
  await page.mouse.move(from.x + 25, from.y + 60);
  await page.mouse.down();
  await page.mouse.move(to.x + 25, to.y + 60, { steps: 4 });
  await page.mouse.up();
  await handOn(page).last().press('Shift+ArrowLeft');
  expect(await cardsOf(page)).toEqual(
    [1, 2, 3, 0, 4, 5, 6, 7, 8, 9, 10, 12, 11].map((place) => bySuit[place]),
  );
});

test('a refused card gives its reason, and the last trick can be seen again', async () => {
  const page = await openPage('#/whist?seed=1', { prepare: withInstantBots });
  const led = await page.locator('[data-playable]').first().getAttribute('data-card');
  await page.locator('[data-playable]').first().press('Enter');
  await page.getByText('Your turn').waitFor();
  await page.locator('[data-pile=hand0][data-card]:not([data-playable])').first().press('Enter');
  await page.locator('[data-prompt]').getByText('You must follow suit').waitFor();
  await press(page, 'Last trick');
  await page.locator(`[data-pile=trick0][data-card="${led}"]`).waitFor();
});
