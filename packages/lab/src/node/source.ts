import type { Game, GameEntry, Plugin } from '@parlour/core';
import { suggestion } from '@parlour/core/internal';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Subject } from '../experiment.js';
import { subjectOf } from '../playtest.js';

/** A module that any thread can import, and the id of a game in it. */
export interface Source {
  readonly url: string;
  readonly name: string;
  readonly id: string | undefined;
}

const PLUGIN_LISTS = ['src/plugins.ts', 'src/plugins.js', 'plugins.js', 'games.js'];

function pluginsOfProject(): string | undefined {
  const named =
    existsSync('package.json') && JSON.parse(readFileSync('package.json', 'utf8')).parlour?.plugins;
  return [named, ...PLUGIN_LISTS].find((file) => typeof file === 'string' && existsSync(file));
}

/** The Vite plugins of those of Parlour's packages that the project has, so that it needs no configuration. */
async function loadersOfProject(): Promise<never[]> {
  const { resolve: find } = createRequire(resolve('index.js'));
  const loaders = ['@cards/workshop/vite', '@cards/spoke/vite'].map(async (name) => {
    const { cards, spoke } = await import(pathToFileURL(find(name)).href);
    return (cards ?? spoke)();
  });
  return (await Promise.allSettled(loaders)).flatMap((result) =>
    result.status === 'fulfilled' ? [result.value as never] : [],
  );
}

/** Node can't read TypeScript, Spoke or a spreadsheet, so the project's own Vite builds such a file. */
async function built(file: string): Promise<string> {
  const { build } = await import('vite').catch((cause) => {
    throw new Error(`${file} needs a build, as Node can't import all that it does. Install vite`, { cause });
  });
  const outDir = resolve('node_modules/.cache/playtest', basename(file));
  const output = { entryFileNames: 'game.mjs', chunkFileNames: '[name]-[hash].mjs' };
  await build({
    logLevel: 'error',
    plugins: await loadersOfProject(),
    publicDir: false,
    build: { ssr: file, outDir, emptyOutDir: true, rollupOptions: { output } },
  });
  return pathToFileURL(join(outDir, 'game.mjs')).href;
}

/** Finds a file, or an id among the project's plugins. `FILE#ID` picks one game of a file. */
export async function sourceOf(given: string): Promise<Source> {
  const [path = '', id] = existsSync(given) ? [given] : given.split('#');
  const isFile = existsSync(path) && statSync(path).isFile();
  if (!isFile && /[./\\]/.test(path)) throw new Error(`${path} can't be read: there is no such file`);
  const file = isFile ? path : pluginsOfProject();
  if (!file)
    throw new Error(
      `There is no file '${given}', and no list of plugins to look in, such as ${PLUGIN_LISTS[0]}`,
    );
  const source = { url: pathToFileURL(resolve(file)).href, name: file, id: isFile ? id : given };
  try {
    await import(source.url);
    return source;
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    if (code === 'ERR_UNKNOWN_FILE_EXTENSION' || /\.[mc]?ts$/.test(file))
      return { ...source, url: await built(file) };
    throw new Error(`${file} can't be loaded: ${message}`, { cause });
  }
}

const isGame = (value: unknown): value is Game => typeof (value as Game | undefined)?.play === 'function';
const gamesOf = (value: unknown): readonly (Game | GameEntry)[] =>
  [value]
    .flat()
    .flatMap((one): readonly (Game | GameEntry)[] =>
      isGame(one) ? [one] : ((one as Plugin | undefined)?.games ?? []),
    );

/** The game that a source names. Its module's other exports may be bots. */
export async function loadSubject({ url, name, id }: Source): Promise<Subject> {
  const { default: first, ...exported } = await import(url);
  const all =
    id === undefined && gamesOf(first).length > 0
      ? gamesOf(first)
      : [first, ...Object.values(exported)].flatMap(gamesOf);
  const ids = [...new Set(all.map((one) => one.id))];
  if (ids.length === 0) throw new Error(`${name} exports no game and no plugin`);
  if (id === undefined && ids.length > 1)
    throw new Error(`${name} has several games: ${ids.join(', ')}. Name one, as in ${name}#${ids[0]}`);
  const found = all.find((one) => one.id === (id ?? ids[0]));
  if (!found)
    throw new Error(`${name} has no game '${id}'${suggestion(id, ids) || `; there are ${ids.join(', ')}`}`);
  return { ...(await subjectOf(found)), bots: exported };
}
