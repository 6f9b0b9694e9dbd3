// LevelDB folders, written as the earlier releases wrote them. The playground has real ones.
import { cleanUp, temporaryFolder } from '@parlour/tooling/processes';
import { ClassicLevel } from 'classic-level';
import { cpSync, readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { backUp } from '../src/node/backup.js';
import { openDataFolder } from '../src/node/data-folder.js';
import { writeLine } from '../src/node/log.js';
import { serveWords } from './tables.js';

afterAll(cleanUp);

/** Fixed, so that each run harms the same byte, and far ahead, so that no table expires. */
const TOUCHED = String(Date.UTC(2126, 0));

// Opening it again turns the first table into a table file, and leaves the second in a journal of several blocks.
const [sound, written] = [temporaryFolder(), {}];
for (const table of ['a'.repeat(24), 'b'.repeat(24)]) {
  const db = new ClassicLevel(sound);
  const entry = (index) => ({ kind: index ? 'say' : 'open', text: String(index).repeat(index % 90) });
  written[table] = Array.from({ length: 400 }, (_, index) => writeLine(table, index, entry(index)));
  for (const [index, line] of written[table].entries()) {
    const key = `log/${table}/${String(index).padStart(9, '0')}`;
    await db.open();
    await db.batch().put(key, line).put(`touched/${table}`, TOUCHED).write();
  }
  await db.close();
}
writeFileSync(join(sound, 'WRITES'), '1600'.padStart(16));

const filesOf = (folder) =>
  readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'base64')]);
const named = (folder, pattern) =>
  join(
    folder,
    readdirSync(folder).find((name) => pattern.test(name)),
  );
function copy() {
  const folder = temporaryFolder();
  cpSync(sound, folder, { recursive: true });
  return folder;
}

test('a folder is migrated once, and its old files are kept beside the new', async () => {
  const data = copy();
  const first = await openDataFolder(data);
  first.close();
  expect(filesOf(first.retired)).toEqual(filesOf(sound).filter(([name]) => name !== 'LOCK'));
  const { file, retired, close } = await openDataFolder(data);
  expect([retired, Object.keys(written).map((table) => file.read(table))]).toEqual([
    undefined,
    Object.values(written),
  ]);
  close();
});

test('a folder that an earlier release is still using is left to it', async () => {
  const db = new ClassicLevel(copy());
  await db.open();
  await expect(serveWords('--data', db.location)).rejects.toThrow('another server is using it');
  await db.close();
});

const flipped = (file) => {
  const bytes = readFileSync(file);
  bytes[bytes.length >> 1] ^= 1;
  writeFileSync(file, bytes);
};

test.each(
  [/\.ldb$/, /\.log$/, /^MANIFEST/, /^CURRENT$/].flatMap((pattern) => [
    [pattern, 'missing', (file) => rmSync(file)],
    [pattern, 'cut short', (file) => truncateSync(file, readFileSync(file).length - 9)],
    [pattern, 'empty', (file) => truncateSync(file)],
    [pattern, 'changed', flipped],
  ]),
)('a folder whose %s is %s is not migrated, and is left as it is', async (pattern, _, harm) => {
  const data = copy();
  harm(named(data, pattern));
  const before = filesOf(data);
  await expect(openDataFolder(data)).rejects.toThrow('is damaged');
  expect(filesOf(data)).toEqual(before);
});

test.each([
  ['without CURRENT', (data) => rmSync(join(data, 'CURRENT'))],
  [
    'whose journal went on after half a record, as on a disk that was full for a while',
    (data) => {
      const bytes = readFileSync(named(data, /\.log$/));
      const record = bytes.indexOf('log/', 5000) - 21;
      writeFileSync(
        named(data, /\.log$/),
        Buffer.concat([bytes.subarray(0, record + 30), bytes.subarray(record)]),
      );
    },
  ],
])('every line is salvaged from a folder %s', async (_, harm) => {
  const [data, file] = [copy(), join(temporaryFolder(), 'backup')];
  harm(data);
  await expect(backUp(file, { data })).rejects.toThrow('is damaged');
  expect(await backUp(file, { data, salvage: true })).toEqual({ tables: 2, gaps: [] });
  const logs = readFileSync(file, 'utf8')
    .split('\n')
    .slice(1, 3)
    .map((line) => JSON.parse(line));
  expect(Object.fromEntries(logs.map(({ table, lines }) => [table, lines]))).toEqual(written);
});
