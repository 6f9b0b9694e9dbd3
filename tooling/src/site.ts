import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { preview } from 'vite';
import { run, turbo } from './processes.js';

export { launchChromium } from './chromium.js';

export const repoRoot = fileURLToPath(new URL('../../', import.meta.url));

export interface Site {
  /** Ends in a slash. */
  readonly url: string;
  readonly folder: string;
  close(): Promise<void>;
}

/** Serves a folder of static files on loopback, under a sub-path, so that an absolute URL in a build fails. */
export async function serveFolder(folder: string): Promise<Site> {
  const server = await preview({
    configFile: false,
    logLevel: 'error',
    appType: 'mpa',
    root: folder,
    base: '/some/sub-path/',
    build: { outDir: folder },
    preview: { host: '127.0.0.1', port: 0 },
  });
  return { url: server.resolvedUrls!.local[0]!, folder, close: () => server.close() };
}

/** Serves the playground, built anew if its sources have changed. With `ONLY`, it is built into a temporary folder. */
export async function servePlayground(): Promise<Site> {
  const app = join(repoRoot, 'apps/playground');
  if (!process.env.ONLY) {
    await turbo('build', '--filter=@parlour/playground');
    return serveFolder(join(app, 'dist'));
  }
  const folder = mkdtempSync(join(tmpdir(), 'parlour-playground-'));
  const vite = join(repoRoot, 'node_modules/vite/bin/vite.js');
  await run(app, process.execPath, vite, 'build', '--outDir', folder, '--emptyOutDir');
  const site = await serveFolder(folder);
  return { ...site, close: () => site.close().then(() => rmSync(folder, { recursive: true })) };
}
