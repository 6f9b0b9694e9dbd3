import { createTable, joinTable } from '@parlour/client';
import { cleanUp } from '@parlour/tooling/processes';
import { afterAll, expect, test } from 'vitest';
import { startCable } from './network.js';
import { closing, pair, play, serveWords } from './tables.js';

const [hasty, patient] = await Promise.all([
  serveWords('--turn-seconds', 0.2, '--away-seconds', 0.2),
  serveWords('--turn-seconds', 600, '--away-seconds', 0.2),
]);
afterAll(cleanUp);

test('a move that is tapped while offline is not played in a later position', async () => {
  const cable = await startCable(patient.url);
  const [first, second] = await pair(patient.url, {}, cable.url);
  await play(first, 'hello');
  await second.until(({ position }) => position === 1);
  cable.unplug();
  await second.until(() => !second.isConnected);
  const verdict = second.match.play('all in');
  await play(first, await first.until(({ position }) => position === 2).then(() => 'again'));
  // Or the stand-in would move once more before the cable is back.
  first.close();
  cable.plugIn();
  expect([await verdict, second.match.snapshot.refusal.reason]).toEqual([
    false,
    expect.stringMatching('moved on'),
  ]);
  expect(second.state.view.said).not.toContain('all in');
});

test('a move that is tapped while offline is played if the table still stands there', async () => {
  const cable = await startCable(patient.url);
  const [first, second] = await pair(cable.url, {}, patient.url);
  second.close();
  cable.unplug();
  await first.until(() => !first.isConnected);
  const verdict = first.match.play('hello');
  cable.plugIn();
  expect([await verdict, first.state.view.said[0]]).toEqual([true, 'hello']);
});

test('a player who does not move is timed out, but the last one who is playing is waited for', async () => {
  const [first, second] = await pair(hasty.url);
  const { occupants, view } = await second.until(({ position }) => position === 1);
  expect([view.said, occupants[0].isTimedOut, second.timeLeft(1)]).toEqual([['bot'], true, undefined]);
  await first.comeBack();
  expect(first.timeLeft(1)).toBeDefined();
});

test('bots do not finish a match that every person has left', async () => {
  const [first, second] = await pair(patient.url);
  await second.addBots(1);
  await first.addBots(0);
  await first.say('Tea?');
  expect(first.state).toMatchObject({ isPaused: true, position: 0 });
  await second.comeBack();
  expect((await second.until(({ position }) => position === 1)).isPaused).toBeUndefined();
});

test('a spectator does not keep a table going', async () => {
  const players = await pair(patient.url);
  const watcher = await closing(joinTable(patient.url, players[0].id));
  for (const player of players) player.close();
  await watcher.until(({ isPaused }) => isPaused);
  expect([watcher.timeLeft(0), watcher.timeLeft(1)]).toEqual([undefined, undefined]);
});

test('a table that has only ever had bots plays on', async () => {
  const host = await closing(createTable(patient.url, { game: 'words', options: { length: 2 } }));
  await host.addBots();
  expect((await host.until(({ outcome }) => outcome)).view.said).toEqual(['bot', 'bot']);
});

test('a stand-in checks where the bot would bet, and so does a bot that keeps a seat', async () => {
  const [first, second] = await pair(patient.url, {}, patient.url, 'wagers');
  second.close();
  await play(first, 'bet 10');
  await play(first, 'bet 10');
  await first.until(({ position }) => position === 4);
  await closing(joinTable(patient.url, second.id, second.token));
  await first.addBots(0);
  const { view } = await first.until(({ position }) => position === 5);
  expect(view.said).toEqual(['bet 10', 'check', 'bet 10', 'check', 'check']);
});

test('a bet that must be made waits for its player, until the others leave the seat to a bot', async () => {
  const [first, second] = await pair(patient.url, { forced: true }, patient.url, 'wagers');
  second.close();
  await play(first, 'bet 20');
  expect((await first.until(({ occupants }) => occupants[1].isAwaited)).position).toBe(1);
  await first.addBots(1);
  expect((await first.until(({ position }) => position === 2)).view.said).toEqual(['bet 20', 'bet 10']);
});
