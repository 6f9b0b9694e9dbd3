import { Client } from '@colyseus/sdk';
import { createRandom } from '@parlour/core';
import { createTable, joinTable } from '@parlour/client';
import { cleanUp, temporaryFolder } from '@parlour/tooling/processes';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { closing, pair, serveWords, play } from './tables.js';

const { url } = await serveWords();
afterAll(cleanUp);

/** A second connection to a client's seat, which sends whatever it is given. */
async function rawConnection({ id, token }) {
  const room = await new Client(url).joinOrCreate('table', { protocol: 2, table: id, token });
  room.reconnection.enabled = false;
  onTestFinished(() => room.connection.close());
  const waiting = [];
  room.onMessage('state', () => {});
  room.onMessage('reply', (text) => waiting.shift()?.(JSON.parse(text).refusal ?? 'granted'));
  const send = (message) =>
    new Promise((resolve) => {
      waiting.push(resolve);
      room.send('request', message?.kind ? JSON.stringify(message) : message);
    });
  return { room, send, closed: new Promise((resolve) => room.onLeave(resolve)) };
}

const move = (fields) => ({
  id: 1,
  kind: 'move',
  round: 0,
  seat: 0,
  turn: 0,
  position: 0,
  takeBacks: 0,
  move: 'hello',
  ...fields,
});

test.each([
  ['out of turn', 1, move({ seat: 1 }), 'It is not your turn'],
  ['for another seat', 1, move(), 'That is not your seat'],
  ['against the rules', 0, move({ move: 5 }), 'Say a word'],
  ['that breaks the game', 0, move({ move: 'crash' }), /^The game failed on that move$/],
  ['from another round', 0, move({ round: 1 }), 'moved on'],
  ['from a position yet to come', 0, move({ position: 1 }), 'moved on'],
  ['from before a take-back', 0, move({ takeBacks: 1 }), 'moved on'],
  ['with a faulty field', 0, move({ seat: '0' }), "Malformed message: 'seat'"],
  ['of an unknown kind', 0, { kind: 'win' }, "Malformed message: 'kind'"],
  ['that is not JSON', 0, '{"kind":', 'it is not JSON'],
  ['that is not text', 0, [1, 2], 'must be JSON text'],
  ['that is too long', 0, move({ move: 'x'.repeat(5000) }), '4096 bytes at most'],
])('a move %s is refused and changes nothing', async (_, seat, message, reason) => {
  const players = await pair(url);
  const before = players[0].state;
  expect(await (await rawConnection(players[seat])).send(message)).toMatch(reason);
  expect((await closing(joinTable(url, players[0].id, players[0].token))).state).toEqual(before);
  await play(players[0], 'fine');
  expect(players[0].state.view.said).toEqual(['fine']);
});

test('a move that is sent twice is played once, even after the turn has come round again', async () => {
  const [first, second] = await pair(url);
  const { send } = await rawConnection(first);
  expect(await Promise.all([send(move()), send(move())])).toEqual(['granted', 'granted']);
  await play(second, 'reply');
  expect([await send(move()), await send(move({ move: 'other' }))]).toEqual([
    'granted',
    expect.stringMatching('moved on'),
  ]);
  expect((await closing(joinTable(url, first.id))).state.view.said).toEqual(['hello', 'reply']);
});

test('a move that was made out of turn is not played when the turn has come', async () => {
  const [first, second] = await pair(url);
  await play(first, 'hello');
  expect(await (await rawConnection(second)).send(move({ seat: 1 }))).toMatch('moved on');
});

test('a flood is refused, a huge frame or noise ends its connection, and the tables play on', async () => {
  const [[first], [bystander]] = [await pair(url), await pair(url)];
  const flooder = await rawConnection(first);
  const replies = await Promise.all(Array.from({ length: 120 }, () => flooder.send({ kind: 'back' })));
  expect(replies).toContain('Too many messages: the limit is 20 a second');

  const huge = await rawConnection(first);
  huge.send('x'.repeat(100_000));
  expect(await huge.closed).toBe(1009);

  const random = createRandom('noise');
  for (let connection = 0; connection < 20; connection++) {
    const { room } = await rawConnection({ id: first.id, token: 'f'.repeat(64) });
    for (let frame = 0; frame < 10; frame++) {
      room.connection.send(
        Uint8Array.from({ length: random.int(12) }, (_, at) =>
          at === 0 ? 9 + random.int(12) : random.int(256),
        ),
      );
    }
  }
  for (const player of [first, bystander]) {
    await play(player, 'still here');
    expect(player.state.view.said).toEqual(['still here']);
  }
});

test('past the limit on tables a new one is refused, until one closes', async () => {
  const small = await serveWords('--tables', 2);
  const [[first], other] = [await pair(small.url), await createTable(small.url, { game: 'words' })];
  await other.sit('Other');
  await expect(createTable(small.url, { game: 'words' })).rejects.toThrow('2 tables at most');
  await play(first, 'hello');
  other.close();
  await expect
    .poll(async () => (await (await fetch(`${small.url}/health`)).json()).tables, { timeout: 20_000 })
    .toBe(1);
  expect((await closing(createTable(small.url, { game: 'words' }))).state.status).toBe('waiting');
});

test('it listens on loopback, logs JSON, and says why it can’t start', async () => {
  const data = temporaryFolder();
  const server = await serveWords('--data', data);
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  await expect(serveWords('--port', new URL(server.url).port)).rejects.toThrow('the port is in use');
  await expect(serveWords('--data', data)).rejects.toThrow('another server is using it');
  await expect(serveWords('--redis', 'nonsense')).rejects.toThrow('redis://HOST:PORT');
  await pair(server.url);
  expect(await server.stop('SIGTERM')).toBe(0);
  expect(server.lines.map((line) => JSON.parse(line).msg)).toEqual([
    'listening',
    'table opened',
    'table closed',
    'stopped',
  ]);
});
