import { existsSync, statSync, unwatchFile, watchFile } from 'node:fs';
import { join } from 'node:path';
import { serve, type RunningServer, type ServeOptions } from './serve.js';

const LOOK_GAP = 300;

/** A starter project's list of plugins, if the folder is one. */
export const starterIn = (folder: string): string | undefined =>
  ['src/plugins.ts', 'src/plugins.js'].map((name) => join(folder, name)).find(existsSync);

/** The file of games that a path stands for. */
export function gamesAt(path: string): string {
  if (!existsSync(path)) throw new Error(`There is no file ${path}`);
  const file = statSync(path).isDirectory() ? starterIn(path) : path;
  if (!file) throw new Error(`${path} has no src/plugins.ts; name the file that holds your games`);
  return file;
}

/** Builds a file of games or a starter project, and serves it. With `follows`, each change is built and served too. */
export async function serveSource(
  path: string,
  options: Omit<ServeOptions, 'plugins'>,
  follows: boolean,
): Promise<RunningServer> {
  const file = gamesAt(path);
  // Vite is loaded only by a server that builds.
  const { buildGames } = await import('./build.js');

  const watched = new Set<string>();
  let isQueued = false;
  // Files are polled, since an editor that saves by renaming would end a watch on the file itself.
  function watch(source: string): void {
    if (!follows || watched.has(source)) return;
    watched.add(source);
    watchFile(source, { interval: LOOK_GAP, persistent: false }, () => {
      if (!isQueued) work = work.then(rebuild, () => {});
      isQueued = true;
    });
  }

  async function rebuild(): Promise<void> {
    isQueued = false;
    try {
      const next = await buildGames(file, watch);
      await server.reload(next).catch((error) => (next.remove(), Promise.reject(error)));
      built.remove();
      built = next;
    } catch (error) {
      console.error(`${(error as Error).message}\nThe last good build is still served.`);
    }
  }

  let built: Awaited<ReturnType<typeof buildGames>>;
  let server: RunningServer;
  let work: Promise<void> = buildGames(file, watch).then(async (first) => {
    built = first;
    const { plugins, site } = first;
    server = await serve({ ...options, plugins, site }).catch(
      (error) => (first.remove(), Promise.reject(error)),
    );
  });
  await work;
  return {
    ...server!,
    async close() {
      for (const source of watched) unwatchFile(source);
      await work;
      await server.close();
      built.remove();
    },
  };
}
