import { createRandom } from '@parlour/core';
import { joinTable } from '@parlour/client';
import { cleanUp, run, temporaryFolder } from '@parlour/tooling/processes';
import Database from 'libsql';
import { cpSync, readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, expect, test } from 'vitest';
import { backUp } from '../src/node/backup.js';
import { openDataFolder } from '../src/node/data-folder.js';
import { writeLine } from '../src/node/log.js';
import { has, startRedis } from './network.js';
import { chatter, closing, goesOn, pair, serveWords, UNLIMITED, play } from './tables.js';

afterAll(cleanUp);

const parlour = (...words) =>
  run('.', process.execPath, fileURLToPath(new URL('../bin/parlour.js', import.meta.url)), ...words);
const filesOf = (folder) =>
  readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'base64')]);
const fileIn = (folder) => join(folder, 'tables.sqlite');

function copyOf(folder) {
  const copy = temporaryFolder();
  cpSync(folder, copy, { recursive: true });
  return copy;
}

function flip(file, at, bit = 0) {
  const bytes = readFileSync(file);
  bytes[at] ^= 1 << bit;
  writeFileSync(file, bytes);
}

/** The tables of a backup, by id. */
async function backedUp(data, salvage = false) {
  const file = join(temporaryFolder(), 'backup');
  await backUp(file, { data, salvage });
  const logs = readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .slice(1, -1)
    .map((line) => JSON.parse(line));
  return Object.fromEntries(logs.map(({ table, ...log }) => [table, log]));
}
const countLines = (logs) =>
  Object.values(logs).reduce(
    (sum, { lines, stranded = {} }) => sum + lines.length + Object.keys(stranded).length,
    0,
  );

// Two tables of 300 lines, which fill a few dozen pages.
const [sound, written] = [temporaryFolder(), {}];
const folder = await openDataFolder(sound);
for (const table of ['a'.repeat(24), '0123456789abcdef01234567']) {
  const random = createRandom(table);
  const entry = (index) => ({
    kind: index ? 'say' : 'open',
    text: `é}"${random.uint32()}`.repeat(random.int(20)),
  });
  written[table] = {
    lines: Array.from({ length: 300 }, (_, index) => writeLine(table, index, entry(index))),
  };
  folder.file.append(written[table].lines.map((line, index) => [table, index, line]));
}
folder.close();

test('a log takes only one of two writers to the same place, and takes a repeat as done', async () => {
  const { file, close } = await openDataFolder(temporaryFolder());
  const lines = [
    [0, 'first'],
    [1, 'a'],
    [1, 'b'],
    [0, 'late'],
    [1, 'a'],
    [3, 'early'],
  ];
  expect(file.append(lines.map((line) => ['t', ...line]))).toEqual([true, true, false, false, true, false]);
  expect(file.read('t')).toEqual(['first', 'a']);
  close();
});

test('a table is forgotten 30 days after its last change', async () => {
  const { file, close } = await openDataFolder(temporaryFolder());
  for (const days of [29, 31]) file.append([[`${days} days`, 0, 'line']], Date.now() - days * 86_400_000);
  file.sweep();
  expect([file.read('29 days'), file.read('31 days')]).toEqual([['line'], []]);
  close();
});

test(
  'a flipped bit is found or harmless, and salvage loses at most the line that it is in',
  { tags: 'exhaustive' },
  async () => {
    const random = createRandom('flips');
    let found = 0;
    for (let run = 0; run < 60; run++) {
      const data = copyOf(sound);
      // A third of them hit the start of a page, where its structure is.
      const at = random.int(readFileSync(fileIn(data)).length);
      flip(fileIn(data), run % 3 ? at : at - (at % 4096) + random.int(24), random.int(8));
      const logs = await backedUp(data).catch(
        (error) => (expect(error.message).toMatch('is damaged'), found++, written),
      );
      expect(logs).toEqual(written);
      expect(countLines(await backedUp(data, true))).toBeGreaterThanOrEqual(599);
    }
    expect(found).toBeGreaterThan(30);
  },
);

const overwrite = (file, at, length) => writeFileSync(file, readFileSync(file).fill(0, at, at + length));

test.each([
  ['missing', (file) => rmSync(file), 0],
  ['empty', (file) => truncateSync(file), 0],
  ['cut short', (file) => truncateSync(file, readFileSync(file).length - 4096), 550],
  ['without its first page', (file) => overwrite(file, 0, 4096), 600],
  ['without the root of its lines', (file) => overwrite(file, 3 * 4096, 4096), 600],
])('a store whose file is %s is refused, left as it is, and salvaged', async (_, harm, linesLeft) => {
  const data = copyOf(sound);
  harm(fileIn(data));
  const before = filesOf(data);
  await expect(openDataFolder(data)).rejects.toThrow('is damaged: tables.sqlite');
  await expect(backedUp(data)).rejects.toThrow('is damaged');
  expect(countLines(await backedUp(data, true))).toBeGreaterThanOrEqual(linesLeft);
  expect(filesOf(data)).toEqual(before);
});

/** A stopped server's folder with two tables, at each of which three words were said. */
async function playedFolder() {
  const data = temporaryFolder();
  const server = await serveWords('--data', data);
  const tables = [await pair(server.url), await pair(server.url)];
  for (const players of tables) {
    for (const [index, word] of ['one', 'two', 'three'].entries()) await play(players[index % 2], word);
    for (const player of players) player.close();
  }
  await server.stop('SIGTERM');
  return { data, ids: tables.map(([{ id }]) => id) };
}

test.each([
  ['changed', "UPDATE lines SET line = replace(line, 'two', 'too')", 'does not match its checksum'],
  ['lost', 'DELETE FROM lines', 'is missing'],
])(
  'a line that is %s refuses its table alone, and salvage keeps all the other lines',
  async (_, harm, words) => {
    const { data, ids } = await playedFolder();
    const db = new Database(fileIn(data));
    db.exec(`PRAGMA secure_delete = ON; ${harm} WHERE id = '${ids[0]}' AND number = 4`);
    db.close();
    const { url } = await serveWords('--data', data);
    await expect(joinTable(url, ids[0])).rejects.toThrow(`line 5 of table ${ids[0]} ${words}`);
    expect((await closing(joinTable(url, ids[1]))).state.view.said).toEqual(['one', 'two', 'three']);

    const [file, restored] = [join(temporaryFolder(), 'backup'), temporaryFolder()];
    await expect(parlour('backup', file, '--data', data)).rejects.toThrow(words);
    expect(await parlour('backup', file, '--data', data, '--salvage')).toMatch('Wrote 2 tables');
    expect(readFileSync(file, 'utf8')).toMatch(/"stranded":\{"5":".*three/);
    await parlour('restore', file, '--data', restored);
    const table = await closing(joinTable((await serveWords('--data', restored)).url, ids[0]));
    expect(table.state.view.said).toEqual(['one']);
  },
);

const places = {
  folder: async () => ['--data', temporaryFolder()],
  Redis: async () => ['--redis', (await startRedis()).url],
};
const journeys = has('redis-server')
  ? [
      ['folder', 'Redis'],
      ['Redis', 'folder'],
    ]
  : [['folder', 'folder']];

test.each(journeys)('a backup of a busy server’s %s restores into a %s, seats and all', async (from, to) => {
  const [source, target, file] = [
    await places[from](),
    await places[to](),
    join(temporaryFolder(), 'backup'),
  ];
  const players = await pair((await serveWords(...source, ...UNLIMITED)).url);
  const talk = chatter(players, 2);
  await goesOn(talk);
  const promised = [...talk.acknowledged];
  await parlour('backup', file, ...source);
  await talk.stop();
  expect([await parlour('restore', file, ...target), await parlour('restore', file, ...target)]).toEqual([
    'Restored 1 table\n',
    'Restored 0 tables\n',
  ]);
  const { state } = await closing(
    joinTable((await serveWords(...target)).url, players[1].id, players[1].token),
  );
  expect([state.seat, state.view.said.slice(0, promised.length)]).toEqual([1, promised]);
});

test('a backup overwrites no file, and a damaged one restores nothing', async () => {
  const { data } = await playedFolder();
  const [file, target] = [join(temporaryFolder(), 'backup'), temporaryFolder()];
  await parlour('backup', file, '--data', data);
  const text = readFileSync(file, 'utf8');
  await expect(parlour('backup', file, '--data', data)).rejects.toThrow('never overwritten');
  await expect(parlour('backup', `${file}2`, '--data', target)).rejects.toThrow('There is no store in');
  for (const [spoilt, words] of [
    [text.replace(/three(?![^]*three)/, 'tree'), /backup:3: The backup is damaged: line 6 of table/],
    [text.replace(/.*\n$/, ''), 'is cut short'],
    [text.replace(/\n.*/, ''), 'should hold 2 tables'],
    ['{}', 'is not a backup'],
  ]) {
    writeFileSync(file, spoilt);
    await expect(parlour('restore', file, '--data', target)).rejects.toThrow(words);
  }
  writeFileSync(file, `\ufeff${text.replaceAll('\n', '\r\n')}`);
  expect(await parlour('restore', file, '--data', target)).toBe('Restored 2 tables\n');
});
