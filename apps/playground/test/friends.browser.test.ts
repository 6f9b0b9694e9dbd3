import { createTable, joinTable } from '@parlour/client';
import { axeFindings, openPage, PHONE } from '@parlour/tooling/browser';
import { cleanUp, startServer } from '@parlour/tooling/processes';
import jsQR from 'jsqr';
import { afterAll, expect, onTestFinished, test } from 'vitest';

const { url } = await startServer('--away-seconds', 600);
afterAll(cleanUp);

const press = (page, name) => page.getByRole('button', { name, exact: true }).first().click();
const sees = (page, text) => page.getByText(text).first().waitFor();
const roster = (page) => page.getByRole('list', { name: 'Players' }).getByRole('listitem');
const cardsOf = (page, seat) => page.locator(`[data-pile=hand${seat}][data-card]`).count();

/** With `SCREENSHOTS=FOLDER`, leaves pictures to look at. */
async function look(page, name) {
  expect(await axeFindings(page)).toEqual([]);
  if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png` });
}

async function sit(page, name, button = 'Sit here') {
  await page.getByLabel('Your name').fill(name);
  await press(page, button);
}

async function hostOf(game, server = url, settings = {}) {
  const page = await openPage(`${server}/#/online`, settings);
  await page.getByRole('combobox', { name: /^Game/ }).selectOption(game);
  await press(page, 'Make a table');
  await page.getByLabel('Your name').waitFor();
  return page;
}

/** Ann at a desk and Bob on a phone, in the first two seats, with bots in the rest. */
async function friendsAt(game, server = url) {
  const ann = await hostOf(game, server);
  await sit(ann, 'Ann');
  const bob = await openPage(ann.url(), { ...PHONE, colorScheme: 'dark' });
  await sees(bob, 'Ann');
  await sit(bob, 'Bob');
  await sees(ann, 'Bob');
  const fill = ann.getByRole('button', { name: 'Fill the empty seats' });
  if (await fill.count()) await fill.click();
  for (const page of [ann, bob]) await roster(page).first().waitFor();
  return [ann, bob];
}

test('a host who fills the table with bots before sitting down is offered a seat', async () => {
  const host = await hostOf('hearts');
  await press(host, 'Fill the empty seats with bots');
  await host.getByRole('dialog', { name: 'Seats' }).waitFor();
  await sit(host, 'Ann');
  await expect.poll(() => cardsOf(host, 0)).toBeGreaterThanOrEqual(10);
  expect(await roster(host).first().innerText()).toMatch(/^You/);
});

test('a host who has typed a name is seated before the bots are', async () => {
  const host = await hostOf('hearts');
  await sit(host, 'Ann', 'Fill the empty seats with bots');
  await sees(host, 'Your turn');
});

test('a player who left a seat to a bot takes it back, after a reload too', async () => {
  const [ann, bob] = await friendsAt('hearts');
  await press(bob, 'Seats');
  await press(bob, 'Leave it to a bot');
  await sees(bob, 'Take my seat back');
  await expect.poll(() => roster(ann).nth(1).innerText()).toBe('Bot 2');
  await bob.reload();
  await sees(bob, 'A bot is playing for you');
  await look(bob, 'left');
  await press(bob, 'I’m back');
  await expect.poll(() => cardsOf(bob, 1)).toBeGreaterThanOrEqual(10);
  await expect.poll(() => roster(ann).nth(1).innerText()).toMatch(/^Bob/);
});

test('a latecomer gets a bot’s seat only when every player agrees', async () => {
  const [ann, bob] = await friendsAt('hearts');
  const cat = await openPage(ann.url());
  await press(cat, 'Take a seat');
  await look(cat, 'latecomer');
  await sit(cat, 'Cat', 'Ask for this seat');
  await sees(bob, 'Cat asks for Bot 3’s seat');
  await look(bob, 'question');
  await press(ann, 'Allow');
  await press(bob, 'Refuse');
  await sees(cat, 'The table said no');

  await press(cat, 'Take a seat');
  await press(cat, 'Ask for this seat');
  await press(ann, 'Allow');
  await sees(cat, 'Waiting for Bob.');
  expect(await cardsOf(cat, 2)).toBe(0);
  await press(bob, 'Allow');
  await expect.poll(() => cardsOf(cat, 2)).toBeGreaterThanOrEqual(10);
  await sees(ann, 'Cat took Bot 3’s seat');
});

test('everyone sees whose turn it is, the time running down, and who is away', async () => {
  const [ann, bob] = await friendsAt('hearts');
  const toMove = ann.locator('[aria-label=Players] [aria-current=true] bdi');
  await expect.poll(() => toMove.allInnerTexts()).toEqual(['You', 'Bob']);
  const clock = roster(ann).nth(1).getByRole('timer');
  const shown = await clock.innerText();
  expect(shown).toMatch(/^[01]:\d\d$/);
  await expect.poll(async () => (await clock.innerText()) < shown).toBe(true);
  await bob.goto('about:blank');
  await expect.poll(() => roster(ann).nth(1).innerText()).toMatch(/^Bob\s+away/);
  await look(ann, 'away');
});

test('a player whose time runs out is told that a bot plays, and so is the table', async () => {
  const hurried = await startServer('--turn-seconds', 1, '--pace', 60_000);
  const [ann, bob] = await friendsAt('hearts', hurried.url);
  // Bob is then the last who is playing, and has no clock.
  await sees(ann, 'A bot is playing for you');
  await expect.poll(() => roster(bob).first().innerText()).toMatch('away, bot plays');
  await press(ann, 'I’m back');
  await expect.poll(() => roster(bob).first().innerText()).not.toMatch('away');
});

test('a table waits while nobody plays, and for a bet that only its player can place', async () => {
  const hurried = await startServer('--away-seconds', 0.2, '--pace', 0);
  const ann = await hostOf('blackjack', hurried.url);
  await sit(ann, 'Ann');
  const bob = await joinTable(hurried.url, ann.url());
  await bob.sit('Bob');
  bob.close();
  await press(ann, 'Bet 10');
  await sees(ann, 'Only Bob can place their bet');
  await press(ann, 'Seats');
  await look(ann, 'awaited');
  await ann
    .getByRole('listitem')
    .filter({ hasText: 'Bob' })
    .getByRole('button', { name: 'Leave it to a bot' })
    .click();
  await ann.getByRole('dialog').getByText('Bot 2').waitFor();
  await press(ann, 'Leave it to a bot');
  await ann.keyboard.press('Escape');
  await sees(ann, 'Nobody is playing, so the table is waiting');
  await look(ann, 'paused');
});

test('chat reaches everyone as text, counts what is unread, and outlives a reload', async () => {
  const [ann, bob] = await friendsAt('hearts');
  await press(ann, 'Chat');
  await ann.keyboard.type('<b>Good luck</b>');
  await ann.keyboard.press('Enter');
  await sees(bob, '<b>Good luck</b>');
  await bob.getByRole('button', { name: /^Chat 1/ }).tap();
  await bob.getByLabel('Message').fill('And you 🙂');
  await bob.getByRole('button', { name: 'Send' }).dblclick();
  await sees(ann, 'And you');
  await look(bob, 'chat-phone');
  await look(ann, 'chat');
  await ann.reload();
  await press(ann, 'Chat');
  expect(await ann.getByRole('log', { name: 'What has been said' }).locator('p').allInnerTexts()).toEqual([
    'Ann <b>Good luck</b>',
    'Bob And you 🙂',
  ]);
});

test('a move is taken back when the other agrees, but not once it has shown hidden cards', async () => {
  const [ann, bob] = await friendsAt('hearts');
  async function pass(page, seat) {
    const playable = page.locator(`[data-pile=hand${seat}][data-playable]`);
    for (const place of [0, 1, 2]) await playable.nth(place).press('Enter');
    await press(page, 'Pass left');
  }
  await ann.locator('[data-position="2"]').waitFor();
  await pass(ann, 0);
  await sees(ann, 'Waiting for Bob');
  await press(ann, 'Take back');
  await sees(bob, 'Ann asks to take back their last move');
  await press(bob, 'Allow');
  await sees(ann, 'Your turn');
  await bob.locator('[data-position="2"]').waitFor();
  await expect.poll(() => cardsOf(ann, 0)).toBe(13);

  // The last pass hands everyone their new cards.
  await pass(ann, 0);
  await bob.locator('[data-position="3"]').waitFor();
  await pass(bob, 1);
  await press(bob, 'Take back');
  await sees(bob, 'something hidden may have been shown');
  await look(bob, 'hidden');
});

test('a blank, invisible or repeated name is refused in plain words', async () => {
  const ann = await hostOf('hearts');
  await sit(ann, 'Ann');
  const guest = await openPage(ann.url(), PHONE);
  await sees(guest, 'Ann');
  for (const [name, words] of [
    ['   ', 'Type a name'],
    [' ａNN\u200b', 'Somebody here is called Ann already'],
    ['\u200b\u3164', 'Type a name'],
  ]) {
    await sit(guest, name);
    await expect.poll(() => guest.getByRole('alert').first().innerText()).toMatch(words);
  }
  await look(guest, 'name');
  await sit(guest, 'Bob');
  await sees(guest, '(you)');
});

test('a link with a full stop after it opens the table in the same seat, and half a link says so', async () => {
  const ann = await hostOf('hearts', url, { expectedErrors: /422/ });
  await sit(ann, 'Ann');
  await sees(ann, '(you)');
  const link = ann.url();
  await ann.goto('about:blank');
  await ann.goto(`${link}).`);
  await sees(ann, '(you)');
  expect(await ann.getByLabel('Send this link').inputValue()).toBe(link);
  await sees(ann, 'This link works only on this machine');
  await ann.goto(link.slice(0, -5));
  await sees(ann, 'was all of it copied?');
});

test('the invitation and its QR code give the address for friends, not the loopback one', async () => {
  const server = await startServer('--public-url', 'https://games.example.org/cards/');
  const table = await createTable(server.url, { game: 'hearts' });
  onTestFinished(() => table.close());
  const page = await openPage(`${server.url}/#/online/${table.id}`, { colorScheme: 'dark' });
  const link = await page.getByLabel('Send this link').inputValue();
  expect(link).toBe(`https://games.example.org/cards/#/online/${table.id}`);
  await look(page, 'invitation');

  const picture = await page.getByRole('img', { name: 'QR code' }).screenshot();
  const { pixels, width, height } = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const { width, height } = image;
      const pen = new OffscreenCanvas(width, height).getContext('2d');
      pen.drawImage(image, 0, 0);
      return { pixels: [...pen.getImageData(0, 0, width, height).data], width, height };
    },
    [...picture],
  );
  expect(jsQR(Uint8ClampedArray.from(pixels), width, height).data).toBe(link);
  (await joinTable(server.url, link)).close();
});
