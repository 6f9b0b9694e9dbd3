import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The first of these programs that is on the `PATH`, or in an `sbin` beside it, where Debian puts nginx. */
export function findProgram(...names: string[]): string | undefined {
  const path = (process.env.PATH ?? '').split(delimiter);
  const folders = [...path, ...path.map((folder) => folder.replace(/\/bin$/, '/sbin'))];
  return folders.flatMap((folder) => names.map((name) => join(folder, name))).find(existsSync);
}

/** Runs a command in the open, and says whether it succeeded. */
export function attempt(command: string, ...args: string[]): boolean {
  console.log(`> ${[command, ...args].join(' ')}`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return spawnSync(command, args, { env, stdio: ['ignore', 'inherit', 'inherit'] }).status === 0;
}

let hasFreshLists = false;

/** Installs a Debian package where that takes no password: as root, or by a `sudo` that asks for none. */
export function installFromDebian(name: string): void {
  if (!findProgram('apt-get')) return;
  const aptGet = (...args: string[]): boolean =>
    process.getuid?.() === 0
      ? attempt('apt-get', ...args)
      : Boolean(findProgram('sudo')) && attempt('sudo', '--non-interactive', 'apt-get', ...args);
  // One source that can't be reached fails the update, though the others may serve.
  hasFreshLists ||= aptGet('update', '-qq');
  aptGet('install', '-y', '-qq', '--no-install-recommends', name);
}
