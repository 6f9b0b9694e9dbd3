import { createTable, joinTable } from '@parlour/client';
import { cleanUp, freePort, temporaryFolder } from '@parlour/tooling/processes';
import { afterAll, expect, test } from 'vitest';
import { closing, pair, serveWords, play } from './tables.js';

const { url } = await serveWords();
afterAll(cleanUp);

/** Ann and Bob at a game of Tally, with a bot in the third seat if there is one. */
async function friends(seats = 2, server = url) {
  const ann = await closing(createTable(server, { game: 'tally', seats }));
  const bob = await closing(joinTable(server, ann.id));
  await ann.sit('Ann');
  await bob.sit('Bob');
  await ann.addBots();
  return [ann, bob];
}

async function answer(player, agrees) {
  await player.until(({ proposal }) => proposal?.mayVote);
  await player.vote(agrees);
  return player.state.proposal.status;
}

test('a move is taken back only if the other agrees, and that outlives a restart with the chat', async () => {
  const flags = ['--port', await freePort(), '--data', temporaryFolder()];
  const server = await serveWords(...flags);
  const [ann, bob] = await friends(2, server.url);
  await expect(ann.takeBack()).rejects.toThrow('no move to take back');
  await play(ann, 'add');
  await play(bob, 'add');
  await ann.say('Oops');
  await ann.takeBack();
  expect([await answer(bob, false), bob.state.view.total]).toEqual(['declined', 2]);
  await ann.takeBack();
  await expect((await closing(joinTable(server.url, ann.id))).vote(true)).rejects.toThrow('no say');
  expect(await answer(bob, true)).toBe('agreed');
  expect(bob.match.snapshot).toMatchObject({ position: 0, view: { total: 0 }, log: [], events: [] });

  await server.stop('SIGKILL');
  await serveWords(...flags);
  await play(ann, 'add');
  expect(ann.match.snapshot).toMatchObject({ position: 1, log: [{ event: { kind: 'add', seat: 0 } }] });
  expect(ann.chat).toEqual([{ number: 0, name: 'Ann', seat: 0, text: 'Oops' }]);
});

test('a request to take back lapses when the other moves, and is refused after a throw of the die', async () => {
  const [ann, bob] = await friends();
  await play(ann, 'add');
  await ann.takeBack();
  await play(bob, 'throw');
  expect(bob.state.proposal.status).toBe('lapsed');
  for (const player of [ann, bob]) await expect(player.takeBack()).rejects.toThrow('something hidden');
});

test('in a game with secrets and no way to guess them, nothing is taken back', async () => {
  const [first] = await pair(url);
  await play(first, 'hello');
  await expect(first.takeBack()).rejects.toThrow('something hidden');
});

test('a sealed bid can be taken back until both are shown', async () => {
  const [ann, bob] = await pair(url, {}, url, 'sealed');
  await play(ann, 2);
  await ann.takeBack();
  expect([await answer(bob, true), bob.state.position]).toEqual(['agreed', 0]);
  await ann.until(({ position }) => position === 0);
  expect(await Promise.all([ann.match.play(3), bob.match.play(1)])).toEqual([true, true]);
  for (const player of [ann, bob]) await expect(player.takeBack()).rejects.toThrow('something hidden');
});

test('a latecomer needs every player’s yes, and can’t look at a second seat', async () => {
  const [ann, bob] = await friends(3);
  const cat = await closing(joinTable(url, ann.id));
  await expect(cat.askForSeat('Cat', 0)).rejects.toThrow('taken');
  await expect(cat.askForSeat('ann', 2)).rejects.toThrow('called Ann already');
  await cat.askForSeat('Cat', 2);
  await cat.vote(true);
  expect([await answer(ann, true), cat.state.seat]).toEqual(['open', 'spectator']);
  expect(await answer(bob, true)).toBe('agreed');
  await cat.until(({ seat }) => seat === 2);

  await bob.addBots(1);
  await expect(cat.askForSeat('Cat', 1)).rejects.toThrow('seen another seat’s cards');
  await bob.comeBack();
  expect(bob.state.occupants.map(({ name }) => name)).toEqual(['Ann', 'Bob', 'Cat']);
});

test('at a table of bots the host sits down at once, and a stranger asks the host', async () => {
  const host = await closing(createTable(url, { game: 'words' }));
  const stranger = await closing(joinTable(url, host.id));
  await host.addBots();
  await stranger.askForSeat('Stranger', 1);
  expect(await answer(host, false)).toBe('declined');
  await host.sit('Host');
  expect(host.state.seat).toBe(0);
});

test('a seat that was left to a bot is not lost to a stranger while its player watches', async () => {
  const [ann, bob] = await friends();
  await ann.addBots(0);
  await bob.addBots(1);
  await (await closing(joinTable(url, ann.id))).askForSeat('Cat', 1);
  expect(await answer(bob, false)).toBe('declined');
  await bob.comeBack();
  expect(bob.state.seat).toBe(1);
});

test.each([
  ['', 'Type a name'],
  ['\u200b\u2060\u00ad', 'Type a name'],
  ['\u3164\u2800\u115f', 'Type a name'],
  ['\u0301', 'Type a name'],
  ['A\u200dNN', 'called Ann already'],
  ['𝐀𝐧𝐧', 'called Ann already'],
  ['bot 2', 'kept for a bot'],
])('the name %j is refused', async (name, words) => {
  await expect((await friends())[1].sit(name)).rejects.toThrow(words);
});

test('names in any script are kept as they are typed', async () => {
  const [, bob] = await friends();
  for (const name of ['👩‍👩‍👧', 'علی\u200cرضا', '李', 'Zoë']) {
    await bob.sit(name);
    expect(bob.state.occupants[1].name).toBe(name);
  }
});

test('a spectator chats under a name that is no player’s', async () => {
  const [ann] = await friends();
  const watcher = await closing(joinTable(url, `<${url}/#/online/${ann.id.toUpperCase()}>.`));
  await expect(watcher.say('Hello', 'Ann')).rejects.toThrow('called Ann already');
  await expect(watcher.say('x'.repeat(301), 'Cat')).rejects.toThrow('300 characters');
  await watcher.say('Hello', 'Cat');
  expect(watcher.chat).toEqual([{ number: 0, name: 'Cat', seat: 'spectator', text: 'Hello' }]);
});

test('reconnecting wins no time', async () => {
  const [ann, bob] = await friends();
  await bob.until(({ status }) => status === 'playing');
  await new Promise((resume) => setTimeout(resume, 300));
  ann.close();
  await bob.until(({ occupants }) => occupants[0].isAway);
  expect(bob.timeLeft(0)).toBeLessThanOrEqual(20_000);
  const back = await closing(joinTable(url, ann.id, ann.token));
  expect([back.timeLeft(0) <= 89_700, back.timeLeft(0) > 20_000, back.timeLeft(1)]).toEqual([
    true,
    true,
    undefined,
  ]);
});
