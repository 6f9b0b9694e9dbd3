import { createSeed } from '@parlour/core';
import { createTable, joinTable } from '@parlour/server/client';
import { report, section } from '@parlour/tooling/bench';
import { cleanUp, freePort, start, startServer } from '@parlour/tooling/processes';
import type { EventEmitter } from 'node:events';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { applyLoad, HEARTS, SEATS, TABLES, type Load } from './load.js';

const plugins = new URL('../../../apps/playground/dist-server/plugins.js', import.meta.url);

async function loadOurs(): Promise<Load> {
  const { url, pid } = await startServer('--plugins', fileURLToPath(plugins), '--turn-seconds', 3600);
  const everyone: { close(): void }[] = [];
  const load = await applyLoad(pid, async () => {
    const host = await createTable(url, { game: 'hearts', options: HEARTS });
    const players = [host, ...(await Promise.all(SEATS.slice(1).map(() => joinTable(url, host.id))))];
    everyone.push(...players);
    await Promise.all(players.map((player, seat) => player.sit(`Seat ${seat}`, seat)));
    let position = 0;
    return async () => {
      const states = await Promise.all(
        players.map((player) => player.until((state) => state.view && state.position === position)),
      );
      const seat = states[0]!.actors[0]!;
      position++;
      await players[seat]!.play(states[seat]!.moves[0]);
    };
  });
  for (const client of everyone) client.close();
  return load;
}

/** Speaks its protocol over bare sockets, since 2,000 of its full clients would be what was measured. */
async function loadTheirs(): Promise<Load> {
  const io = createRequire(createRequire(import.meta.url).resolve('boardgame.io/server'))('socket.io-client');
  const port = await freePort();
  const script = fileURLToPath(new URL('peer-server.js', import.meta.url));
  const { pid } = await start(process.execPath, [script, plugins.href, `${port}`], /listening/);
  type State = { _stateID: number; G: { moves: unknown[] } };

  return applyLoad(pid, async () => {
    const matchId = createSeed().slice(0, 24);
    const states: State[] = [];
    const sockets: EventEmitter[] = [];
    const updated = (socket: EventEmitter): Promise<void> =>
      new Promise((resolve) => socket.once('update', () => resolve()));
    for (const seat of SEATS) {
      const socket: EventEmitter = io(`http://127.0.0.1:${port}/hearts`, {
        transports: ['websocket'],
        forceNew: true,
      });
      socket.on('update', (_id, state) => (states[seat] = state));
      socket.emit('sync', matchId, String(seat), undefined, SEATS.length);
      states[seat] = await new Promise((resolve) => socket.once('sync', (_id, { state }) => resolve(state)));
      sockets.push(socket);
    }
    let heardByAll: Promise<unknown> = Promise.resolve();
    return async () => {
      await heardByAll;
      const seat = states.findIndex(({ G }) => G.moves.length > 0);
      const payload = { type: 'play', args: [states[seat]!.G.moves[0]], playerID: String(seat) };
      const heard = sockets.map(updated);
      heardByAll = Promise.all(heard);
      sockets[seat]!.emit(
        'update',
        { type: 'MAKE_MOVE', payload },
        states[seat]!._stateID,
        matchId,
        String(seat),
      );
      await heard[seat];
    };
  });
}

section(`@parlour/server: ${TABLES} tables of Hearts, four clients and a move a second at each`);
for (const [name, measure] of [
  ['Parlour, flushed to disk', loadOurs],
  ['boardgame.io, in memory', loadTheirs],
] as const) {
  const load = await measure().finally(cleanUp);
  const isOurs = measure === loadOurs;
  report(`${name}: moves`, load.movesPerSecond, 'a second');
  report(`${name}: median`, load.median, 'ms');
  report(`${name}: 99th percentile`, load.percentile99, 'ms', isOurs ? { under: 50 } : undefined);
  report(`${name}: peak memory`, load.peakMegabytes, 'MB', isOurs ? { under: 500 } : undefined);
}
// The peer's sockets would go on trying to reconnect.
process.exit();
