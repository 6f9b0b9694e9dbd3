// The lobby's answers, and the server's memory, with few and with many slow tables in the store.
import { myTables, openTables } from '@parlour/client';
import { findGame, Match } from '@parlour/core';
import { createSeed } from '@parlour/core/internal';
import { report, section } from '@parlour/tooling/bench';
import { startServer, temporaryFolder } from '@parlour/tooling/processes';
import { pathToFileURL } from 'node:url';
import { openDataFolder } from '../src/node/data-folder.js';
import { noteOn } from '../src/node/directory.js';
import { LOG_FORMAT, writeLine, type Entry } from '../src/node/log.js';
import { keyOf } from '../src/node/messages.js';
import { importPlugins } from '../src/node/plugins.js';
import type { PlacedLine } from '../src/node/store.js';
import { Table } from '../src/node/table.js';

const COUNTS = [1000, 100_000];
const MINE = 20;
const ASKS = 300;
const token = createSeed();

/** Listed tables of a move a day, each with one player seated. */
async function storeOf(count: number, plugins: string): Promise<{ folder: string; ids: string[] }> {
  const game = await findGame(await importPlugins(pathToFileURL(plugins).href), 'hearts')!.logic();
  const [key, record] = [keyOf(token), new Match(game).save()];
  const log: Entry[] = [
    { kind: 'open', format: LOG_FORMAT, host: key, record, clock: 'daily', isListed: true },
    { kind: 'seats', sitters: [{ kind: 'player', name: 'North', key }, null, null, null] },
  ];
  const [folder, table] = [temporaryFolder(), new Table(log)];
  const ids = Array.from({ length: count }, () => createSeed().slice(0, 24));
  const { file, close } = await openDataFolder(folder);
  file.append(
    ids.flatMap((id) => log.map((entry, at): PlacedLine => [id, at, writeLine(id, at, entry)])),
    Date.now(),
    ids.map((id) => noteOn(id, table, [], false, Date.now())),
  );
  close();
  return { folder, ids };
}

export async function benchLobby(plugins: string): Promise<void> {
  section('@parlour/server: the lobby, with slow tables in the store');
  // Both are filled before either server starts, since one that has idled gives back the memory of its start.
  const stores = await Promise.all(
    COUNTS.map(async (count) => ({ count, ...(await storeOf(count, plugins)) })),
  );
  const servers = [];
  for (const { count, folder, ids } of stores) {
    servers.push({
      count,
      ids,
      times: [] as number[],
      ...(await startServer('--plugins', plugins, '--data', folder)),
    });
  }
  // They take turns, so that both meet the same load on the machine. Each ask is about other tables.
  for (let ask = 0; ask < ASKS; ask++) {
    for (const { url, ids, times } of servers) {
      const visits = Array.from({ length: MINE }, (_, at) => ({
        id: ids[(ask * MINE + at) % ids.length]!,
        token,
      }));
      const start = performance.now();
      const [open, mine] = await Promise.all([openTables(url), myTables(url, visits)]);
      times.push(performance.now() - start);
      if (open.length !== 50 || mine.length !== MINE) throw new Error('The lobby left tables out');
    }
  }
  const medians = servers.map(({ times }) => times.sort((a, b) => a - b)[ASKS >> 1]!);
  for (const [at, { count, url, stop }] of servers.entries()) {
    const { megabytes } = (await (await fetch(`${url}/health`)).json()) as { megabytes: number };
    report(`${count} tables: median answer`, medians[at]!, 'ms');
    report(`${count} tables: memory`, megabytes, 'MB');
    await stop('SIGKILL');
  }
  report('Many tables against few', medians[1]! / medians[0]!, 'times', { under: 2 });
}
