import { joinTable } from '@parlour/server/client';
import { cleanUp } from '@parlour/tooling/processes';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { closing, pair, serveWords, UNLIMITED } from './tables.js';

afterAll(cleanUp);

/** A way to the server whose open connections can stop carrying anything, without closing. */
async function startCable(url) {
  const sockets = [];
  const cable = createServer((near) => {
    const far = connect(Number(new URL(url).port), '127.0.0.1');
    for (const socket of [near, far]) sockets.push(socket.on('error', () => {}));
    near.pipe(far).pipe(near);
  });
  await once(cable.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => (cable.close(), sockets.forEach((socket) => socket.destroy())));
  return {
    url: `http://127.0.0.1:${cable.address().port}`,
    cut: () => sockets.forEach((socket) => socket.unpipe().pause()),
  };
}

test(
  'both ends notice a connection that goes silent, and keep one that is only idle',
  { tags: 'exhaustive' },
  async () => {
    const { url } = await serveWords(...UNLIMITED);
    const cable = await startCable(url);
    const [first, second] = await pair(url, {}, cable.url);
    const watcher = await closing(joinTable(cable.url, first.id));
    let hasIdleDropped = false;
    first.subscribe(() => (hasIdleDropped ||= !first.isConnected));

    cable.cut();
    second.close();
    await first.play('anyone?');
    expect(first.state.occupants[1].isAway).toBe(false);
    await first.until(({ occupants }) => occupants[1].isAway);
    expect((await watcher.until(({ position }) => position === 1)).view.said).toEqual(['anyone?']);
    expect(hasIdleDropped).toBe(false);
  },
);
