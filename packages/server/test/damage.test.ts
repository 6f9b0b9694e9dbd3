import { createRandom } from '@parlour/core';
import { joinTable } from '@parlour/server/client';
import { cleanUp, run, temporaryFolder } from '@parlour/tooling/processes';
import { ClassicLevel } from 'classic-level';
import { cpSync, readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, expect, test } from 'vitest';
import { inspectLevelFiles } from '../src/node/level-files.js';
import { openLevelStore } from '../src/node/level-store.js';
import { has, startRedis } from './network.js';
import { chatter, closing, goesOn, pair, serveWords, UNLIMITED } from './tables.js';

afterAll(cleanUp);

const parlour = (...words) =>
  run('.', process.execPath, fileURLToPath(new URL('../bin/parlour.js', import.meta.url)), ...words);
const open = (folder) => openLevelStore(folder, () => {});
const filesOf = (folder) =>
  readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'base64')]);
const named = (folder, pattern) => readdirSync(folder).find((name) => pattern.test(name));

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

// Opening it again turns the first half into a table file, and leaves the second in a journal of several blocks.
const sound = temporaryFolder();
for (const table of ['old', 'new']) {
  const [store, random] = [await open(sound), createRandom(table)];
  const line = () => String(random.uint32()).repeat(random.int(50));
  for (let start = 0; start < 300; start += 30)
    await Promise.all(Array.from({ length: 30 }, (_, index) => store.append(table, start + index, line())));
  await store.close();
}

test.each([[/\.ldb$/], [/\.log$/], [/^MANIFEST/], [/^CURRENT$/]])(
  'a flipped bit in %s is found',
  (pattern) => {
    const [folder, random] = [copyOf(sound), createRandom('flips')];
    const name = named(folder, pattern);
    const { length } = readFileSync(join(folder, name));
    for (let run = 0; run < 150; run++) {
      // A table file's last 48 bytes are mostly padding, which nothing reads.
      const [at, bit] = [random.int(name.endsWith('ldb') ? length - 44 : length), random.int(8)];
      flip(join(folder, name), at, bit);
      expect(() => inspectLevelFiles(folder), `byte ${at}`).toThrow(
        name === 'CURRENT' ? /CURRENT|MANIFEST/ : name,
      );
      flip(join(folder, name), at, bit);
    }
    expect(inspectLevelFiles(folder)).toBe(1200);
  },
);

test.each(
  [/\.ldb$/, /\.log$/, /^MANIFEST/, /^CURRENT$/].flatMap((pattern) => [
    [pattern, 'missing', (file) => rmSync(file)],
    [pattern, 'cut short', (file) => truncateSync(file, readFileSync(file).length - 9)],
    [pattern, 'empty', (file) => truncateSync(file)],
  ]),
)('a store whose %s is %s is refused, and left as it is', async (pattern, _, harm) => {
  const folder = copyOf(sound);
  harm(join(folder, named(folder, pattern)));
  const before = filesOf(folder);
  await expect(open(folder)).rejects.toThrow(/is damaged: (CURRENT|MANIFEST-\d+|\d+\.(log|ldb)) /);
  expect(filesOf(folder)).toEqual(before);
});

test('what a crash leaves is no damage: half a record, and half a table file', async () => {
  const folder = copyOf(sound);
  const journal = join(folder, named(folder, /\.log$/));
  writeFileSync(journal, Buffer.from([1, 2, 3, 4, 99, 0, 1, 5, 5]), { flag: 'a' });
  writeFileSync(join(folder, '000099.ldb'), 'unfinished');
  const store = await open(folder);
  expect([(await store.read('old')).length, (await store.read('new')).length]).toEqual([300, 300]);
  await store.close();
});

/** A stopped server's folder with two tables, at each of which three words were said. */
async function playedFolder() {
  const data = temporaryFolder();
  const server = await serveWords('--data', data);
  const tables = [await pair(server.url), await pair(server.url)];
  for (const players of tables) {
    for (const [index, word] of ['one', 'two', 'three'].entries()) await players[index % 2].play(word);
    for (const player of players) player.close();
  }
  await server.stop('SIGTERM');
  return { data, ids: tables.map(([{ id }]) => id) };
}

test.each([
  [
    'changed',
    (db, key) => db.get(key).then((line) => db.put(key, line.replace('two', 'too'))),
    'does not match its checksum',
  ],
  ['lost', (db, key) => db.del(key), 'is missing'],
])('a line that is %s under LevelDB’s own checksums refuses its table alone', async (_, harm, words) => {
  const { data, ids } = await playedFolder();
  const db = new ClassicLevel(data);
  await harm(db, `log/${ids[0]}/000000004`);
  await db.close();
  const { url } = await serveWords('--data', data);
  await expect(joinTable(url, ids[0])).rejects.toThrow(`line 5 of table ${ids[0]} ${words}`);
  expect((await closing(joinTable(url, ids[1]))).state.view.said).toEqual(['one', 'two', 'three']);
  await expect(parlour('backup', join(temporaryFolder(), 'all'), '--data', data)).rejects.toThrow(words);
  expect(await parlour('backup', join(temporaryFolder(), 'rest'), '--data', data, '--salvage')).toMatch(
    'Wrote 1 table ',
  );
});

test('the server does not start without CURRENT, and the tables can be salvaged', async () => {
  const { data, ids } = await playedFolder();
  const [file, restored] = [join(temporaryFolder(), 'backup'), temporaryFolder()];
  rmSync(join(data, 'CURRENT'));
  const before = filesOf(data);
  await expect(serveWords('--data', data)).rejects.toThrow('CURRENT is missing');
  await expect(parlour('backup', file, '--data', data)).rejects.toThrow('CURRENT is missing');
  await parlour('backup', file, '--data', data, '--salvage');
  expect(filesOf(data)).toEqual(before);
  await parlour('restore', file, '--data', restored);
  const table = await closing(joinTable((await serveWords('--data', restored)).url, ids[0]));
  expect(table.state.view.said).toEqual(['one', 'two', 'three']);
});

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
