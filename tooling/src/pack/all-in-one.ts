// The root of the repository is a package too, `parlour`, which is what a git URL installs.
// It holds all the others: `@cards/deck/svelte` is `parlour/deck/svelte` there.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { entriesOf, filesIn, packageNamed, packages, root, shortName, type Package } from '../packages.js';
import { withGitNames, writeGitManual } from './git-manual.js';
import { publishedManifest, stage } from './tarballs.js';

const bundle = join(root, 'bundle');

/** The fields of the root manifest that follow from the packages. npm reads them before anything is built. */
export function gatheredFields(): object {
  const gather = (fieldOf: (one: Package) => [string, string][]): Record<string, string> =>
    Object.fromEntries(packages.flatMap(fieldOf).sort(([a], [b]) => (a < b ? -1 : 1)));
  const others = (needs = {}): [string, string][] =>
    Object.entries<string>(needs).filter(([name]) => !packageNamed(name));
  const peerDependencies = gather((one) => others(one.peerDependencies));
  return {
    version: packages[0]!.version,
    bin: gather((one) =>
      Object.entries(one.bin ?? {}).map(([name, path]) => [
        name,
        posix.join('bundle/packages', shortName(one), path),
      ]),
    ),
    dependencies: gather((one) => others(one.dependencies)),
    peerDependencies,
    peerDependenciesMeta: Object.fromEntries(
      Object.keys(peerDependencies).map((name) => [name, { optional: true }]),
    ),
  };
}

/** The root's `exports` are patterns, which lead to these files, and they to the packages' own. */
function writeEntries(one: Package): void {
  for (const entry of entriesOf(one)) {
    const stem = `entries/${shortName(one)}${entry.specifier.slice(one.name.length)}`;
    const pathTo = (file: string): string =>
      posix.relative(posix.dirname(stem), posix.join('packages', shortName(one), file));
    const write = (ending: string, text: string): void => {
      mkdirSync(dirname(join(bundle, stem)), { recursive: true });
      writeFileSync(join(bundle, stem + ending), `${text}\n`);
    };
    const { default: code, types } = entry.import ?? entry;
    if (!code) {
      for (const ending of ['.d.ts', '.d.cts']) write(ending, `/// <reference path="${pathTo(types!)}" />`);
    } else if (code.endsWith('.css')) {
      write('', `@import '${pathTo(code)}';`);
    } else {
      const hasDefault = /^export default|\bas default\b|\{ default \}/m.test(
        readFileSync(join(one.folder, types!), 'utf8'),
      );
      const passOn = (file: string): string =>
        `export * from '${pathTo(file)}';${hasDefault ? `\nexport { default } from '${pathTo(file)}';` : ''}`;
      write('.js', passOn(code));
      write('.d.ts', passOn(types!.replace(/\.d\.ts$/, '.js')));
      if (entry.require?.default) {
        write('.cjs', `module.exports = require('${pathTo(entry.require.default)}');`);
        write('.d.cts', passOn(entry.require.default));
      }
    }
  }
}

/** Copies the built packages into `bundle`, calling each other by their new names, and writes their manual. */
export async function writeBundle(): Promise<void> {
  rmSync(bundle, { recursive: true, force: true });
  for (const one of packages) {
    const folder = join(bundle, 'packages', shortName(one));
    await stage(one, folder, { ...publishedManifest(one), files: undefined });
    writeEntries(one);
    // A starter has no entries, and what it writes is a project of its own, on the separate packages.
    if (!one.exports) continue;
    for (const path of filesIn(folder).filter((file) => /\.(c?js|c?ts|svelte|css|md)$/.test(file)))
      writeFileSync(path, withGitNames(readFileSync(path, 'utf8')));
  }
  writeGitManual(join(root, 'manual'));
}
