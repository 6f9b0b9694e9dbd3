import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { filesIn, packages, root } from '../packages.js';

/** @import { Package } from '../packages.js' */

/** It lies in `dist`, so that it goes wherever the build does. It is never packed. */
export const FINGERPRINT_FILE = 'dist/.fingerprint';

const OF_ALL = ['pnpm-lock.yaml', 'tsconfig.base.json', 'packages/frame/src/node/vite.ts'];
const OF_TOOLING = ['packages.js', 'tsup.js', 'vite.js'];

/** A package and all of Parlour that its build may read. @type {(one: Package, found?: Set<Package>) => Set<Package>} */
function reachedFrom(one, found = new Set()) {
  const needs = { ...one.dependencies, ...one.devDependencies, ...one.peerDependencies };
  found.add(one);
  for (const other of packages) if (other.name in needs && !found.has(other)) reachedFrom(other, found);
  return found;
}

/** A hash of every file that a package is built from. @type {(one: Package) => string} */
export function fingerprintOf(one) {
  const files = [
    ...OF_ALL.map((path) => join(root, path)),
    ...OF_TOOLING.map((path) => join(root, 'tooling/src', path)),
    ...filesIn(join(root, 'tooling/src/build')),
    ...[...reachedFrom(one)].flatMap(({ folder }) => [
      ...['package.json', 'tsup.config.ts'].map((name) => join(folder, name)),
      ...['src', 'games', 'rules'].flatMap((name) => filesIn(join(folder, name))),
    ]),
  ];
  const hash = createHash('sha256');
  for (const file of files.sort()) hash.update(`${relative(root, file)}\0`).update(readFileSync(file));
  return hash.digest('hex');
}

/** @type {(one: Package, fingerprint: string) => boolean} */
export function isBuiltFrom({ folder }, fingerprint) {
  const file = join(folder, FINGERPRINT_FILE);
  return existsSync(file) && readFileSync(file, 'utf8') === fingerprint;
}

/** @type {(one: Package, fingerprint: string) => void} */
export const markBuilt = ({ folder }, fingerprint) =>
  writeFileSync(join(folder, FINGERPRINT_FILE), fingerprint);
