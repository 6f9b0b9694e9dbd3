import { createTable, joinTable } from '@parlour/client';
import { startServer } from '@parlour/tooling/processes';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished } from 'vitest';

export const serveWords = (...flags) =>
  startServer('--plugins', fileURLToPath(new URL('./plugins.js', import.meta.url)), '--pace', 0, ...flags);

export async function closing(joining) {
  const table = await joining;
  onTestFinished(() => table.close());
  return table;
}

/** Two clients, seated at a new table. */
export async function pair(servers, options = {}, otherServers = servers, game = 'words') {
  const first = await closing(createTable(servers, { game, options }));
  const second = await closing(joinTable(otherServers, first.id));
  await first.sit('First');
  await second.sit('Second');
  await first.until(({ status }) => status === 'playing');
  return [first, second];
}

/** Plays once the client has heard that it may. A refusal is thrown. */
export async function play(table, move) {
  await table.until(({ moves }) => moves.length > 0);
  if (!(await table.match.play(move))) throw new Error(table.match.snapshot.refusal.reason);
}

/** Says `word0`, `word1` and so on as fast as the table allows. `acknowledged` grows as it goes. */
export function chatter(players, gap = 0) {
  const acknowledged = [];
  let isWanted = true;
  const done = (async () => {
    while (isWanted) {
      const count = acknowledged.length;
      await players[count % 2].until(({ position }) => position >= count);
      await play(players[count % 2], `word${count}`);
      acknowledged.push(`word${count}`);
      if (gap) await new Promise((resume) => setTimeout(resume, gap));
    }
  })();
  return { acknowledged, stop: () => ((isWanted = false), done) };
}

export const UNLIMITED = ['--message-rate', 100_000, '--away-seconds', 600, '--turn-seconds', 600];

/** Waits for a few more of `chatter`'s words. */
export async function goesOn({ acknowledged }) {
  const before = acknowledged.length;
  await expect.poll(() => acknowledged.length, { timeout: 60_000, interval: 5 }).toBeGreaterThan(before + 2);
}

export const health = async (url) => (await fetch(`${url}/health`)).json();
