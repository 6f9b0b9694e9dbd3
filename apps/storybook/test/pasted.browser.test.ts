/** @module-tag install */
import { openPage } from '@parlour/tooling/browser';
import { packedProject } from '@parlour/tooling/packed';
import { cleanUp, run } from '@parlour/tooling/processes';
import { repoRoot, serveFolder } from '@parlour/tooling/site';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { frameUrl, readStories, stories } from './built.ts';

afterAll(cleanUp);

const template = (path) => readFileSync(join(repoRoot, 'packages/create-parlour/templates', path), 'utf8');
const inStarter = (body) => template('common/index.html').replace(/<script[^]*<\/script>/, () => body);

/** A story's code, put where the front page says that it goes. */
function pasted({ id, code }) {
  if (code.includes('<script type="module">')) return [[`${id}.html`, inStarter(code)]];
  const main = `import { mount } from 'svelte'; import Example from './src/${id}.svelte'; mount(Example, { target: document.body });`;
  return [
    [`src/${id}.svelte`, code],
    [`${id}.html`, inStarter(`<script type="module">${main}</script>`)],
  ];
}

test(
  'the code that is shown for every story builds and mounts in a starter, on the packed packages',
  { timeout: 900_000 },
  async () => {
    const shown = await readStories(await openPage(frameUrl('deck-card--one-card')));
    expect(shown.map(({ id }) => id).sort()).toEqual(stories.map(({ id }) => id).sort());
    for (const { id, code, purpose } of shown)
      for (const name of code.match(/(?<=')@[\w-]+\/[\w-]+/g)) expect(purpose, id).toContain(` ${name}`);

    const project = await packedProject({
      ...Object.fromEntries(shown.flatMap(pasted)),
      'starter.config.ts': template('typescript/vite.config.ts'),
      'vite.config.js': `import starter from './starter.config.ts';
      export default { ...starter, build: { rolldownOptions: { input: ${JSON.stringify(shown.map(({ id }) => `${id}.html`))} } } };`,
    });
    expect(await run(project, 'npx', 'vite', 'build')).not.toContain('[vite-plugin-svelte] src/');
    const site = await serveFolder(join(project, 'dist'));
    onTestFinished(() => site.close());

    const page = await openPage('about:blank');
    for (const { id, code } of shown) {
      const errors = [];
      page.on('pageerror', ({ message }) => errors.push(message));
      await page.goto(`${site.url}${id}.html`);
      const sign = /GameFrame|MatchBoard|parlour-game/.test(code)
        ? '[data-stage] button'
        : /ToolFrame/.test(code)
          ? '.shell main :is(button, code)'
          : 'body > * :is(svg, button, input, span, p, li, td, div)';
      const isMounted = await page
        .locator(sign)
        .first()
        .waitFor({ state: 'attached' })
        .then(
          () => true,
          () => false,
        );
      expect({ id, isMounted, errors, failures: await page.locator('.failure').count() }).toEqual({
        id,
        isMounted: true,
        errors: [],
        failures: 0,
      });
      page.removeAllListeners('pageerror');
    }
  },
);
