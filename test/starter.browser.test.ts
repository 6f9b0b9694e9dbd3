/** @module-tag install */
import { openPage } from '@parlour/tooling/browser';
import { npmInstall, packedProject, tarballFolder } from '@parlour/tooling/packed';
import { pileOn, waitForPosition } from '@parlour/tooling/playing';
import { cleanUp, freePort, run, start, temporaryFolder } from '@parlour/tooling/processes';
import { serveFolder } from '@parlour/tooling/site';
import { mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';

const packed = await tarballFolder();
const command = join(await packedProject(), '../node_modules/.bin/create-parlour');
const starter = (cwd, ...args) => run(cwd, command, ...args);
afterAll(cleanUp);

let lastProject;

/** Takes over the last project's tools, which are most of an install. npm removes what this one does not ask for. */
async function install(project) {
  if (lastProject) {
    for (const path of ['node_modules', 'package-lock.json'])
      renameSync(join(lastProject, path), join(project, path));
    for (const cache of ['.vite', '.cache'])
      rmSync(join(project, 'node_modules', cache), { recursive: true, force: true });
  }
  await npmInstall(project);
  lastProject = project;
}

async function drawsACard(url, stock) {
  const page = await openPage(url);
  await pileOn(page, stock).click();
  // Both bots answer.
  await waitForPosition(page, 3);
  expect(await page.locator('[data-pile=hand0][data-card]').count()).toBe(6);
  return page;
}

test.each([
  ['TypeScript', [], 'stock'],
  ['Spoke', ['--spoke'], 'deck'],
])(
  'a %s starter passes its tests, builds, and plays a move, alone and online',
  { timeout: 900_000 },
  async (_, flags, stock) => {
    const project = join(temporaryFolder(), 'Snap Décor');
    mkdirSync(project);
    await starter(project, '--packages', packed, ...flags);
    await install(project);
    expect(await run(project, 'npm', 'test')).toContain('2 passed');
    expect(await run(project, 'npm', 'run', 'check')).toMatch(/0 errors/i);

    await run(project, 'npm', 'run', 'build');
    await run(project, 'npx', 'storybook', 'build', '--quiet', '--output-dir', 'dist/storybook');
    const site = await serveFolder(join(project, 'dist'));
    onTestFinished(() => site.close());
    expect(await (await drawsACard(site.url, stock)).title()).toBe('Snap Décor');
    await drawsACard(`${site.url}storybook/iframe.html?id=snap-décor--four-players&args=query:seed`, stock);

    const port = await freePort();
    const dev = await start(
      process.execPath,
      ['node_modules/vite/bin/vite.js', '--host', '127.0.0.1', '--port', `${port}`],
      /ready in/,
      project,
    );
    await drawsACard(`http://127.0.0.1:${port}/`, stock);
    await dev.stop('SIGKILL');

    const serve = ['node_modules/.bin/parlour', 'serve', '--port', `${port}`];
    await start(process.execPath, serve, /"listening"/, project);
    const page = await openPage(`http://127.0.0.1:${port}/#/online`);
    await page.getByRole('button', { name: 'Make a table' }).click();
    await page.getByLabel('Your name').fill('Me');
    await page.keyboard.press('Enter');
    await page.getByText('(you)').waitFor();
    await page.getByRole('button', { name: 'Fill the empty seats' }).click();
    await pileOn(page, stock).click();
    await waitForPosition(page, 3);
  },
);

test('the starter overwrites nothing, and writes nothing when a tarball is missing', async () => {
  const empty = temporaryFolder();
  await expect(starter(packed)).rejects.toThrow('is not empty');
  await expect(starter(empty, '--packages', 'nowhere')).rejects.toThrow(
    'nowhere has no tarball of @cards/deck',
  );
  expect(readdirSync(empty)).toEqual([]);
});
