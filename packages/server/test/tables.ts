import { createTable, joinTable } from '@parlour/server/client';
import { startServer } from '@parlour/tooling/processes';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const serveWords = (...flags) =>
  startServer('--plugins', fileURLToPath(new URL('./plugins.js', import.meta.url)), '--pace', 0, ...flags);

export async function closing(joining) {
  const table = await joining;
  onTestFinished(() => table.close());
  return table;
}

/** Two clients, seated at a new table. */
export async function pair(servers, options = {}, otherServers = servers) {
  const first = await closing(createTable(servers, { game: 'words', options }));
  const second = await closing(joinTable(otherServers, first.id));
  await first.sit('First');
  await second.sit('Second');
  await first.until(({ status }) => status === 'playing');
  return [first, second];
}

/** Says `word0`, `word1` and so on as fast as the table allows. `acknowledged` grows as it goes. */
export function chatter(players) {
  const acknowledged = [];
  let isWanted = true;
  const done = (async () => {
    while (isWanted) {
      const count = acknowledged.length;
      await players[count % 2].until(({ position }) => position >= count);
      await players[count % 2].play(`word${count}`);
      acknowledged.push(`word${count}`);
    }
  })();
  return { acknowledged, stop: () => ((isWanted = false), done) };
}
