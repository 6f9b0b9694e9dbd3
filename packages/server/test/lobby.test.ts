import { createTable, joinTable, myTables, openTables, quickMatch } from '@parlour/client';
import { PROTOCOL } from '@parlour/client/internal';
import { Match } from '@parlour/core';
import { createSeed } from '@parlour/core/internal';
import { cleanUp, temporaryFolder } from '@parlour/tooling/processes';
import { afterAll, describe, expect, test } from 'vitest';
import { clientAt } from '../src/node/addresses.js';
import { openDataFolder } from '../src/node/data-folder.js';
import { writeLine } from '../src/node/log.js';
import { keyOf } from '../src/node/messages.js';
import { has, startRedis } from './network.js';
import plugin from './plugins.js';
import { closing, health, pair, play, serveWords } from './tables.js';

afterAll(cleanUp);

const DAY = 86_400_000;
const newId = () => createSeed().slice(0, 24);

/** Asks for a table as a proxy on this machine would for that address. Gives the refusal, if there is one. */
async function makeAs(url, address) {
  const response = await fetch(`${url}/matchmake/joinOrCreate/table`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', 'x-forwarded-for': address },
    body: JSON.stringify({
      protocol: PROTOCOL,
      table: newId(),
      token: createSeed(),
      setup: { game: 'words' },
    }),
  });
  return (await response.json()).error;
}

/** A data folder with these logs, written at that time. */
async function folderWith(logs, touched = Date.now()) {
  const folder = temporaryFolder();
  const { file, close } = await openDataFolder(folder);
  const lines = Object.entries(logs).flatMap(([id, log]) =>
    log.map((entry, at) => [id, at, writeLine(id, at, entry)]),
  );
  file.append(lines, touched);
  close();
  return folder;
}

async function opening(game, more) {
  const record = new Match(await plugin.games.find(({ id }) => id === game).logic(), { seats: 2 }).save();
  return { kind: 'open', format: 3, host: 'host', record, ...more };
}

describe.each(['one process', ...(has('redis-server') ? ['a cluster'] : [])])('in %s', async (kind) => {
  const flags = [
    '--client-tables',
    3,
    ...(kind === 'a cluster' ? ['--redis', (await startRedis()).url] : []),
  ];
  const here = (await serveWords(...flags)).url;
  const there = kind === 'a cluster' ? (await serveWords(...flags)).url : here;
  const listedIds = async () => (await openTables(there)).map(({ id }) => id);

  test('a table is listed only by its host, while somebody waits there and a seat is empty', async () => {
    const ann = await closing(createTable(here, { game: 'tally', seats: 3 }));
    const bob = await closing(joinTable(there, ann.id));
    await ann.sit('Ann');
    await bob.sit('Bob');
    await expect(bob.changeSettings({ isListed: true })).rejects.toThrow('Only the host');
    expect(await listedIds()).toEqual([]);
    await ann.changeSettings({ isListed: true });
    const [listed] = await openTables(there);
    expect(listed.occupants.map(({ name }) => name)).toEqual(['Ann', 'Bob', '']);
    expect(JSON.stringify(listed)).not.toContain(keyOf(ann.token));
    ann.close();
    bob.close();
    await expect.poll(listedIds).toEqual([]);
    const back = await closing(joinTable(there, ann.id, ann.token));
    await expect.poll(listedIds).toEqual([ann.id]);
    await back.addBots();
    expect(await listedIds()).toEqual([]);
    await expect(back.changeSettings({ clock: 'none' })).rejects.toThrow('only between matches');
  });

  test('six who ask for a quick match at once fill three tables', async () => {
    const players = await Promise.all(
      [...'ABCDEF'].map((name, at) => closing(quickMatch(at % 2 ? here : there, 'words', name))),
    );
    expect(new Set(players.map(({ id }) => id)).size).toBe(3);
    const { actors } = await players[0].until(({ status }) => status === 'playing');
    expect(players[0].timeLeft(actors[0])).toBeLessThanOrEqual(30_000);
  });

  test('my tables come with those that wait for me first, once the bots have moved, and none is held open', async () => {
    const visits = [];
    for (const isMyTurn of [true, false]) {
      const ann = await createTable(here, { game: 'tally', seats: 3, clock: 'daily' });
      const bob = await joinTable(there, ann.id);
      await ann.sit('Ann', 0);
      await bob.sit('Bob', 2);
      bob.close();
      await ann.addBots();
      if (isMyTurn) await play(ann, 'add');
      ann.close();
      visits.unshift(bob);
    }
    const mine = async () =>
      (await myTables(there, [...visits, { id: newId(), token: createSeed() }])).map(
        ({ id, seat, waitsForMe }) => [id, seat, waitsForMe],
      );
    await expect.poll(mine).toEqual([
      [visits[1].id, 2, true],
      [visits[0].id, 2, false],
    ]);
    await expect.poll(async () => (await health(here)).tables + (await health(there)).tables).toBe(0);
  });

  test('behind a proxy, a client that makes tables as fast as it can gets only its share', async () => {
    // Only the last address is the proxy's word; the client wrote the first.
    const answers = [];
    for (let at = 0; at < 20; at++)
      answers.push(await makeAs(at % 2 ? here : there, `10.0.0.${at}, 192.0.2.1`));
    expect(answers.filter((refusal) => !refusal).length).toBe(kind === 'a cluster' ? 6 : 3);
    expect(answers.at(-1)).toMatch('which is the limit');
    expect(await makeAs(here, '192.0.2.2')).toBeUndefined();
  });
});

test('an IPv6 customer counts as one client, and the server’s own machine as none', () => {
  expect(clientAt('2001:db8::1')).toBe(clientAt('2001:0db8:0:0:ffff::2'));
  expect(clientAt('2001:db8:0:1::1')).not.toBe(clientAt('2001:db8::1'));
  expect(['::ffff:192.0.2.1', '::1', '::ffff:127.0.0.1'].map(clientAt)).toEqual([
    '192.0.2.1',
    undefined,
    undefined,
  ]);
});

test('while empty tables flood a full server from many addresses, others still get a table and keep it', async () => {
  const { url } = await serveWords('--tables', 40);
  let [isFlooding, made] = [true, 0];
  const flood = (async () => {
    while (isFlooding) await makeAs(url, `192.0.2.${made++ % 250}`);
  })();
  const patience = { timeout: 60_000 };
  await expect.poll(() => made, patience).toBeGreaterThan(50);
  const [first, second] = await pair(url);
  const before = made;
  await expect.poll(() => made, patience).toBeGreaterThan(before + 50);
  await play(first, 'still');
  await play(second, 'here');
  isFlooding = false;
  await flood;
  expect((await health(url)).tables).toBeLessThanOrEqual(40);
});

test('only what a move means is stored, and a tally counts the matches', async () => {
  const [first, second] = await pair((await serveWords()).url, {}, undefined, 'draws');
  const padding = 'x'.repeat(3000);
  const junk = Object.fromEntries(Array.from({ length: 200 }, (_, at) => [`k${at}`, at]));
  for (const round of [0, 1]) {
    await play(first, { kind: 'draw', padding });
    await play(second, { kind: 'draw', count: 3, note: { padding } });
    await play(first, { kind: 'pass', count: padding });
    await play(second, { ...junk, kind: 'draw', count: 2 });
    const { record, tally } = second.state;
    expect(record.moves.map(([, move]) => move)).toEqual([
      { kind: 'draw' },
      { kind: 'draw', count: 3 },
      { kind: 'pass' },
      { kind: 'draw', count: 2 },
    ]);
    expect(tally).toEqual([
      { name: 'Second', seat: 1, played: round + 1, won: round + 1 },
      { name: 'First', seat: 0, played: round + 1, won: 0 },
    ]);
    await first.playAgain();
    expect(first.state).toMatchObject({ round, rematch: { isReady: true, waitingFor: ['Second'] } });
    await second.playAgain();
  }
});

test('a full store drops long-empty tables for a new one, and then refuses, while a table in play is kept', async () => {
  const empty = await opening('words');
  const logs = Object.fromEntries(Array.from({ length: 1000 }, () => [newId(), [empty]]));
  const { url } = await serveWords(
    '--data',
    await folderWith(logs, Date.now() - DAY),
    '--store-megabytes',
    0.2,
    '--message-rate',
    10_000,
  );
  const players = await pair(url);
  const fill = async () => {
    for (let at = 0; at < 200; at++) await play(players[at % 2], 'x'.repeat(3000));
  };
  await expect(fill()).rejects.toThrow('storage is full. The table is kept');
  // Whatever empty tables are left still make room for a few.
  const makeMany = async () => {
    for (let at = 0; at < 1000; at++) await closing(createTable(url, { game: 'words' }));
  };
  await expect(makeMany()).rejects.toThrow('storage is full');
  expect((await closing(joinTable(url, players[0].id))).state.position).toBeGreaterThan(0);
});

test('a day that ran out while the server was down costs one move, and an old game is not called damaged', async () => {
  const [late, old, tokens] = [newId(), newId(), [createSeed(), createSeed()]];
  const sitters = tokens.map((token, seat) => ({ kind: 'player', name: `P${seat}`, key: keyOf(token) }));
  const first = await opening('tally', { clock: 'daily' });
  const folder = await folderWith({
    [late]: [first, { kind: 'seats', sitters, at: Date.now() - 1.01 * DAY }],
    [old]: [{ ...first, record: { ...first.record, version: 0 } }],
  });
  const { url } = await serveWords('--data', folder);
  expect(await myTables(url, [{ id: late, token: tokens[1] }])).toMatchObject([
    { seat: 1, status: 'playing' },
  ]);
  const waiting = await closing(joinTable(url, late, tokens[1]));
  await play(waiting, 'add');
  expect([waiting.state.position, Math.round((24 * waiting.timeLeft(0)) / DAY)]).toEqual([2, 24]);
  await expect((await closing(joinTable(url, late))).askForSeat('Stranger', 0)).rejects.toThrow('taken');
  await expect(joinTable(url, old)).rejects.toThrow('can’t be opened: it was begun with an earlier version');
});

test('a pause needs consent, holds the moves, and a refusal keeps its values apart from its phrase', async () => {
  const [first, second] = await pair((await serveWords()).url);
  await first.pause();
  await second.until(({ proposal }) => proposal?.mayVote);
  await expect(second.pause()).rejects.toMatchObject({
    words: { phrase: 'The table has yet to answer {name}', name: 'First' },
  });
  await second.vote(true);
  await expect(play(first, 'now')).rejects.toThrow('paused');
  await second.resume();
  await play(first, 'now');
});
