import { findGame, Match } from '@parlour/core';
import * as plugins from '@parlour/playground/plugins';
import { createTable } from '@parlour/client';
import { axeFindings, openPage, PHONE } from '@parlour/tooling/browser';
import { cleanUp, startServer } from '@parlour/tooling/processes';
import { afterAll, expect, test } from 'vitest';

const { url } = await startServer('--pace', 0);
afterAll(cleanUp);

const press = (page, name) => page.getByRole('button', { name, exact: true }).first().click();
const cardsIn = (text) => new Set(text.match(/(?<=")[2-9TJQKA][cdhs](?=")/g));

async function sit(page, name) {
  await page.getByLabel('Your name').fill(name);
  await press(page, 'Sit here');
}

test('two browsers play hold’em through a reload, and no frame shows a hidden card or the seed', async () => {
  const host = await openPage(`${url}/#/online`);
  await host.getByRole('combobox', { name: /^Game/ }).selectOption('holdem');
  await host.getByLabel('Players').selectOption('2');
  await host.getByLabel('Hands in a cash game').fill('1');
  await press(host, 'Make a table');
  await sit(host, '<i>North</i>');

  const frames = [];
  const prepare = (page) =>
    page.on('websocket', (socket) =>
      socket.on('framereceived', ({ payload }) => frames.push(payload.toString())),
    );
  const guest = await openPage(await host.getByLabel('Send this link').inputValue(), { ...PHONE, prepare });
  await guest.getByText('<i>North</i>').waitFor();
  expect(await axeFindings(guest)).toEqual([]);
  await sit(guest, 'South');
  const watcher = await openPage(guest.url());
  await watcher.getByText('You are watching').waitFor();

  /** Whoever may act presses the first of these buttons that it has. */
  async function act(names) {
    const position = await host.locator('[data-position]').getAttribute('data-position');
    await expect
      .poll(async () => {
        for (const page of [host, guest]) {
          for (const name of names) {
            const button = page.getByRole('button', { name, disabled: false }).first();
            if (await button.count()) return button.click().then(() => true);
          }
        }
      })
      .toBe(true);
    for (const page of [host, guest])
      await page.locator(`[data-position]:not([data-position="${position}"])`).waitFor();
  }
  const states = () =>
    frames
      .filter((frame) => frame.includes('"occupants"'))
      .map((frame) => JSON.parse(frame.slice(frame.indexOf('{"game"'))));
  const holeCards = () =>
    guest.locator('[data-card]').evaluateAll((all) => all.map((one) => one.dataset.card));

  await act([/^Call/, /^Check/]);
  await act([/^Call/, /^Check/]);
  const before = await holeCards();
  await guest.reload();
  await expect.poll(holeCards).toEqual(before);
  expect(before).toHaveLength(5);
  for (let check = 0; check < 6; check++) await act([/^Check/]);
  await watcher.locator('[data-card]').nth(6).waitFor();

  await expect.poll(() => states().at(-1).status).toBe('over');
  const { record } = states().at(-1);
  const match = Match.load(await findGame(Object.values(plugins), 'holdem').logic(), record);
  const sent = frames.filter((frame) => !frame.includes('"status":"over"'));
  expect(sent.length).toBeGreaterThan(10);
  let secrets = 0;
  for (const frame of sent) {
    expect(frame).not.toContain(record.seed);
    match.seek(Number(/"position":(\d+)/.exec(frame)?.[1] ?? 0));
    const [own, shown] = [1, 'spectator'].map((viewer) => cardsIn(JSON.stringify(match.view(viewer))));
    const hidden = [...cardsIn(JSON.stringify(match.view(0)))].filter((card) => !shown.has(card));
    secrets += hidden.length;
    expect(hidden.filter((card) => frame.includes(`"${card}"`))).toEqual([]);
    expect([...cardsIn(frame)].filter((card) => !own.has(card))).toEqual([]);
  }
  expect(secrets).toBeGreaterThan(10);

  for (const page of [host, guest]) await press(page, 'Play again');
  await expect.poll(() => states().at(-1).round).toBe(1);
});

test.each([
  ['sevens', {}],
  ['hearts', { target: 1 }],
])('a headless client plays %s to the end against bots', async (game, options) => {
  const table = await createTable(url, { game, options });
  await table.sit('Script');
  await table.addBots();
  while (!(await table.until(({ moves, outcome }) => moves.length > 0 || outcome)).outcome) {
    await table.match.play(table.state.moves[0]);
    // Keeps under the limit on messages.
    await new Promise((resume) => setTimeout(resume, 50));
  }
  table.close();
  expect(table.state.outcome.winners.length).toBeGreaterThan(0);
});

test.each(['sevens', 'hearts'])('%s is played in the page from a seat other than the first', async (game) => {
  const page = await openPage(`${url}/#/online`);
  await page.getByRole('combobox', { name: /^Game/ }).selectOption(game);
  await press(page, 'Make a table');
  await page.getByLabel('Your name').fill('East');
  await page.getByRole('button', { name: 'Sit here' }).nth(2).click();
  await press(page, 'Fill the empty seats with bots');
  const playable = page.locator('[data-pile=hand2][data-playable]');
  const card = await playable.first().getAttribute('data-card');
  for (const place of game === 'hearts' ? [0, 1, 2] : [0]) await playable.nth(place).press('Enter');
  if (game === 'hearts') await press(page, 'Pass left');
  await expect.poll(() => page.locator(`[data-pile=hand2][data-card="${card}"]`).count()).toBe(0);
});

test('a static copy of the site says that it has no server', async () => {
  expect(await (await openPage('#/online')).locator('main code').textContent()).toBe('npm run serve');
});

test('Twist’s rules can’t be edited online, where they could tell the word', async () => {
  const table = await createTable(url, { game: 'twist' });
  await table.sit('Script');
  await table.match.play({ kind: 'rules', text: '[]' });
  expect(table.match.snapshot.refusal.reason).toMatch('can’t be made online');
  table.close();
});
