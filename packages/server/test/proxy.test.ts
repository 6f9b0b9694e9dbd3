import { cleanUp, freePort } from '@parlour/tooling/processes';
import { afterAll, expect, test, vi } from 'vitest';
import { reachableHosts } from '../src/node/addresses.js';
import { CLUSTER, has, ONE_PROCESS, startNginx, startRedis } from './network.js';
import { health, pair, serveWords, play } from './tables.js';

afterAll(cleanUp);
// The certificate is self-signed, and Node takes further roots only as it starts.
vi.stubEnv('NODE_TLS_REJECT_UNAUTHORIZED', '0');

test.skipIf(!has('nginx', 'openssl', 'redis-server')).each([
  ['one process', '/', ONE_PROCESS],
  ['one process', '/some/prefix/', ONE_PROCESS],
  ['a cluster', '/', CLUSTER],
  ['a cluster', '/cards/', CLUSTER],
])('the manual’s nginx serves %s at %s, and nobody is sent round it', async (_, prefix, configuration) => {
  // Nothing listens at the public address, so a client that was sent there would fail.
  const flags = ['--public-address', `127.0.0.1:${await freePort()}`, '--public-url', 'http://inner.example'];
  if (configuration === CLUSTER) flags.push('--redis', (await startRedis()).url);
  const servers = [
    await serveWords(...flags),
    ...(configuration === CLUSTER ? [await serveWords(...flags)] : []),
  ];
  const url = await startNginx(configuration.replace(/location \S+/, `location ${prefix}`), servers);

  const [first, second] = await pair(url, { length: 2 });
  await play(first, 'hello');
  await play(second, 'goodbye');
  expect(second.state).toMatchObject({ status: 'over', view: { said: ['hello', 'goodbye'] } });
  expect([(await health(url)).status, await (await fetch(`${url}/invitations`)).json()]).toEqual(['ok', []]);
});

test('the address for friends is the real network’s, before a container’s or a tunnel’s', () => {
  const at = (address, family = 'IPv4', internal = false) => ({ address, family, internal });
  const interfaces = {
    lo: [at('127.0.0.1', 'IPv4', true)],
    docker0: [at('172.17.0.1')],
    eth1: [at('169.254.3.4')],
    wlan0: [at('fe80::1', 'IPv6'), at('fd00::7', 'IPv6'), at('192.168.1.7')],
  };
  expect(reachableHosts('0.0.0.0', interfaces)).toEqual(['192.168.1.7', '172.17.0.1']);
  expect(reachableHosts('::', interfaces)).toEqual(['192.168.1.7', 'fd00::7', '172.17.0.1']);
  expect(reachableHosts('10.0.0.5', interfaces)).toEqual(['10.0.0.5']);
  expect(reachableHosts('127.0.0.1', interfaces)).toEqual([]);
});

test('a server that listens everywhere prints and offers this machine’s addresses', async () => {
  const { url, lines } = await serveWords('--host', '0.0.0.0');
  const { port } = new URL(url);
  const expected = reachableHosts('0.0.0.0').map((host) => `http://${host}:${port}`);
  expect(JSON.parse(lines[0]).invitations).toEqual(expected);
  expect(await (await fetch(`http://127.0.0.1:${port}/invitations`)).json()).toEqual(expected);
});
