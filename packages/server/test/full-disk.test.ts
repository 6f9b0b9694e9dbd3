import { createTable, joinTable } from '@parlour/client';
import { cleanUp, freePort, run, temporaryFolder } from '@parlour/tooling/processes';
import { spawnSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, expect, test } from 'vitest';
import { chatter, closing, goesOn, pair, serveWords, UNLIMITED } from './tables.js';

const MEGABYTES = 4;
const disk = temporaryFolder();
const isMounted = spawnSync('mount', ['-t', 'tmpfs', '-o', `size=${MEGABYTES}m`, 'tmpfs', disk]).status === 0;
// Where nothing may be mounted, a limit on the size of the server's files stands in for a full disk.
const canLimit = spawnSync('prlimit', ['--version']).status === 0;
if (!isMounted && !canLimit) console.warn('Skipping the full disk: it needs the right to mount, or prlimit.');

afterAll(async () => {
  if (isMounted) spawnSync('umount', ['--lazy', disk]);
  await cleanUp();
});

const filler = join(disk, 'filler');
const limit = (pid, bytes) => run('.', 'prlimit', `--pid=${pid}`, `--fsize=${bytes}:`);
const fill = async ({ pid }) =>
  isMounted
    ? expect(() => writeFileSync(filler, Buffer.alloc(MEGABYTES * 2 ** 20, 1))).toThrow('ENOSPC')
    : limit(pid, 16_384);
const free = async ({ pid }) => (isMounted ? rmSync(filler) : limit(pid, 'unlimited'));

test.skipIf(!isMounted && !canLimit)(
  'ten tables lose no acknowledged move to a disk that fills and is freed',
  async () => {
    const data = join(disk, 'data');
    const flags = ['--port', await freePort(), '--data', data, ...UNLIMITED];
    const server = await serveWords(...flags);
    const tables = await Promise.all(Array.from({ length: 10 }, () => pair(server.url)));
    const talks = tables.map((players) => chatter(players));
    const healthCode = async () => (await fetch(`${server.url}/health`)).status;

    for (let time = 0; time < 2; time++) {
      await Promise.all(talks.map(goesOn));
      await fill(server);
      await Promise.all(tables.map(([first]) => first.until(({ isStalled }) => isStalled)));
      expect(await healthCode()).toBe(503);
      await expect(createTable(server.url, { game: 'words' })).rejects.toThrow(
        isMounted ? 'disk is full' : 'No table is lost',
      );
      await free(server);
    }
    await Promise.all(talks.map(goesOn));
    await Promise.all(talks.map(({ stop }) => stop()));
    expect(await healthCode()).toBe(200);
    for (const player of tables.flat()) player.close();
    await server.stop('SIGKILL');

    const [backup, restored] = [join(temporaryFolder(), 'backup'), temporaryFolder()];
    const command = fileURLToPath(new URL('../bin/parlour.js', import.meta.url));
    await run('.', process.execPath, command, 'backup', backup, '--data', data);
    await run('.', process.execPath, command, 'restore', backup, '--data', restored);
    for (const { url } of [await serveWords(...flags), await serveWords('--data', restored)]) {
      for (const [index, [{ id }]] of tables.entries())
        expect((await closing(joinTable(url, id))).state.view.said).toEqual(talks[index].acknowledged);
    }
  },
);
