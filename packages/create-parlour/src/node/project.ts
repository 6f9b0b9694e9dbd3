import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { gitInstallOf, withGitNames } from './git-install.js';
import { manifestFor } from './manifest.js';

export interface ProjectOptions {
  readonly spoke?: boolean;
  readonly deckBuilder?: boolean;
  readonly packages?: string;
}

const HARMLESS = ['.git', '.DS_Store'];

/** Writes the templates of the package at `home` into `folder`. It overwrites nothing. */
export function writeProject(
  home: string,
  folder: string,
  { spoke = false, deckBuilder = false, packages }: ProjectOptions,
): void {
  if (existsSync(folder) && !statSync(folder).isDirectory()) throw new Error(`${folder} is a file`);
  const clutter = existsSync(folder) && readdirSync(folder).find((file) => !HARMLESS.includes(file));
  if (clutter) throw new Error(`${resolve(folder)} is not empty (it holds ${clutter}); name a new folder`);

  const words = basename(resolve(folder)).match(/[\p{L}\p{N}]+/gu) ?? ['game'];
  const title = words.map((word) => word.replace(/^./u, (letter) => letter.toUpperCase())).join(' ');
  const id =
    title
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .match(/[a-z0-9]+/g)
      ?.join('-') ?? 'game';
  const { version } = JSON.parse(readFileSync(join(home, 'package.json'), 'utf8'));
  const allInOne = packages ? undefined : gitInstallOf(home);
  const files = new Map([
    ['package.json', `${JSON.stringify(manifestFor(id, version, spoke, packages, allInOne), null, 2)}\n`],
  ]);

  // A later template's files take the place of an earlier one's.
  const templates = ['common', spoke ? 'spoke' : 'typescript', ...(deckBuilder ? ['deck-builder'] : [])];
  for (const template of templates.map((name) => join(home, 'templates', name))) {
    for (const file of readdirSync(template, { recursive: true, encoding: 'utf8' })) {
      if (statSync(join(template, file)).isDirectory()) continue;
      const text = readFileSync(join(template, file), 'utf8').replace(/my-game|My Game/g, (name) =>
        name === 'my-game' ? id : title,
      );
      // npm leaves a .gitignore out of a package.
      files.set(file === 'gitignore' ? '.gitignore' : file, allInOne ? withGitNames(text) : text);
    }
  }
  for (const [file, text] of files) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), text);
  }
}
