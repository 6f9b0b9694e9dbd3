import { createTable, joinTable } from '@parlour/client';
import { openPage, PHONE } from '@parlour/tooling/browser';
import { cleanUp, startServer, temporaryFolder } from '@parlour/tooling/processes';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { afterAll, expect, test, vi } from 'vitest';
import { CLUSTER, has, startNginx, startRedis } from '../../../packages/server/test/network.js';
import { chatter, closing, goesOn, health } from '../../../packages/server/test/tables.js';

afterAll(cleanUp);
// The certificate is self-signed, and Node takes further roots only as it starts.
vi.stubEnv('NODE_TLS_REJECT_UNAUTHORIZED', '0');

const OUTAGE = 30_000;
const near = (path) => new URL(path, import.meta.url);
const press = (page, name) => page.getByRole('button', { name }).first().click();

test.skipIf(!has('nginx', 'openssl', 'redis-server'))(
  'behind the manual’s nginx, a match outlives a killed process and 30 seconds without Redis',
  { tags: 'exhaustive' },
  async () => {
    const plugins = join(temporaryFolder(), 'plugins.mjs');
    writeFileSync(
      plugins,
      `export * from '${near('../dist-server/plugins.js')}';
      export { default } from '${near('../../../packages/server/test/plugins.js')}';`,
    );
    const redis = await startRedis();
    const flags = ['--plugins', plugins, '--site', fileURLToPath(near('../dist')), '--redis', redis.url];
    const servers = [await startServer(...flags), await startServer(...flags)];
    const url = await startNginx(CLUSTER, servers);

    const [sockets, loads] = [[], []];
    const settings = {
      ignoreHTTPSErrors: true,
      serviceWorkers: 'block',
      expectedErrors: /WebSocket|status of 50[23]/,
      async prepare(page) {
        page.on('websocket', (socket) => sockets.push(socket.url())).on('load', () => loads.push(page));
        await page.addInitScript(() => localStorage.setItem('parlour:preference:taps', 'twice'));
      },
    };
    const north = await openPage(`${url}#/online`, settings);
    await north.getByRole('combobox', { name: /^Game/ }).selectOption('holdem');
    await north.getByLabel('Players').selectOption('2');
    await north.getByLabel('Hands in a cash game').fill('1');
    await press(north, 'Make a table');
    await north.getByLabel('Your name').waitFor();
    const south = await openPage(north.url(), { ...settings, ...PHONE });
    const pages = [north, south];
    for (const [index, page] of pages.entries()) {
      await page.getByText(index === 0 ? 'Seat 1' : 'Player 0').waitFor();
      await page.getByLabel('Your name').fill(`Player ${index}`);
      await press(page, 'Sit here');
    }

    // Beside the browsers, two scripts say numbered words without a stop, at a table in the same process.
    const [holder, survivor] = (await health(servers[0].url)).tables === 1 ? servers : servers.toReversed();
    const maker = await closing(createTable(holder.url, { game: 'words' }));
    const scripts = [await closing(joinTable(url, maker.id)), await closing(joinTable(url, maker.id))];
    maker.close();
    for (const [index, script] of scripts.entries()) await script.sit(`Script ${index}`);
    const talk = chatter(scripts, 30);

    let position = 0;
    const reach = () =>
      Promise.all(pages.map((page) => page.locator(`[data-position="${position}"]`).waitFor()));
    async function check() {
      const buttons = pages.map((page) =>
        page.getByRole('button', { name: /^(Call|Check)/, disabled: false }).first(),
      );
      const counts = () => Promise.all(buttons.map((button) => button.count()));
      await expect.poll(counts).toContain(1);
      await buttons[(await counts()).indexOf(1)].click();
      position++;
    }

    await check().then(reach);
    await goesOn(talk);
    await holder.stop('SIGKILL');
    await check().then(reach);
    await goesOn(talk);

    await redis.stop('SIGKILL');
    await check();
    for (const page of pages) await page.getByText('waiting for its storage').waitFor();
    const heard = talk.acknowledged.length;
    await pause(OUTAGE);
    const { status } = await fetch(`${url}/health`);
    expect([status, (await health(url)).status]).toEqual([503, 'the store is out of reach']);
    expect(talk.acknowledged).toHaveLength(heard);
    await redis.again();
    await reach();
    await goesOn(talk);
    while (position < 8) await check().then(reach);
    for (const page of pages) await page.getByRole('button', { name: 'Play again' }).first().waitFor();
    await talk.stop();
    expect(loads).toEqual(pages);
    expect(sockets.filter((socket) => !socket.startsWith(`${url.replace('https', 'wss')}/`))).toEqual([]);

    // A process that has seen none of it finds every word in Redis.
    await survivor.stop('SIGKILL');
    const witness = await closing(joinTable((await startServer(...flags)).url, maker.id));
    expect(witness.state.view.said).toEqual(talk.acknowledged);
  },
);
