import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { inject } from 'vitest';
import { packAll, tarballName } from './pack/tarballs.js';
import { packageNamed, packages, root } from './packages.js';
import { run, turbo } from './processes.js';

const TOOLS = ['vite', 'svelte', '@sveltejs/vite-plugin-svelte', 'typescript', '@types/node'];

/** Fills a folder once in a run. Test files are separate processes, so the first to make the folder does it. */
async function once(name: string, fill: (folder: string) => Promise<unknown>): Promise<string> {
  const folder = join(inject('runFolder'), name);
  const verdict = `${folder}.done`;
  if (mkdirSync(folder, { recursive: true })) {
    writeFileSync(`${verdict}.new`, await fill(folder).then(() => '', String));
    renameSync(`${verdict}.new`, verdict);
  }
  while (!existsSync(verdict)) await setTimeout(100);
  const failure = readFileSync(verdict, 'utf8');
  if (failure) throw new Error(failure);
  return folder;
}

export const npmInstall = (project: string, ...what: string[]): Promise<string> =>
  run(project, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', ...what);

/** The folder of all the tarballs, built from the working tree. */
export const tarballFolder = (): Promise<string> =>
  once('tarballs', (folder) => turbo('build:packages').then(() => packAll(folder)));

/** The paths of the named packages' tarballs; with no names, of all. */
export async function tarballs(...names: string[]): Promise<string[]> {
  const folder = await tarballFolder();
  const chosen = names.length > 0 ? names.map((name) => packageNamed(name)!) : packages;
  return chosen.map((one) => join(folder, tarballName(one)));
}

/** Writes files into a project, and a `package.json` if it has none. */
export function writeFiles(project: string, files: Readonly<Record<string, string>> = {}): string {
  const manifest = existsSync(join(project, 'package.json'))
    ? {}
    : { 'package.json': '{ "private": true, "type": "module" }' };
  for (const [file, text] of Object.entries({ ...manifest, ...files })) {
    mkdirSync(dirname(join(project, file)), { recursive: true });
    writeFileSync(join(project, file), text);
  }
  return project;
}

const installed = (): Promise<string> =>
  once('installed', async (folder) => {
    const { devDependencies } = JSON.parse(readFileSync(join(root, 'tooling/package.json'), 'utf8'));
    const tools = TOOLS.map((name) => `${name}@${devDependencies[name]}`);
    await npmInstall(writeFiles(folder), ...(await tarballs()), ...tools);
  });

/**
 * A new project outside the checkout, with these files. It can import every packed package, and run Vite,
 * Svelte and TypeScript by `npx`. All such projects lie under one install, so each costs nothing;
 * `more` names what else to install, such as `react@19`.
 */
export async function packedProject(
  files: Readonly<Record<string, string>> = {},
  more: readonly string[] = [],
): Promise<string> {
  const shared = await installed();
  const { dependencies } = JSON.parse(readFileSync(join(shared, 'package.json'), 'utf8'));
  // Vite's Svelte plugin finds the packages that hold components by reading the manifest.
  const needs = Object.fromEntries(Object.keys(dependencies).map((name) => [name, '*']));
  const project = writeFiles(mkdtempSync(join(shared, 'project-')));
  if (more.length > 0) await npmInstall(project, ...more);
  const own = JSON.parse(readFileSync(join(project, 'package.json'), 'utf8'));
  const manifest = JSON.stringify({ ...own, dependencies: { ...needs, ...own.dependencies } });
  return writeFiles(project, { 'package.json': manifest, ...files });
}
