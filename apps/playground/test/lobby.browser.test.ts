import { createTable, joinTable } from '@parlour/client';
import { axeFindings, openPage, PHONE } from '@parlour/tooling/browser';
import { cleanUp, freePort, startServer, temporaryFolder } from '@parlour/tooling/processes';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { openDataFolder } from '../../../packages/server/src/node/data-folder.js';
import { writeLine } from '../../../packages/server/src/node/log.js';
import { has, startRedis } from '../../../packages/server/test/network.js';

const { url } = await startServer('--pace', 0, '--away-seconds', 600, '--message-rate', 1000);
afterAll(cleanUp);

const press = (page, name) => page.getByRole('button', { name, exact: true }).first().click();
const sees = (page, text) => page.getByText(text).first().waitFor();
const handOf = (page, seat) =>
  page
    .locator(`[data-pile=hand${seat}][data-card]`)
    .evaluateAll((all) => all.map((one) => one.dataset.card).sort());
const chooseGame = (page, game) => page.getByRole('combobox', { name: /^Game/ }).selectOption(game);
const rowOf = (page, text) =>
  page
    .getByRole('listitem')
    .filter({ has: page.locator('bdi', { hasText: text }) })
    .last();
const DARK_PHONE = { ...PHONE, colorScheme: 'dark' };

/** With `SCREENSHOTS=FOLDER`, leaves pictures to look at. */
async function look(page, name) {
  if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png` });
  expect(await axeFindings(page)).toEqual([]);
}

async function closing(joining) {
  const table = await joining;
  onTestFinished(() => table.close());
  return table;
}

/** Headless players in the first seats, and bots in the rest. */
async function tableOf(server, setup, ...names) {
  const players = [await closing(createTable(server, setup))];
  while (players.length < names.length) players.push(await closing(joinTable(server, players[0].id)));
  for (const [seat, player] of players.entries()) await player.sit(names[seat]);
  await players[0].addBots();
  return players;
}

const pageOf = (server, { id, token }, settings) =>
  openPage(`${server}/#/online/${id}/seat-${token}`, settings);

async function pass(page, seat) {
  const playable = page.locator(`[data-pile=hand${seat}][data-playable]`);
  for (const place of [0, 1, 2]) await playable.nth(place).press('Enter');
  await press(page, 'Pass left');
}

test('the lobby shows a table only once its host lists it, with its options, partners and bots’ levels', async () => {
  const ann = await openPage(`${url}/#/online`);
  await chooseGame(ann, 'spades');
  await ann.getByLabel('Clock').selectOption('quick');
  await ann.locator('input[type=number]').first().fill('250');
  await press(ann, 'Make a table');
  await ann.getByLabel('Your name').fill('Ann');
  await ann.keyboard.press('Enter');
  await sees(ann, '(you)');
  const bob = await openPage(`${url}/#/online`, DARK_PHONE);
  await sees(bob, 'Nobody is waiting for players');

  await ann.getByLabel('List it in the lobby').check();
  await ann.getByLabel('Level of new bots').selectOption('normal');
  await press(ann, 'Add a bot');
  await expect.poll(() => ann.getByLabel('Level of Bot 2').inputValue()).toBe('normal');
  await ann.getByLabel('Level of Bot 2').selectOption('easy');
  const watcher = await closing(joinTable(url, ann.url()));
  await watcher.until(({ occupants }) => occupants[1].level === 'easy');
  await look(ann, 'seats');
  await ann.setViewportSize(PHONE.viewport);
  await look(ann, 'seats-host-phone');

  const listing = bob.getByRole('list', { name: 'Open tables' }).getByRole('link');
  await expect
    .poll(() => listing.innerText())
    .toMatch(/Spades\s+2 seats free\s+Ann and Bot 2\s+Quick\s+· .*250/);
  await look(bob, 'lobby-phone');
  await listing.tap();
  await expect.poll(() => rowOf(bob, 'Seat 3').innerText()).toMatch('Plays with Ann');
  await sees(bob, /Quick\s+· .*250/);
});

test('a quick match brings two strangers to one table', async () => {
  const pages = [await openPage(`${url}/#/online`), await openPage(`${url}/#/online`, PHONE)];
  for (const [at, page] of pages.entries()) {
    await chooseGame(page, 'war');
    await page.getByLabel('Or meet somebody new as').fill(`Player ${at}`);
  }
  await Promise.all(pages.map((page) => press(page, 'Quick match')));
  for (const [at, page] of pages.entries())
    await page
      .getByRole('list', { name: 'Players' })
      .getByText(`Player ${1 - at}`)
      .waitFor();
  expect(pages[0].url()).toBe(pages[1].url());
});

test('a slow game is carried on from a second device after a restart, with its take-back still open', async () => {
  const flags = ['--port', await freePort(), '--data', temporaryFolder(), '--pace', 0];
  const server = await startServer(...flags);
  const [ann, bob] = await tableOf(server.url, { game: 'hearts', clock: 'daily' }, 'Ann', 'Bob');
  const laptop = await pageOf(server.url, bob);
  await expect.poll(() => handOf(laptop, 1)).toHaveLength(13);
  const hand = await handOf(laptop, 1);
  expect(laptop.url()).not.toContain(bob.token);
  await sees(laptop, '24 h');
  await press(laptop, 'Seats');
  await press(laptop, 'Play on another device');
  const link = await laptop.getByLabel('Open this link').inputValue();
  await look(laptop, 'carry');
  await laptop.goto('about:blank');
  bob.close();
  await ann.until(({ position }) => position === 2);
  await ann.match.play(ann.state.moves[0]);
  await ann.takeBack();
  ann.close();

  await server.stop('SIGKILL');
  await startServer(...flags);
  const phone = await openPage(link, DARK_PHONE);
  await expect.poll(() => handOf(phone, 1)).toEqual(hand);
  await expect
    .poll(() => phone.getByRole('alert').first().innerText())
    .toMatch(/Ann asks to take back their last move\.\s+\S/);
  await look(phone, 'take-back');
  await press(phone, 'Refuse');
  await phone.goto(`${server.url}/#/online`);
  const mine = phone.getByRole('list', { name: 'My tables' }).getByRole('link');
  await expect.poll(() => mine.innerText()).toMatch(/Hearts\s+Your turn/);
  await expect.poll(() => phone.title()).toMatch(/^● Your turn/);
  await look(phone, 'my-tables');
  await mine.tap();
  await pass(phone, 1);
  await (await closing(joinTable(server.url, ann.id))).until(({ position }) => position >= 4);
});

test('a player whose phone died asks for their seat under their own name', async () => {
  const [ann, bob] = await tableOf(url, { game: 'hearts' }, 'Ann', 'Bob');
  const host = await pageOf(url, ann);
  bob.close();
  const tablet = await openPage(`${url}/#/online/${ann.id}`);
  await press(tablet, 'Take a seat');
  await tablet.getByLabel('Your name').fill('Bob');
  await rowOf(tablet, 'Bob').getByRole('button', { name: 'Ask for this seat' }).click();
  await sees(host, 'Bob asks for Bob’s seat');
  await press(host, 'Allow');
  await expect.poll(() => handOf(tablet, 1)).toHaveLength(13);
});

test('a seat left to a bot is not given away without its owner, who is still there', async () => {
  const [ann, bob] = await tableOf(url, { game: 'hearts' }, 'Ann', 'Bob');
  await bob.addBots(1);
  const page = await pageOf(url, bob, PHONE);
  const cat = await closing(joinTable(url, ann.id));
  await cat.askForSeat('Cat', 1);
  await ann.until(({ proposal }) => proposal?.mayVote);
  await ann.vote(true);
  await sees(page, 'Cat asks for Bob’s seat');
  await press(page, 'Refuse');
  expect((await cat.until(({ proposal }) => proposal.status === 'declined')).seat).toBe('spectator');
});

test('a pause is asked for and ended, and a turn is notified to a player who wants that', async () => {
  const [ann, bob] = await tableOf(url, { game: 'war' }, 'Ann', 'Bob');
  const prepare = (page) =>
    page.addInitScript(() => {
      window.notified = [];
      document.hasFocus = () => false;
      window.Notification = class {
        static permission = 'granted';
        static requestPermission = async () => 'granted';
        constructor(title) {
          window.notified.push(title);
        }
      };
    });
  const [mover, other] = ann.state.actors.includes(0) ? [ann, bob] : [bob, ann];
  const page = await pageOf(url, mover, { ...PHONE, prepare });
  await expect.poll(() => page.title()).toMatch(/^● Your turn/);
  await press(page, 'Pause');
  await other.until(({ proposal }) => proposal?.mayVote);
  await other.vote(true);
  await sees(page, 'Paused by');
  expect(await page.getByRole('timer').count()).toBe(0);
  expect(await page.title()).not.toMatch('Your turn');
  await look(page, 'pause');
  await press(page, 'Seats');
  await page.getByLabel('Notify me').check();
  await page.keyboard.press('Escape');
  expect(await page.evaluate(() => window.notified)).toEqual([]);
  await press(page, 'Resume');
  await expect.poll(() => page.evaluate(() => window.notified)).toEqual(['Your turn in War']);
});

test('at poker the blinds are chosen, chat leaves the table whole, and Play again waits for all', async () => {
  const ann = await openPage(`${url}/#/online`, PHONE);
  await chooseGame(ann, 'holdem');
  await ann.getByLabel('Players').first().selectOption('2');
  await ann.getByLabel('Hands in a cash game').fill('1');
  await ann.getByLabel('Small blind').fill('25');
  await press(ann, 'Make a table');
  await ann.getByLabel('Your name').fill('Ann');
  await press(ann, 'Sit here');
  const bob = await closing(joinTable(url, ann.url()));
  await bob.sit('Bob', 1);
  expect(bob.state.view.hand.players.map(({ stack }) => stack).sort()).toEqual([950, 975]);

  const stage = ann.locator('[data-stage]');
  const before = await stage.boundingBox();
  await press(ann, 'Chat');
  await ann.getByLabel('Message').waitFor();
  expect(await stage.boundingBox()).toEqual(before);
  await look(ann, 'poker-chat');
  await press(ann, 'Chat');

  if (bob.state.actors.includes(1)) await bob.match.play({ kind: 'fold' });
  else await ann.getByRole('button', { name: /^Fold/ }).click();
  const { outcome } = await bob.until(({ outcome }) => outcome);
  await bob.addBots(1);
  await bob.playAgain();
  await sees(ann, 'Another match is about to start');
  await ann.getByRole('region', { name: 'Result' }).waitFor();
  expect(bob.state.round).toBe(0);
  await look(ann, 'rematch');
  await press(ann, 'Play again');
  expect((await bob.until(({ round }) => round === 1)).seat).toBe(1);
  await press(ann, 'Scores');
  const rows = ann.getByRole('table', { name: 'Matches at this table' }).locator('tbody tr');
  const [winner, loser] = outcome.winners[0] === 0 ? ['Ann', 'Bob'] : ['Bob', 'Ann'];
  expect(await rows.allInnerTexts()).toEqual([`${winner}\t1\t1`, `${loser}\t0\t1`]);
  await look(ann, 'tally');
});

test('a take-back does not wait for a player who has gone, and the table can leave that seat to a bot', async () => {
  const server = await startServer('--pace', 0, '--away-seconds', 0.5, '--turn-seconds', 600);
  const [ann, bob, cat] = await tableOf(server.url, { game: 'hearts', clock: 'none' }, 'Ann', 'Bob', 'Cat');
  const page = await pageOf(server.url, ann);
  await page.locator('[data-position="1"]').waitFor();
  await pass(page, 0);
  await page.locator('[data-position="2"]').waitFor();
  await press(page, 'Take back');
  await sees(page, 'Waiting for Bob and Cat');
  await bob.until(({ proposal }) => proposal?.mayVote);
  await bob.vote(true);
  cat.close();
  await sees(page, 'You took back a move');
  await press(page, 'Seats');
  await rowOf(page, 'Cat').getByRole('button', { name: 'Leave it to a bot' }).click();
  await sees(page, 'Kept for Cat');
});

test('a client that has made too many tables is told so, and so is one at a full store', async () => {
  const expectedErrors = /422/;
  const limited = await startServer('--client-tables', 1);
  const page = await openPage(`${limited.url}/#/online`, {
    expectedErrors,
    extraHTTPHeaders: { 'x-forwarded-for': '192.0.2.1' },
  });
  await press(page, 'Make a table');
  await page.getByLabel('Your name').waitFor();
  const tab = await page.context().newPage();
  await tab.goto(`${limited.url}/#/online`);
  await press(tab, 'Make a table');
  await sees(tab, 'which is the limit');

  await page.goto(`${(await startServer('--store-megabytes', 0.01)).url}/#/online`);
  await press(page, 'Make a table');
  await sees(page, 'The server’s storage is full');
});

test.skipIf(!has('redis-server'))(
  'with Redis away, the page says that the storage is out of reach',
  async () => {
    const redis = await startRedis();
    const server = await startServer('--redis', redis.url);
    const [ann] = await tableOf(server.url, { game: 'war' }, 'Ann');
    await redis.stop('SIGKILL');
    const page = await openPage(`${server.url}/#/online`, { expectedErrors: /507/ });
    await sees(page, 'The server can’t reach its storage');
    await page.goto(`${server.url}/#/online/${[...ann.id].reverse().join('')}`);
    await page.locator('div[role=status]').getByText('The server can’t reach its storage').waitFor();
  },
);

test('a padded move is shown to the other player, and stored without its padding', async () => {
  const players = await tableOf(url, { game: 'holdem', seats: 2, options: { hands: 1 } }, 'Ann', 'Bob');
  const [seat] = (await players[0].until(({ status }) => status === 'playing')).actors;
  const page = await pageOf(url, players[1 - seat]);
  await players[seat].match.play({ kind: 'fold', padding: 'x'.repeat(3900) });
  await sees(page, 'You win!');
  expect(players[seat].state.record.moves).toEqual([[seat, { kind: 'fold' }]]);
});

test('a table of an older game that has no migration is said to be that', async () => {
  const [id, data] = ['a'.repeat(24), temporaryFolder()];
  const record = { format: 1, game: 'war', version: 0, options: {}, seats: 2, seed: 'old', moves: [] };
  const folder = await openDataFolder(data);
  folder.file.append([[id, 0, writeLine(id, 0, { kind: 'open', format: 2, host: '', record })]]);
  folder.close();
  const server = await startServer('--data', data);
  const page = await openPage(`${server.url}/#/online/${id}`, { expectedErrors: /422/ });
  await sees(page, 'it was begun with an earlier version of its game');
});
