// pnpm screenshots FOLDER ROUTE...: one sheet for each route, with desktop and phone in light and dark.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { launchChromium, servePlayground } from './site.js';

const [folder, ...routes] = process.argv.slice(2);
if (!folder || routes.length === 0) throw new Error("Usage: pnpm screenshots FOLDER '#/klondike' ...");
mkdirSync(folder, { recursive: true });

const [site, browser] = await Promise.all([servePlayground(), launchChromium()]);
const screens = (['light', 'dark'] as const).flatMap((colorScheme) => [
  { colorScheme, viewport: { width: 1280, height: 780 } },
  { colorScheme, viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true },
]);
for (const route of routes) {
  const pictures = await Promise.all(
    screens.map(async (screen) => {
      const page = await browser.newPage({ ...screen, reducedMotion: 'reduce', serviceWorkers: 'block' });
      page.on('pageerror', (error) => console.error(route, error));
      await page.goto(site.url + route, { waitUntil: 'networkidle' });
      await page.waitForTimeout(800);
      const picture = await page.screenshot();
      await page.close();
      return `<img src="data:image/png;base64,${picture.toString('base64')}" style="margin:4px;float:left">`;
    }),
  );
  const sheet = await browser.newPage({ viewport: { width: 1686, height: 1576 } });
  await sheet.setContent(`<body style="margin:0;background:#888">${pictures.join('')}`);
  const path = join(
    folder,
    `${route.replace(/\W+/g, '-').replace(/^-|-$/g, '').slice(0, 40) || 'gallery'}.png`,
  );
  await sheet.screenshot({ path });
  await sheet.close();
  console.log(path);
}
await browser.close();
await site.close();
