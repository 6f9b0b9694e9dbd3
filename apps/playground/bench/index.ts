import { report, section } from '@parlour/tooling/bench';
import { launchChromium, serveFolder } from '@parlour/tooling/site';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';

const [site, browser] = await Promise.all([
  serveFolder(fileURLToPath(new URL('../dist', import.meta.url))),
  launchChromium(),
]);

/** Kilobytes of all the scripts that the browser really fetches for a route. */
async function scriptSize(route: string): Promise<number> {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  const bodies: Promise<Buffer>[] = [];
  page.on('response', (response) => response.url().endsWith('.js') && bodies.push(response.body()));
  await page.goto(site.url + route, { waitUntil: 'networkidle' });
  const bytes = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  await page.close();
  return bytes / 1000;
}

section('The playground');
report('Script for the first page, gzipped', await scriptSize(''), 'kB', { under: 80 });
report('Script for War, from cold, gzipped', await scriptSize('#/war'), 'kB');
await browser.close();
await site.close();
