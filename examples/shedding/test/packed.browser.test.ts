import { openPage, PHONE } from '@parlour/tooling/browser';
import { packedProject } from '@parlour/tooling/packed';
import { playToTheEnd, withInstantBots } from '@parlour/tooling/playing';
import { cleanUp, run } from '@parlour/tooling/processes';
import { serveFolder } from '@parlour/tooling/site';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';

afterAll(cleanUp);

test('built from the packed packages alone, it shows its own cards by their names, and plays to its end', async () => {
  const project = await packedProject();
  for (const path of ['src', 'index.html', 'vite.config.js'])
    cpSync(new URL(`../${path}`, import.meta.url), join(project, path), { recursive: true });
  await run(project, 'npx', 'vite', 'build');
  const site = await serveFolder(join(project, 'dist'));
  onTestFinished(() => site.close());

  const page = await openPage(`${site.url}#/seasons?seed=1&seats=3`, { ...PHONE, prepare: withInstantBots });
  const card = page.locator('[data-pile=hand0][data-card]').first();
  expect(await card.getAttribute('aria-label')).toMatch(/^(spring|summer|autumn|winter) [\w ]+, Your hand$/);
  expect(await page.locator('[data-face=up] .front img[src^="data:image/svg"]').count()).toBeGreaterThan(6);
  expect(await playToTheEnd(page)).toMatch(/wins?/);
});
