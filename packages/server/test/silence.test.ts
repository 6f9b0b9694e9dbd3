import { joinTable } from '@parlour/client';
import { cleanUp } from '@parlour/tooling/processes';
import { afterAll, expect, test } from 'vitest';
import { startCable } from './network.js';
import { closing, pair, serveWords, UNLIMITED, play } from './tables.js';

afterAll(cleanUp);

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
    await play(first, 'anyone?');
    expect(first.state.occupants[1].isAway).toBe(false);
    await first.until(({ occupants }) => occupants[1].isAway);
    expect((await watcher.until(({ position }) => position === 1)).view.said).toEqual(['anyone?']);
    expect(hasIdleDropped).toBe(false);
  },
);
