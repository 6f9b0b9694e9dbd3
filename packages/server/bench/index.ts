// With names, runs only those parts: steady, spinning, capacity, peer, lobby.
import { createTable } from '@parlour/client';
import { report, section } from '@parlour/tooling/bench';
import { cleanUp, startServer } from '@parlour/tooling/processes';
import { fileURLToPath } from 'node:url';
import { connections, openHearts } from './hearts-table.js';
import { applyLoad, openTables, SEATS, TABLES, type Load, type Mover } from './load.js';
import { benchLobby } from './lobby.js';
import { loadPeer } from './peer.js';

const DELAY = 50;
const STEP = 250;
const MOST_TABLES = 4000;
const isWanted = (part: string): boolean => process.argv.length === 2 || process.argv.includes(part);

const plugins = fileURLToPath(new URL('plugins.js', import.meta.url));
let { url, pid } = await startServer('--plugins', plugins);
const movers: Mover[] = [];
const openTable = (): Promise<Mover> => openHearts(url);

async function closeAll(): Promise<void> {
  for (const { connection } of connections.splice(0)) connection.close();
  movers.length = 0;
  await cleanUp();
}

function show(name: string, load: Load, isOurs = true): void {
  report(`${name}: moves`, load.movesPerSecond, 'a second');
  report(`${name}: median`, load.median, 'ms');
  report(`${name}: 99th percentile`, load.percentile99, 'ms', isOurs ? { under: DELAY } : undefined);
  report(`${name}: peak memory`, load.peakMegabytes, 'MB', isOurs ? { under: 500 } : undefined);
}

/** The spinning starts once the clock runs, so the moment before it is noticed counts too. */
async function loadWhileSpinning(): Promise<Load> {
  const spinner = await createTable(url, { game: 'spinner' });
  await spinner.sit('Spinner');
  const tables = await openTables(movers, TABLES, openTable);
  await applyLoad(pid, tables, { warmUp: 0, seconds: 5 });
  let spins = 0;
  void (async () => {
    for (; !spinner.ending; spins++) await spinner.match.play('spin').catch(() => {});
  })();
  const load = await applyLoad(pid, tables, { warmUp: 0 });
  spinner.close();
  report('Spinning moves that were stopped at their limit', spins, 'moves');
  return load;
}

/** Adds tables until the delay is missed twice running, since a single miss may be the machine's. */
async function findCapacity(): Promise<void> {
  await closeAll();
  // Only this part needs more than the default settings.
  const limits = ['--tables', MOST_TABLES + 1, '--turn-seconds', 3600];
  ({ url, pid } = await startServer('--plugins', plugins, ...limits));
  let most = 0;
  for (let count = TABLES, misses = 0; misses < 2 && count <= MOST_TABLES;) {
    const load = await applyLoad(pid, await openTables(movers, count, openTable), { warmUp: 2, seconds: 8 });
    report(
      `${count} tables, in ${Math.round(load.peakMegabytes)} MB: 99th percentile`,
      load.percentile99,
      'ms',
    );
    if (load.percentile99 < DELAY) [most, count, misses] = [count, count + STEP, 0];
    else misses++;
  }
  report(`Most tables under ${DELAY} ms`, most, 'tables', { atLeast: TABLES });
  if (most > 0) report('Processes for a million players', Math.ceil(1e6 / SEATS.length / most), 'processes');
}

section(`@parlour/server: ${TABLES} tables of Hearts, four clients and a move a second at each`);
try {
  if (isWanted('steady')) {
    const load = await applyLoad(pid, await openTables(movers, TABLES, openTable));
    show('Parlour, flushed to disk', load);
    report('Processor time for a move: the server', load.cost.server, 'ms');
    report('Processor time for a move: its serving thread', load.cost.serving, 'ms');
    report('Processor time for a move: the four clients', load.cost.clients, 'ms');
  }
  if (isWanted('spinning')) show('Parlour, while a game spins', await loadWhileSpinning());
  if (isWanted('capacity')) await findCapacity();
  await closeAll();
  if (isWanted('peer')) show('boardgame.io, in memory', await loadPeer(), false);
  if (isWanted('lobby')) await benchLobby(plugins);
} finally {
  await cleanUp();
}
// The peer's sockets would go on trying to reconnect.
process.exit();
