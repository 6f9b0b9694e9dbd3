import { createTable, joinTable } from '@parlour/client';
import { cleanUp } from '@parlour/tooling/processes';
import { afterAll, expect, test } from 'vitest';
import { closing, pair, serveWords, play } from './tables.js';

const { url, lines } = await serveWords('--turn-seconds', 600, '--away-seconds', 0.3);
afterAll(cleanUp);

test('each client is sent its own view, and the seed only when the match is over', async () => {
  const [first, second] = await pair(url, { length: 2 });
  const watcher = await closing(joinTable(url, first.id));
  const secrets = [first, second, watcher].map(({ state }) => state.view.secret);
  expect([new Set(secrets).size, secrets[2]]).toEqual([3, null]);
  await play(first, 'hello');
  expect(first.state.record).toBeUndefined();
  await play(second, 'goodbye');
  const { record, outcome } = await watcher.until(({ status }) => status === 'over');
  expect([record.moves, outcome.winners]).toEqual([
    [
      [0, 'hello'],
      [1, 'goodbye'],
    ],
    [0],
  ]);
  expect(lines.join()).not.toMatch(new RegExp(`${record.seed}|${first.token}`));

  await expect(watcher.playAgain()).rejects.toThrow('Take a seat first');
  await Promise.all([first.playAgain(), second.playAgain()]);
  expect(first.state).toMatchObject({ round: 1, status: 'playing', position: 0 });
  expect(first.state.view.secret).not.toBe(secrets[0]);
});

test('nobody sees a card before the match begins, or takes a seat after', async () => {
  const host = await closing(createTable(url, { game: 'words' }));
  await host.sit('  <b>Ünï</b>\u202e ', 1);
  expect(host.state.view).toBeUndefined();
  expect(host.state.occupants.map(({ name }) => name)).toEqual(['', '<b>Ünï</b>']);
  const guest = await closing(joinTable(url, host.id));
  await expect(guest.sit('Guest', 1)).rejects.toThrow('taken');
  await expect(guest.sit('x'.repeat(25))).rejects.toThrow('1 to 24 characters');
  await host.addBots();
  await expect(guest.sit('Guest', 0)).rejects.toThrow('only between matches');
  await expect(host.clearSeat(0)).rejects.toThrow('during a match');
});

test('a seat belongs to its token', async () => {
  const [first, second] = await pair(url);
  await play(first, 'hello');
  first.close();
  await expect(second.addBots(0)).rejects.toThrow('another player’s');
  expect((await closing(joinTable(url, first.id))).state.seat).toBe('spectator');
  expect((await closing(joinTable(url, first.id, first.token))).state.seat).toBe(0);
  await expect(joinTable(url, first.id, 'password')).rejects.toThrow('64 random hexadecimal digits');
});

test('bots think off the main thread, and one that fails plays its first move', async () => {
  const table = await closing(createTable(url, { game: 'words' }));
  await table.sit('Only');
  await table.addBots();
  for (const word of ['hello', 'baffle'])
    await play(table, word).then(() => table.until(({ moves }) => moves.length > 0));
  expect(table.state.view.said).toEqual(['hello', 'bot', 'baffle', 'yes']);
});

test('a bot plays for whoever has gone, until they come back', async () => {
  const [first, second] = await pair(url);
  second.close();
  await play(first, 'anyone?');
  expect((await first.until(({ position }) => position === 2)).occupants[1].isAway).toBe(true);
  const back = await closing(joinTable(url, second.id, second.token));
  await play(first, 'again');
  await new Promise((resume) => setTimeout(resume, 600));
  await play(back, 'here');
  expect(back.state.view.said).toEqual(['anyone?', 'bot', 'again', 'here']);
});

test.each([
  [{ game: 'chess' }, "no game 'chess'"],
  [{ game: 'words', seats: 3 }, 'seats 2, not 3'],
  [{ game: 'words', options: { seed: 'mine' } }, "no option 'seed'"],
  [{ game: 'words', options: { length: -1 } }, 'from 1 to 1000000, not -1'],
  [{ game: 'words', options: { script: [] } }, "no option 'script'"],
  [{ game: 'words', options: { padding: 'x'.repeat(5000) } }, '4096 bytes at most'],
])('a table is not made for a faulty setup (%#)', async (setup, message) => {
  await expect(createTable(url, setup)).rejects.toThrow(message);
});

test('an unknown table is refused', async () => {
  await expect(joinTable(url, 'a'.repeat(24))).rejects.toThrow('no such table');
});
