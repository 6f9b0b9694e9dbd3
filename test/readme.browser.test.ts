import { openPage, PHONE } from '@parlour/tooling/browser';
import { npmInstall, tarballs, writeFiles } from '@parlour/tooling/packed';
import { pileOn, waitForPosition, withInstantBots } from '@parlour/tooling/playing';
import { cleanUp, freePort, run, start, temporaryFolder } from '@parlour/tooling/processes';
import { repoRoot, serveFolder } from '@parlour/tooling/site';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';

afterAll(cleanUp);

const readme = readFileSync(join(repoRoot, 'README.md'), 'utf8');
const block = (language) => new RegExp(`\`\`\`${language}\n([^]*?)\`\`\``).exec(readme)[1];

test('the README’s two files, in an empty folder, play both games in development and built', async () => {
  const project = writeFiles(temporaryFolder(), { 'games.js': block('js'), 'index.html': block('html') });
  const names = /^npm install (vite .+)/m.exec(readme)[1].split(' ');
  const ours = names.filter((name) => name.startsWith('@'));
  await npmInstall(project, ...names.filter((name) => !ours.includes(name)), ...(await tarballs(...ours)));

  const port = await freePort();
  const vite = 'node_modules/vite/bin/vite.js';
  await start(process.execPath, [vite, '--host', '127.0.0.1', '--port', `${port}`], /ready in/, project);
  await run(project, process.execPath, vite, 'build', '--base', './');
  const site = await serveFolder(join(project, 'dist'));
  onTestFinished(() => site.close());

  for (const url of [`http://127.0.0.1:${port}/`, site.url]) {
    const page = await openPage(url, { ...PHONE, prepare: withInstantBots });
    const [tricks, patience] = [0, 1].map((place) => page.locator('parlour-game').nth(place));
    await tricks.locator('[data-playable]').first().press('Enter');
    await expect.poll(() => tricks.locator('[data-pile=hand0][data-card]').count()).toBe(12);
    await tricks.getByRole('button', { name: 'Rules' }).click();
    await tricks.getByText('A side scores a point for each trick over 6.').waitFor();
    await page.keyboard.press('Escape');

    await pileOn(patience, 'stock').click();
    await patience.getByRole('button', { name: 'Solver' }).click();
    await patience.getByRole('button', { name: 'Play today’s deal' }).click();
    await waitForPosition(patience, 0);
    await patience.getByRole('button', { name: 'Solver' }).click();
    await patience.getByRole('button', { name: 'Can this still be won?' }).click();
    await patience.locator('.bar').getByText('This can still be won.').waitFor();
  }
});
