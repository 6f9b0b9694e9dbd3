import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/**
 * @typedef {{ types?: string, default?: string }} Files
 * @typedef {Files & { 'parlour-source'?: string, svelte?: string, import?: Files, require?: Files }} Entry
 * @typedef {object} Manifest
 * @property {string} name
 * @property {string} version
 * @property {string} description
 * @property {boolean} [private]
 * @property {Record<string, string>} [bin]
 * @property {Record<string, string | Entry>} [exports]
 * @property {Record<string, string>} [dependencies]
 * @property {Record<string, string>} [devDependencies]
 * @property {Record<string, string>} [peerDependencies]
 * @typedef {Manifest & { folder: string }} Package
 */

export const root = fileURLToPath(new URL('../../', import.meta.url));

/**
 * Every package that is published.
 * @type {readonly Package[]}
 */
export const packages = readdirSync(join(root, 'packages'))
  .map((name) => join(root, 'packages', name))
  .filter((folder) => existsSync(join(folder, 'package.json')))
  .map((folder) => ({ ...JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')), folder }))
  .filter((one) => !one.private);

/** @type {(name: string) => Package | undefined} */
export const packageNamed = (name) => packages.find((one) => one.name === name);

/** @type {(specifier: string) => string} */
export const packageNameIn = (specifier) => specifier.split('/', specifier.startsWith('@') ? 2 : 1).join('/');

/**
 * A package's entries, each with the specifier that imports it.
 * @type {(one: Package) => (Entry & { specifier: string })[]}
 */
export const entriesOf = ({ name, exports = {} }) =>
  Object.entries(exports).flatMap(([path, entry]) =>
    typeof entry === 'string' ? [] : [{ ...entry, specifier: name + path.slice(1) }],
  );

/**
 * A package, and all of Parlour that it depends on, however far down.
 * @type {(one: Package) => Package[]}
 */
export const withDependencies = (one) => [
  ...new Set([
    one,
    ...packages.filter(({ name }) => one.dependencies?.[name]).flatMap((other) => withDependencies(other)),
  ]),
];

/**
 * Whether a package's users will have what `specifier` names. Anything else must be built into it.
 * @type {(one: Package, specifier: string) => boolean}
 */
export function isInstalledWith(one, specifier) {
  const name = packageNameIn(specifier);
  return name === one.name || name in { ...one.dependencies, ...one.peerDependencies };
}

/** @type {(one: Package) => string} */
export const shortName = ({ folder }) => basename(folder);

/** @type {(folder: string) => string[]} */
export const filesIn = (folder) =>
  existsSync(folder)
    ? readdirSync(folder, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map((entry) => join(entry.parentPath, entry.name))
    : [];
