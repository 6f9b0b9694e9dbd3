import { createSeed } from '@parlour/core/internal';
import { freePort, start } from '@parlour/tooling/processes';
import type { EventEmitter } from 'node:events';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { applyLoad, openTables, SEATS, TABLES, type Load } from './load.js';

const plugins = new URL('../../../apps/playground/dist-server/plugins.js', import.meta.url);

/** Speaks its protocol over bare sockets, and keeps only what the next move needs. */
export async function loadPeer(): Promise<Load> {
  const io = createRequire(createRequire(import.meta.url).resolve('boardgame.io/server'))('socket.io-client');
  const port = await freePort();
  const script = fileURLToPath(new URL('peer-server.js', import.meta.url));
  // `parlour serve` sets this flag for itself.
  const args = [script, plugins.href, `${port}`];
  const { pid } = await start(process.execPath, args, /listening/);
  type State = { _stateID: number; G: { moves: unknown[] } };

  const movers = await openTables([], TABLES, async () => {
    const matchId = createSeed().slice(0, 24);
    const next: { id: number; move: unknown }[] = [];
    const sockets: EventEmitter[] = [];
    const updated = (socket: EventEmitter): Promise<void> =>
      new Promise((resolve) => socket.once('update', () => resolve()));
    for (const seat of SEATS) {
      const socket: EventEmitter = io(`http://127.0.0.1:${port}/hearts`, {
        transports: ['websocket'],
        forceNew: true,
      });
      const hear = ({ _stateID, G }: State): unknown => (next[seat] = { id: _stateID, move: G.moves[0] });
      socket.on('update', (_id, state) => hear(state));
      socket.emit('sync', matchId, String(seat), undefined, SEATS.length);
      hear(await new Promise((resolve) => socket.once('sync', (_id, { state }) => resolve(state))));
      sockets.push(socket);
    }
    let heardByAll: Promise<unknown> = Promise.resolve();
    return async () => {
      await heardByAll;
      const seat = next.findIndex(({ move }) => move !== undefined);
      const payload = { type: 'play', args: [next[seat]!.move], playerID: String(seat) };
      const heard = sockets.map(updated);
      heardByAll = Promise.all(heard);
      sockets[seat]!.emit('update', { type: 'MAKE_MOVE', payload }, next[seat]!.id, matchId, String(seat));
      await heard[seat];
    };
  });
  return applyLoad(pid, movers);
}
