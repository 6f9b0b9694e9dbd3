import { openPage } from '@parlour/tooling/browser';
import { packages, packAll } from '@parlour/tooling/packages';
import { cleanUp, freePort, run, start, temporaryFolder } from '@parlour/tooling/processes';
import { repoRoot, serveFolder } from '@parlour/tooling/site';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { publint } from 'publint';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';

const project = temporaryFolder();
const { devDependencies } = JSON.parse(readFileSync(join(repoRoot, 'package.json'), 'utf8'));
const write = (file, text) => writeFileSync(join(project, file), text);
let tarballs;

beforeAll(async () => {
  tarballs = await packAll(temporaryFolder());
  write('package.json', '{ "private": true, "type": "module" }');
  const tools = ['vite', 'svelte', '@sveltejs/vite-plugin-svelte', 'typescript', '@types/node'].map(
    (name) => `${name}@${devDependencies[name]}`,
  );
  await run(project, 'npm', 'install', '--no-audit', '--no-fund', ...tarballs, ...tools);
});
afterAll(cleanUp);

const logicEntries = packages.flatMap(({ name, exports = {} }) =>
  Object.keys(exports)
    .filter((path) => exports[path].require)
    .map((path) => name + path.slice(1)),
);

test('publint has nothing to say of any tarball', async () => {
  for (const path of tarballs) {
    const { messages } = await publint({
      pack: { tarball: new Uint8Array(readFileSync(path)).buffer },
      strict: true,
    });
    expect(messages, path).toEqual([]);
  }
});

test('every logic entry gives the same names by import and by require', async () => {
  const script = (load) =>
    `(async () => { for (const entry of ${JSON.stringify(logicEntries)}) console.log(entry, Object.keys(await ${load}(entry)).sort().join()); })()`;
  const imported = await run(project, 'node', '--input-type=module', '-e', script('import'));
  expect(await run(project, 'node', '--input-type=commonjs', '-e', script('require'))).toBe(imported);
  expect(imported).toMatch(/^@cards\/deck .*shuffle/m);
});

test('a game is played by import and by require, with types for both', async () => {
  const program = `import { Match } from '@parlour/core';
import { freeCell } from '@cards/classics';
import { formatCards, type Card } from '@cards/deck';
${logicEntries.map((entry, index) => `import type * as entry${index} from '${entry}';`).join('\n')}
const column = new Match(freeCell, { options: { deal: 1 } }).view(0).piles.column0 as Card[];
console.log(formatCards(column));`;
  for (const file of ['use.mts', 'use.cts']) write(file, program);
  await run(
    project,
    'npx',
    'tsc',
    '--strict',
    '--skipLibCheck',
    '--module',
    'node16',
    '--target',
    'es2023',
    'use.mts',
    'use.cts',
  );
  for (const file of ['use.mjs', 'use.cjs'])
    expect(await run(project, 'node', file)).toBe('Jd Kd 2s 4c 3s 6d 6s\n');
});

test('the playground, Hearts and all, runs from the packed packages, built and in development', async () => {
  for (const path of ['src', 'index.html'])
    cpSync(join(repoRoot, 'apps/playground', path), join(project, path), { recursive: true });
  cpSync(join(repoRoot, 'examples/hearts/src'), join(project, 'src/hearts'), { recursive: true });
  write(
    'src/plugins.ts',
    readFileSync(join(project, 'src/plugins.ts'), 'utf8').replace('parlour-hearts', './hearts/plugin.js'),
  );
  cpSync(
    join(repoRoot, 'packages/create-parlour/templates/typescript/vite.config.ts'),
    join(project, 'vite.config.ts'),
  );
  await run(project, 'npx', 'vite', 'build');
  const site = await serveFolder(join(project, 'dist'));
  onTestFinished(() => site.close());
  const port = await freePort();
  await start(
    process.execPath,
    ['node_modules/vite/bin/vite.js', '--host', '127.0.0.1', '--port', `${port}`],
    /ready in/,
    project,
  );

  for (const url of [site.url, `http://127.0.0.1:${port}/`]) {
    const page = await openPage(`${url}#/hearts?seed=1`);
    // Three bots pass their cards, from a worker.
    await page.locator('[data-position="3"]').waitFor({ timeout: 120_000 });
    await page.goto(`${url}#/freecell?deal=1`);
    await page.getByRole('button', { name: 'Hint' }).click();
    await page.locator('main').getByText('Hint: ').waitFor();

    await page.goto(`${url}#/`);
    await page.getByRole('link').first().waitFor();
    for (const route of await page.getByRole('link').evaluateAll((links) => links.map(({ hash }) => hash))) {
      await page.goto(url + route);
      await page.locator('.shell main :is(button, code)').first().waitFor({ state: 'attached' });
      expect(await page.locator('.failure').count(), route).toBe(0);
      await page.goto(`${url}#/`);
    }
  }
});
