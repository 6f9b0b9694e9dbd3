import { report, section } from '@parlour/tooling/bench';
import { launchChromium, serveFolder } from '@parlour/tooling/site';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';

const outDir = mkdtempSync(join(tmpdir(), 'parlour-bench-'));
const plugins = [svelte({ configFile: false })];
await build({
  root: import.meta.dirname,
  base: './',
  configFile: false,
  logLevel: 'error',
  plugins,
  build: { outDir },
});

const [site, browser] = await Promise.all([serveFolder(outDir), launchChromium()]);
const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
await page.goto(site.url, { waitUntil: 'networkidle' });
await page.evaluate('run(2, 1200)');
const frames = await page.evaluate<number[]>('run(8, 1200)');
const gaps = frames.slice(1).map((time, index) => time - frames[index]!);

section(`@cards/layout: ${await page.locator('.sprite').count()} cards dealt over and over, in Chromium`);
const perSecond = (1000 * gaps.length) / (frames.at(-1)! - frames[0]!);
report('Frames, on a 60 Hz clock', Math.round(perSecond), 'a second', { atLeast: 60 });
report('Frames that came late', (100 * gaps.filter((gap) => gap > 25).length) / gaps.length, '%', {
  under: 1,
});
report('Longest frame', Math.max(...gaps), 'ms');

await browser.close();
await site.close();
rmSync(outDir, { recursive: true });
