import { createRandom, Match } from '@parlour/core';
import * as plugins from '@parlour/playground/plugins';
import { openPage } from '@parlour/tooling/browser';
import { withInstantBots } from '@parlour/tooling/playing';
import { cleanUp, startServer } from '@parlour/tooling/processes';
import { afterAll, expect, test } from 'vitest';
import { faultsOnPage, withMarkedGerman } from './marked-language.js';

afterAll(cleanUp);

const games = Object.values(plugins).flatMap((plugin) => plugin.games ?? []);
const NARROW = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
const prepare = (page) =>
  Promise.all([withInstantBots(page), page.addInitScript(`window.faultsOnPage = ${faultsOnPage}`)]);
const MARKED = {
  ...NARROW,
  locale: 'de',
  prepare: (page) => Promise.all([withMarkedGerman(page), prepare(page)]),
};

/** Gathers the faults of many screens, each with the first place where it was seen. */
function faultFinder(page) {
  const faults = new Map();
  const add = (place, found) => found.forEach((fault) => faults.has(fault) || faults.set(fault, place));
  return {
    add,
    look: async (place) => add(place, await page.evaluate('faultsOnPage()')),
    all: () => [...faults].map(([fault, place]) => `${place}: ${fault}`),
  };
}

/** Runs in the page: opens a route, presses what is offered, and then opens the rules, the options and the log. */
async function playOnPage([route, moves]) {
  const faults = [];
  const frame = () => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  const find = (selector) => [...document.querySelectorAll(selector)];
  async function until(isSo, most) {
    for (const end = performance.now() + most; !isSo() && performance.now() < end;) await frame();
    return isSo();
  }
  async function press(button) {
    button?.click();
    await frame();
    faults.push(...window.faultsOnPage());
  }
  const position = () => Number(find('[data-position]')[0]?.dataset.position);
  const offered = () =>
    [
      '[data-continue], [data-confirm]:enabled',
      '[data-stage] [data-playable]:not([aria-pressed]), [data-answer]',
      '[data-stage] :is(.moves button, .next, .go, .movable, .tile:not([aria-pressed=true]), .enter):enabled',
    ]
      .map(find)
      .find((all) => all.length > 0);

  const [old] = find('[data-stage]');
  location.hash = route;
  if (!(await until(() => find('[data-stage]').some((stage) => stage !== old), 30_000)))
    return { faults: ['it did not open'] };
  await frame();
  await press();
  const start = position();
  for (let presses = 0; presses < 8 * moves && (presses < moves || position() === start); presses++) {
    if (!(await until(offered, position() === start ? 10_000 : 150))) continue;
    const all = offered();
    await press(all[presses % all.length]);
    // In a patience, a second touch sends the card that is held to its best place.
    const [held] = find('[data-playable][aria-pressed]');
    if (held && find('[role=timer]').length > 0) await press(held);
  }
  const tools = find('nav button');
  for (const opener of moves > 0 ? [tools[5], tools[6]] : find('header button[aria-pressed]')) {
    await press(opener);
    await press(find('dialog .close')[0]);
  }
  return { faults, made: position() - start };
}

/** A link to a match of random moves that has ended, where that takes no more than so many. */
async function endingOf(entry, most) {
  const game = await entry.logic();
  const short = Object.entries({
    deals: 1,
    hands: 2,
    battles: 26,
    credits: 5,
    width: 2,
    height: 2,
    rounds: 1,
  });
  const options = { ...entry.defaults, ...Object.fromEntries(short.filter(([key]) => game.options?.[key])) };
  const match = new Match(game, { seats: entry.seats?.default, options, seed: 'ending' });
  const random = createRandom('ending');
  while (!match.outcome && match.position < most) {
    const seat = match.actors[0];
    match.play(seat, random.pick(match.moves(seat)));
  }
  return match.toLink();
}

async function playEveryGame(settings, moves, longest) {
  const page = await openPage('#/', settings);
  const { look, add, all } = faultFinder(page);
  await page.locator('a.open').first().waitFor();
  await look('gallery');
  for (const entry of games) {
    const { faults, made } = await page.evaluate(playOnPage, [`#/${entry.id}?seed=marked`, moves]);
    add(entry.id, made > 0 ? faults : [...faults, `no move was made in ${entry.id}`]);
    const ending = await page.evaluate(playOnPage, [
      `#/${entry.id}?match=${await endingOf(entry, longest)}`,
      0,
    ]);
    add(`the end of ${entry.id}`, ending.faults);
  }
  await page.evaluate(playOnPage, ['#/freecell?seed=dialogs', 0]);
  for (const opener of ['nav button >> nth=7', 'header button >> nth=-1', '.bar button >> nth=1']) {
    await page.locator(opener).click();
    await page.locator('dialog').waitFor();
    await look(`the dialog of ${opener}`);
    await page.keyboard.press('Escape');
  }
  await page.evaluate(() => (location.hash = '#/'));
  await page.locator('a.open').first().waitFor();
  await look('gallery');
  return all();
}

test('with every phrase marked and longer, no game shows other text or overflows at 360 px', async () => {
  expect(await playEveryGame(MARKED, 3, 150)).toEqual([]);
});

test('nor does any in a long match', { tags: 'exhaustive' }, async () => {
  expect(await playEveryGame(MARKED, 25, 3000)).toEqual([]);
});

test.for(['de', 'es'])('no game overflows in %s', { tags: 'exhaustive' }, async (locale) => {
  const faults = await playEveryGame({ ...NARROW, locale, prepare }, 3, 150);
  expect(faults.filter((fault) => !fault.includes('unmarked: '))).toEqual([]);
});

test('the check finds text that is unmarked, and text that is cut short', async () => {
  const page = await openPage('#/war', MARKED);
  await page.locator('h1').evaluate((title) => {
    title.textContent = 'War '.repeat(20);
    title.style.cssText = 'white-space: nowrap; overflow: hidden';
  });
  expect(await page.evaluate('faultsOnPage()')).toEqual([
    expect.stringMatching(/^unmarked: War/),
    expect.stringMatching(/^wider than h1/),
  ]);
});

test('the lobby and a table are marked and fit too, while a guest reads the same table in Spanish', async () => {
  const { url } = await startServer('--pace', 0);
  const page = await openPage(`${url}/#/online`, MARKED);
  const { look, all } = faultFinder(page);
  await page.locator('form select').first().selectOption('spades');
  await page.locator('form input[type=checkbox]').last().check();
  await look('lobby');
  await page.locator('form button.primary').click();
  await page.locator('ol button.primary').first().click();
  await page.locator('form [role=alert]').waitFor();
  await look('a seat is refused');
  await page.locator('[autocomplete=nickname]').fill('Ðóŕá');
  await page.keyboard.press('Enter');
  await page.locator('ol bdi', { hasText: 'Ðóŕá' }).waitFor();
  await look('seats');

  const guest = await openPage(page.url(), { ...NARROW, locale: 'es-MX' });
  await guest.getByRole('button', { name: 'Sentarme aquí' }).first().click();
  await guest.getByText('Escribe un nombre para que los demás sepan quién eres').waitFor();
  await guest.getByLabel('Tu nombre').fill('Éñá');
  await guest.keyboard.press('Enter');
  await page.locator('ol bdi', { hasText: 'Éñá' }).waitFor();
  await page.locator('form > button').last().click();
  await page.locator('[data-answer]').nth(3).click();
  await guest.getByText('¿Cuántas bazas harás?').waitFor();
  await guest.getByText('Ðóŕá apuesta 3.').first().waitFor();
  await look('table');

  // Pause asks the table. The others open the chat, the scores, the seats and the rules.
  const buttons = page.locator('.visit > .bar .buttons button');
  for (const place of [1, 2, 3, 4, 5]) {
    await buttons.nth(place).click();
    if (place === 1) await guest.getByText('Ðóŕá pide una pausa.').waitFor();
    await page.locator(['.notices [role=alert]', 'aside', 'dialog'][Math.min(place - 1, 2)]).waitFor();
    await look(`button ${place} of the table`);
    await page.keyboard.press('Escape');
  }
  await page.goto(`${url}/#/online`);
  await page.locator('.lobby li a').first().waitFor();
  await look('my tables');
  expect(all()).toEqual([]);
});

test('a language is fetched only once it is chosen, takes over in the middle of a game, and is remembered', async () => {
  const fetched = [];
  const prepare = async (page) =>
    page.on('request', (request) =>
      fetched.push(...(/assets\/(de|es)-/.exec(request.url())?.slice(1) ?? [])),
    );
  const page = await openPage('#/ninety-nine?seed=tea', { ...NARROW, locale: 'fr', prepare });
  await page.getByRole('button', { name: 'Options' }).click();
  expect(fetched).toEqual([]);
  await page.getByLabel('Language').selectOption('Deutsch');
  await page.getByRole('button', { name: 'Schließen' }).click();
  await page.getByText('Sag mit drei Karten an').first().waitFor();
  await page.reload();
  await page.getByRole('button', { name: 'Optionen' }).waitFor();
  expect(new Set(fetched)).toEqual(new Set(['de']));
  expect(await page.locator('html').getAttribute('lang')).toBe('de');
  const spills = (await page.evaluate(faultsOnPage)).filter((fault) => !fault.startsWith('unmarked'));
  expect(spills).toEqual([]);
});
