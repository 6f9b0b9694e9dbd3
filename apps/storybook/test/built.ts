import { serveFolder } from '@parlour/tooling/site';
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { afterAll } from 'vitest';

const folder = fileURLToPath(new URL('../dist', import.meta.url));
if (!existsSync(`${folder}/index.json`)) throw new Error('Storybook is not built; run `pnpm build` first');

export const entries = Object.values(JSON.parse(readFileSync(`${folder}/index.json`, 'utf8')).entries);
export const stories = entries.filter(({ type }) => type === 'story');

const site = await serveFolder(folder);
afterAll(() => site.close());

// The addon's own run of axe would collide with the tests'.
export const frameUrl = (id, more = '') =>
  `${site.url}iframe.html?id=${id}&viewMode=${id.endsWith('--docs') ? 'docs' : 'story'}&globals=a11y.manual:!true${more}`;

/** Each story as Storybook has prepared it: its rows, and the code that it shows. */
export async function readStories(page) {
  await page.locator('#storybook-root > *').first().waitFor({ state: 'attached' });
  return page.evaluate(async () =>
    Object.values(await window.__STORYBOOK_PREVIEW__.extract()).map(
      ({ id, title, argTypes, args, parameters }) => ({
        id,
        title,
        rows: Object.values(argTypes).map(({ name, description, table, control }) => ({
          name,
          description,
          category: table?.category,
          hasControl: Boolean(control) && !control.disable,
        })),
        purpose: parameters.docs.description.component,
        code: parameters.docs.source.transform('', { args }),
      }),
    ),
  );
}
