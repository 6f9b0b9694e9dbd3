import { once } from 'node:events';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import { StaggeredTransport } from '../src/node/transport.js';

const WebSocket = createRequire(createRequire(import.meta.url).resolve('@colyseus/ws-transport'))('ws');

test('a connection that answers no ping is dropped, and one that answers is kept', async () => {
  const server = createServer();
  const transport = new StaggeredTransport({ server, pingInterval: 100, pingMaxRetries: 3 });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const [silent, answering] = [false, true].map((autoPong) => {
    const socket = new WebSocket(`ws://127.0.0.1:${server.address().port}`, { autoPong });
    const heard = { pings: 0, closed: once(socket, 'close') };
    socket.on('ping', () => heard.pings++);
    return heard;
  });
  await silent.closed;
  expect(silent.pings).toBe(3);
  // With no room to join, Colyseus itself hangs up after a second, in the normal way.
  expect((await answering.closed)[0]).toBe(1000);
  expect(answering.pings).toBeGreaterThan(3);
  transport.shutdown();
});
