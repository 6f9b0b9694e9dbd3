/** @module-tag install */
import { openPage } from '@parlour/tooling/browser';
import { packedProject, writeFiles } from '@parlour/tooling/packed';
import { cleanUp, freePort, run, start } from '@parlour/tooling/processes';
import { repoRoot, serveFolder } from '@parlour/tooling/site';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';

afterAll(cleanUp);

test(
  'the playground, examples and all, runs from the packed packages, built and in development',
  { timeout: 900_000 },
  async () => {
    const project = await packedProject();
    const write = (file, text) => writeFiles(project, { [file]: text });
    for (const path of ['src', 'public', 'index.html'])
      cpSync(join(repoRoot, 'apps/playground', path), join(project, path), { recursive: true });
    cpSync(join(repoRoot, 'examples/shedding/src'), join(project, 'src/shedding'), { recursive: true });
    write(
      'src/plugins.ts',
      readFileSync(join(project, 'src/plugins.ts'), 'utf8').replace(
        'parlour-shedding',
        './shedding/plugin.js',
      ),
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
      ['../node_modules/vite/bin/vite.js', '--host', '127.0.0.1', '--port', `${port}`],
      /ready in/,
      project,
    );

    for (const url of [site.url, `http://127.0.0.1:${port}/`]) {
      const page = await openPage(`${url}#/hearts?seed=1`);
      // Three bots pass their cards, from a worker.
      await page.locator('[data-position="3"]').waitFor({ timeout: 120_000 });
      await page.goto(`${url}#/freecell?deal=1`);
      await page.getByRole('button', { name: 'Hint' }).click();
      await page.locator('main').getByText('won’t count').waitFor();
      await page.getByRole('button', { name: 'Hint' }).click();
      await page.locator('main').getByText('Hint: ').waitFor();

      await page.goto(`${url}#/`);
      await page.getByRole('link').first().waitFor();
      for (const route of await page
        .locator('a.open')
        .evaluateAll((links) => links.map(({ hash }) => hash))) {
        await page.goto(url + route);
        await page.locator('.shell main :is(button, code)').first().waitFor({ state: 'attached' });
        expect(await page.locator('.failure').count(), route).toBe(0);
        await page.goto(`${url}#/`);
      }

      // Both editors are built into their packages.
      await page.goto(`${url}#/twist?seed=1`);
      await page.getByRole('button', { name: 'Edit rules' }).click();
      await page.locator('.cm-line', { hasText: '"' }).first().waitFor();
      await page.goto(`${url}#/studio`);
      await page.locator('.cm-line', { hasText: 'Title=' }).first().waitFor();
    }
  },
);
