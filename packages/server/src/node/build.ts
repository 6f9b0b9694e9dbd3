// Turns one file of games into what `serve` takes: a site with the lobby, and a module of plugins for Node.
import { parlour } from '@parlour/frame/vite';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { existsSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, type InlineConfig, type Plugin } from 'vite';
import { translationsBeside } from './phrases/files.js';
import { COLLECTOR, siteSources } from './site-sources.js';

export interface Build {
  readonly plugins: string;
  readonly site: string;
  remove(): void;
}

const NEEDED = ['svelte', '@parlour/core', '@parlour/frame', '@parlour/server'];
/** Each is used if the author has installed it. */
const LOADERS = ['@cards/spoke/vite', '@cards/workshop/vite'];

const foldersAbove = (path: string): string[] =>
  dirname(path) === path ? [] : [dirname(path), ...foldersAbove(dirname(path))];

function find(specifier: string, from: string): string | undefined {
  // `require` also looks in NODE_PATH, which pnpm sets and Vite takes no notice of.
  const name = /^(@[^/]+\/)?[^/]+/.exec(specifier)![0];
  if (!foldersAbove(from).some((folder) => existsSync(join(folder, 'node_modules', name)))) return undefined;
  try {
    return createRequire(from).resolve(specifier);
  } catch {
    return undefined;
  }
}

const projectOf = (file: string): string =>
  foldersAbove(file).find((folder) => existsSync(join(folder, 'package.json'))) ?? dirname(file);

/** pnpm and npx don't let a project see what the server depends on. */
function linkMissingPackages(root: string): void {
  for (const name of NEEDED.filter((one) => !find(`${one}/package.json`, join(root, 'main.js')))) {
    const link = join(root, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(dirname(createRequire(import.meta.url).resolve(`${name}/package.json`)), link, 'junction');
  }
}

async function loadersFor(file: string): Promise<(() => Plugin)[]> {
  const paths = LOADERS.flatMap((name) => find(name, file) ?? []);
  // `require` finds the CommonJS form, which has the other beside it.
  return Promise.all(
    paths.map(async (path) => (await import(pathToFileURL(path.replace(/\.cjs$/, '.js')).href)).default),
  );
}

/** `onsource` hears of each of the author's files, even if the build then fails. */
export async function buildGames(
  path: string,
  onsource: (file: string) => void = () => {},
  { hasSite = true } = {},
): Promise<Build> {
  const file = resolve(path);
  const project = projectOf(file);
  const cache = join(project, 'node_modules/.cache');
  mkdirSync(cache, { recursive: true });
  const root = mkdtempSync(join(cache, 'parlour-'));
  const remove = (): void => rmSync(root, { recursive: true, force: true });
  const noticing: Plugin = {
    name: 'parlour:sources',
    enforce: 'pre',
    load(id) {
      const source = id.replace(/^\0|\?.*/g, '');
      if (source.includes('/node_modules/') || !existsSync(source)) return;
      onsource(source);
    },
  };
  try {
    const isInstalled = (name: string): boolean => find(name, file) !== undefined;
    const translations = hasSite ? translationsBeside(file, onsource) : {};
    for (const [name, text] of Object.entries(siteSources(file, basename(root), isInstalled, translations)))
      writeFileSync(join(root, name), text);
    linkMissingPackages(root);
    const loaders = await loadersFor(file);
    const config = (): InlineConfig => ({
      ...{
        root,
        configFile: false,
        logLevel: 'error',
        base: './',
        envDir: project,
        publicDir: join(project, 'public'),
      },
      // The README's file hands its games to `defineElements`, and exports nothing.
      resolve: { alias: { '@parlour/frame/elements': join(root, COLLECTOR) } },
      plugins: [noticing, svelte({ configFile: false }), parlour(), loaders.map((loader) => loader())],
      worker: { plugins: () => loaders.map((loader) => loader()) },
    });
    await build({ ...config(), build: { ssr: 'plugins.js', outDir: 'node', copyPublicDir: false } });
    const plugins = join(root, 'node/plugins.js');
    await import(pathToFileURL(plugins).href).catch((cause) => {
      throw new Error(`${path} can't be served: ${cause.message}`, { cause });
    });
    if (hasSite) await build({ ...config(), build: { outDir: 'site', reportCompressedSize: false } });
    return { plugins, site: join(root, 'site'), remove };
  } catch (error) {
    remove();
    throw error;
  }
}
