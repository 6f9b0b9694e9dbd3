import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import packlist from 'npm-packlist';
import { create } from 'tar';
import { FINGERPRINT_FILE } from '../build/fingerprint.js';
import { packageNamed, packages, root, type Manifest, type Package } from '../packages.js';
import { standaloneReadme } from './readme.js';

export const tarballName = ({ name, version }: Manifest): string =>
  `${name.replace('@', '').replace('/', '-')}-${version}.tgz`;

/** A package's manifest for a registry, without what only the workspace uses. */
export function publishedManifest(one: Package): Manifest {
  const unwanted = ['folder', 'scripts', 'devDependencies', 'parlour-source'];
  // A replacer never looks inside what it drops, where an unpublished package may be named.
  const text = JSON.stringify(one, (key, value) => {
    if (unwanted.includes(key)) return undefined;
    return String(value).startsWith('workspace:') ? `^${packageNamed(key)!.version}` : value;
  });
  return JSON.parse(text);
}

/**
 * A package's manifest for a folder of tarballs, where no registry has the rest of Parlour. pnpm would
 * still look there for a dependency, but it takes a peer from the project. npm goes by the optional
 * dependency, and so finds a tarball that was not named, beside one that was.
 */
export function looseManifest(one: Package): object {
  const { dependencies = {}, peerDependencies, ...rest } = publishedManifest(one);
  const siblings = packages.filter(({ name }) => name in dependencies);
  const each = (value: (sibling: Package) => unknown): object =>
    Object.fromEntries(siblings.map((sibling) => [sibling.name, value(sibling)]));
  return {
    ...rest,
    dependencies: { ...dependencies, ...each(() => undefined) },
    peerDependencies: { ...peerDependencies, ...each(({ name }) => dependencies[name]) },
    optionalDependencies: each((sibling) => `file:${tarballName(sibling)}`),
  };
}

/** Writes what a built package ships into `folder`. */
export async function stage(one: Package, folder: string, manifest: object): Promise<void> {
  const tree = { path: one.folder, package: one, isProjectRoot: true, edgesOut: new Map() };
  const files = (await packlist(tree as never)).filter((file) => file !== FINGERPRINT_FILE);
  for (const file of files) cpSync(join(one.folder, file), join(folder, file));
  cpSync(join(root, 'LICENSE'), join(folder, 'LICENSE'));
  writeFileSync(join(folder, 'README.md'), standaloneReadme(one));
  writeFileSync(join(folder, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`);
}

/** Packs the built packages, and gives the paths of the tarballs. */
export async function packAll(
  destination: string,
  manifestOf: (one: Package) => object = looseManifest,
): Promise<string[]> {
  mkdirSync(destination, { recursive: true });
  for (const one of packages) {
    const cwd = mkdtempSync(join(tmpdir(), 'parlour-pack-'));
    await stage(one, cwd, manifestOf(one));
    const file = join(destination, tarballName(one));
    await create({ cwd, file, prefix: 'package', gzip: true, portable: true }, readdirSync(cwd));
    rmSync(cwd, { recursive: true });
  }
  return packages.map((one) => join(destination, tarballName(one)));
}
