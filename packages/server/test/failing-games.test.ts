import { createTable, joinTable } from '@parlour/client';
import { cleanUp, temporaryFolder } from '@parlour/tooling/processes';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { afterAll, expect, test } from 'vitest';
import { openDataFolder } from '../src/node/data-folder.js';
import { writeLine } from '../src/node/log.js';
import { keyOf } from '../src/node/messages.js';
import { closing, health, pair, serveWords, play } from './tables.js';

afterAll(cleanUp);

async function againstBot(url) {
  const table = await closing(createTable(url, { game: 'words' }));
  await table.sit('Only');
  await table.addBots();
  return table;
}

test('while more games and bots spin than there are threads, another table plays on', async () => {
  const server = await serveWords('--move-seconds', 3600);
  const bystander = await againstBot(server.url);
  const stuck = [];
  for (const word of ['spin', 'spin', 'spin', 'ponder', 'ponder']) {
    stuck.push(await againstBot(server.url));
    stuck
      .at(-1)
      .match.play(word)
      .catch(() => {});
  }
  await stuck.at(-1).until(({ position }) => position === 1);
  await play(bystander, 'hello');
  expect((await bystander.until(({ position }) => position === 2)).view.said).toEqual(['hello', 'bot']);
  expect([stuck.map(({ state }) => state.position), (await health(server.url)).status]).toEqual([
    [0, 0, 0, 1, 1],
    'ok',
  ]);
  expect(await server.stop('SIGTERM')).toBe(0);
});

test('a move that spins is refused, a bot that spins plays its first move, and the table goes on', async () => {
  const table = await againstBot((await serveWords('--move-seconds', 1)).url);
  await expect(play(table, 'spin')).rejects.toThrow('took too long');
  await play(table, 'ponder');
  expect((await table.until(({ position }) => position === 2)).view.said).toEqual(['ponder', 'yes']);
});

test('a move that is slow enough for the slow lane still counts if it ends', async () => {
  const { url } = await serveWords('--move-seconds', 3600);
  const [first, second] = await pair(url);
  const signal = join(temporaryFolder(), 'go');
  const moving = play(first, `await ${signal}`);
  await pause(800);
  writeFileSync(signal, '');
  await moving;
  await play(second, 'at last');
  expect(second.state.view.said).toEqual([`await ${signal}`, 'at last']);
});

test('a game that throws never has its table opened again', async () => {
  const { url, lines } = await serveWords();
  const table = await againstBot(url);
  await expect(play(table, 'blind')).rejects.toThrow('The game failed on that move');
  await play(table, 'poison');
  expect((await table.until(({ fault }) => fault)).fault).toMatch('can’t go on');
  await table.playAgain();
  await play(table, 'hello');
  expect(table.state.fault).toBeUndefined();
  expect(lines.filter((line) => line.includes('table opened'))).toHaveLength(1);
});

const [ID, TOKEN] = ['a'.repeat(24), 'b'.repeat(64)];

/** A data folder with one table, at which a word has been said under this version of the game. */
async function storedTable(version, word) {
  const data = temporaryFolder();
  const store = await openDataFolder(data);
  const record = {
    format: 1,
    game: 'words',
    version,
    options: { length: 9 },
    seats: 2,
    seed: '1',
    moves: [],
  };
  const log = [
    { kind: 'open', format: 2, host: '', record },
    {
      kind: 'seats',
      sitters: ['', TOKEN].map((token) => ({ kind: 'player', name: 'Player', key: keyOf(token) })),
    },
    { kind: 'move', turn: [0, word] },
  ];
  store.file.append(log.map((entry, index) => [ID, index, writeLine(ID, index, entry)]));
  store.close();
  return data;
}

test('a table of an earlier version of its game is migrated once, and later moves are not', async () => {
  const data = await storedTable(0, 'hello');
  const server = await serveWords('--data', data);
  await play(await closing(joinTable(server.url, ID, TOKEN)), 'goodbye');
  await server.stop('SIGTERM');
  const { state } = await closing(joinTable((await serveWords('--data', data)).url, ID));
  expect(state.view.said).toEqual(['old hello', 'goodbye']);
});

test('a stored table that its game can’t replay is refused for good', async () => {
  const data = await storedTable(1, 'crash');
  const refusal = { name: 'Refusal', message: 'This table can’t be opened: its game failed' };
  await expect(joinTable((await serveWords('--data', data)).url, ID)).rejects.toMatchObject(refusal);
});

test('at the limit on tables, a player gets back to theirs, and a stranger does not open it', async () => {
  const { url } = await serveWords('--tables', 1);
  const [first, second] = await pair(url);
  await play(first, 'hello');
  for (const player of [first, second]) player.close();
  await expect.poll(async () => (await health(url)).tables, { timeout: 20_000 }).toBe(0);
  await pair(url);
  await expect(joinTable(url, first.id)).rejects.toThrow('The server is full');
  expect((await closing(joinTable(url, second.id, second.token))).state.view.said).toEqual(['hello']);
});
