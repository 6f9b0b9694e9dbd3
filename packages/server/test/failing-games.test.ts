import { createTable, joinTable } from '@parlour/server/client';
import { cleanUp, temporaryFolder } from '@parlour/tooling/processes';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { openLevelStore } from '../src/node/level-store.js';
import { writeLine } from '../src/node/log.js';
import { keyOf } from '../src/node/messages.js';
import { closing, health, pair, serveWords } from './tables.js';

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
      .play(word)
      .catch(() => {});
  }
  await stuck.at(-1).until(({ position }) => position === 1);
  await bystander.play('hello');
  expect((await bystander.until(({ position }) => position === 2)).view.said).toEqual(['hello', 'bot']);
  expect([stuck.map(({ state }) => state.position), (await health(server.url)).status]).toEqual([
    [0, 0, 0, 1, 1],
    'ok',
  ]);
  expect(await server.stop('SIGTERM')).toBe(0);
});

test('a move that spins is refused, a bot that spins plays its first move, and the table goes on', async () => {
  const table = await againstBot((await serveWords('--move-seconds', 1)).url);
  await expect(table.play('spin')).rejects.toThrow('took too long');
  await table.play('ponder');
  expect((await table.until(({ position }) => position === 2)).view.said).toEqual(['ponder', 'yes']);
});

/** How many of a process's threads are in Linux's idle class, which is policy 5 in the 41st field of `stat`. */
function idleThreadsOf(pid) {
  const policyOf = (thread) => readFileSync(`/proc/${pid}/task/${thread}/stat`, 'utf8').split(' ')[40];
  return readdirSync(`/proc/${pid}/task`).filter((thread) => policyOf(thread) === '5').length;
}

test.runIf(process.platform === 'linux')(
  'a stuck move gets only idle time, still counts if it ends, and leaves no such thread for the next',
  async () => {
    const { url, pid } = await serveWords('--move-seconds', 3600);
    const [first, second] = await pair(url);
    const signal = join(temporaryFolder(), 'go');
    const moving = first.play(`await ${signal}`);
    await expect.poll(() => idleThreadsOf(pid), { timeout: 120_000 }).toBe(1);
    writeFileSync(signal, '');
    await moving;
    await second.play('at last');
    expect(second.state.view.said).toEqual([`await ${signal}`, 'at last']);
    await expect.poll(() => idleThreadsOf(pid), { timeout: 50_000 }).toBe(0);
  },
);

test('a game that throws never has its table opened again', async () => {
  const { url, lines } = await serveWords();
  const table = await againstBot(url);
  await expect(table.play('blind')).rejects.toThrow('The game failed on that move');
  await table.play('poison');
  expect((await table.until(({ fault }) => fault)).fault).toMatch('can’t go on');
  await table.playAgain();
  await table.play('hello');
  expect(table.state.fault).toBeUndefined();
  expect(lines.filter((line) => line.includes('table opened'))).toHaveLength(1);
});

const [ID, TOKEN] = ['a'.repeat(24), 'b'.repeat(64)];

/** A data folder with one table, at which a word has been said under this version of the game. */
async function storedTable(version, word) {
  const data = temporaryFolder();
  const store = await openLevelStore(data, () => {});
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
  for (const [index, entry] of log.entries()) await store.append(ID, index, writeLine(ID, index, entry));
  await store.close();
  return data;
}

test('a table of an earlier version of its game is migrated once, and later moves are not', async () => {
  const data = await storedTable(0, 'hello');
  const server = await serveWords('--data', data);
  await (await closing(joinTable(server.url, ID, TOKEN))).play('goodbye');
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
  await first.play('hello');
  for (const player of [first, second]) player.close();
  await expect.poll(async () => (await health(url)).tables, { timeout: 20_000 }).toBe(0);
  await pair(url);
  await expect(joinTable(url, first.id)).rejects.toThrow('The server is full');
  expect((await closing(joinTable(url, second.id, second.token))).state.view.said).toEqual(['hello']);
});
