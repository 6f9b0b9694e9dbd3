import { createRandom } from '@parlour/core';
import { joinTable } from '@parlour/client';
import { cleanUp, freePort, temporaryFolder } from '@parlour/tooling/processes';
import { afterEach, expect, test } from 'vitest';
import { connectRedis, openRedisStore } from '../src/node/redis-store.js';
import { DURABLE, has, startRedis } from './network.js';
import { chatter, closing, goesOn, health, pair, serveWords, UNLIMITED, play } from './tables.js';

afterEach(cleanUp);

const hasRedis = has('redis-server');

const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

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
    const flags = ['--redis', (await startRedis()).url, ...UNLIMITED];
    const [one, two] = [await serveWords(...flags), await serveWords(...flags)];
    const players = await pair([one.url, two.url], {}, [two.url, one.url]);
    const tablesOn = async ({ url }) => (await health(url)).tables;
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

test.skipIf(!hasRedis)(
  'while Redis hangs, a move waits and the table says so; then it is played once',
  async () => {
    const redis = await startRedis();
    const { url } = await serveWords('--redis', redis.url, ...UNLIMITED);
    const [first, second] = await pair(url);
    process.kill(redis.pid, 'SIGSTOP');
    const playing = play(first, 'patience');
    expect((await second.until(({ isStalled }) => isStalled)).view.said).toEqual([]);
    expect([second.timeLeft(0), (await health(url)).status]).toEqual([
      undefined,
      'the store is out of reach',
    ]);
    process.kill(redis.pid, 'SIGCONT');
    await playing;
    await play(second, 'rewarded');
    expect(second.state).toMatchObject({ view: { said: ['patience', 'rewarded'] } });
    expect([second.state.isStalled, (await health(url)).status]).toEqual([undefined, 'ok']);
  },
);

test.skipIf(!hasRedis)(
  'a process that was frozen finds that its table has moved, and sends its guests after it',
  { tags: 'exhaustive' },
  async () => {
    const flags = ['--redis', (await startRedis()).url, ...UNLIMITED];
    const [one, two] = [await serveWords(...flags), await serveWords(...flags)];
    const [first, second] = await pair(one.url);
    process.kill(one.pid, 'SIGSTOP');
    const moved = await closing(joinTable(two.url, first.id, first.token));
    await play(moved, 'meanwhile');
    process.kill(one.pid, 'SIGCONT');
    expect((await second.until(({ position }) => position === 1)).view.said).toEqual(['meanwhile']);
  },
);

test.skipIf(!hasRedis)('Redis takes only one of two writers to the same place in a log', async () => {
  const store = await openRedisStore(await connectRedis((await startRedis()).url, () => {}));
  await store.append('t', 0, 'first');
  const results = await Promise.allSettled([store.append('t', 1, 'a'), store.append('t', 1, 'b')]);
  await expect(store.append('t', 0, 'late')).rejects.toThrow('Another room');
  expect([results.map(({ status }) => status), await store.read('t')]).toEqual([
    ['fulfilled', 'rejected'],
    ['first', 'a'],
  ]);
  await store.close();
});

test.skipIf(!hasRedis).each([
  ['', 'Set appendonly to yes (it is no), appendfsync to always (it is everysec)'],
  [`${DURABLE} --maxmemory-policy allkeys-lru`, 'Set maxmemory-policy to noeviction (it is allkeys-lru)'],
  [`${DURABLE} --rename-command CONFIG hidden`, 'Allow CONFIG GET'],
])('a Redis that could lose tables is refused: %s', async (settings, advice) => {
  await expect(serveWords('--redis', (await startRedis(settings)).url)).rejects.toThrow(advice);
});

test.skipIf(!hasRedis)(
  'a Redis that is made unsafe later fails the health check, and takes no move until it is mended',
  async () => {
    const redis = await startRedis();
    const { url } = await serveWords('--redis', redis.url, ...UNLIMITED);
    const [[first, second], operator] = [await pair(url), await connectRedis(redis.url, () => {})];
    await operator.config('SET', 'maxmemory-policy', 'volatile-lru');
    expect((await fetch(`${url}/health`)).status).toBe(503);
    const playing = play(first, 'patience');
    await second.until(({ isStalled }) => isStalled);
    await operator.config('SET', 'maxmemory-policy', 'noeviction');
    await playing;
    operator.disconnect();
    expect((await health(url)).status).toBe('ok');
  },
);
