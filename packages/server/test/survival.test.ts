import { createRandom } from '@parlour/core';
import { joinTable } from '@parlour/server/client';
import { cleanUp, freePort, start, temporaryFolder } from '@parlour/tooling/processes';
import { spawnSync } from 'node:child_process';
import { afterEach, expect, test } from 'vitest';
import { openLevelStore } from '../src/node/level-store.js';
import { openRedisStore } from '../src/node/redis-store.js';
import { chatter, closing, pair, serveWords } from './tables.js';

afterEach(cleanUp);

const UNLIMITED = ['--message-rate', 100_000, '--away-seconds', 600];
const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

async function goesOn({ acknowledged }) {
  const before = acknowledged.length;
  await expect.poll(() => acknowledged.length, { timeout: 60_000, interval: 5 }).toBeGreaterThan(before + 2);
}

const hasRedis = !spawnSync('redis-server', ['--version']).error;
if (!hasRedis)
  console.warn('Skipping the cluster tests: install redis-server (Debian or conda-forge) to run them.');

async function startRedis() {
  const port = await freePort();
  await start(
    'redis-server',
    ['--bind', '127.0.0.1', '--port', `${port}`, '--save', ''],
    /Ready to accept/,
    temporaryFolder(),
  );
  return `redis://127.0.0.1:${port}`;
}

test(
  'killed at 20 random moments during play, the server loses no acknowledged move and repeats none',
  { tags: 'exhaustive' },
  async () => {
    const flags = ['--port', await freePort(), '--data', temporaryFolder(), ...UNLIMITED];
    let server = await serveWords(...flags);
    const players = await pair(server.url);
    const talk = chatter(players);
    const random = createRandom('kills');
    for (let kill = 0; kill < 20; kill++) {
      await goesOn(talk);
      await pause(random.int(80));
      await server.stop('SIGKILL');
      const promised = [...talk.acknowledged];
      server = await serveWords(...flags);
      const witness = await joinTable(server.url, players[0].id);
      expect(witness.state.view.said.slice(0, promised.length)).toEqual(promised);
      witness.close();
    }
    await talk.stop();
    expect((await closing(joinTable(server.url, players[0].id))).state.view.said).toEqual(talk.acknowledged);
  },
);

test.skipIf(!hasRedis)(
  'two processes on one Redis share a table, which moves when its process is killed',
  async () => {
    const flags = ['--redis', await startRedis(), ...UNLIMITED];
    const [one, two] = [await serveWords(...flags), await serveWords(...flags)];
    const players = await pair([one.url, two.url], {}, [two.url, one.url]);
    const tablesOn = async ({ url }) => (await (await fetch(`${url}/health`)).json()).tables;
    const talk = chatter(players);
    await goesOn(talk);
    expect([await tablesOn(one), await tablesOn(two)]).toEqual([1, 0]);

    await one.stop('SIGKILL');
    await goesOn(talk);
    await talk.stop();
    expect(await tablesOn(two)).toBe(1);
    expect((await closing(joinTable(two.url, players[0].id))).state.view.said).toEqual(talk.acknowledged);
  },
);

const stores = [['LevelDB', () => openLevelStore(temporaryFolder(), () => {})]];
if (hasRedis) stores.push(['Redis', async () => openRedisStore(await startRedis(), () => {})]);

test.each(stores)('%s takes only one of two writers to the same place in a log', async (_, open) => {
  const store = await open();
  await store.append('t', 0, 'first');
  const results = await Promise.allSettled([store.append('t', 1, 'a'), store.append('t', 1, 'b')]);
  await expect(store.append('t', 0, 'late')).rejects.toThrow('Another room');
  expect([results.map(({ status }) => status), await store.read('t')]).toEqual([
    ['fulfilled', 'rejected'],
    ['first', 'a'],
  ]);
  await store.close();
});
