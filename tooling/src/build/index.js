// Builds the packages whose folders are named, or all of them, but for those whose sources have not changed.
// One process does it, so that the compilers start once and each source is read for its types once.
import { rmSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { packages, shortName } from '../packages.js';
import { fingerprintOf, isBuiltFrom, markBuilt } from './fingerprint.js';

const names = process.argv.slice(2).map((folder) => basename(resolve(folder)));
const unknown = names.find((name) => !packages.some((one) => shortName(one) === name));
if (unknown) throw new Error(`There is no package in packages/${unknown}`);
const stale = packages
  .filter((one) => names.length === 0 || names.includes(shortName(one)))
  .map((one) => ({ one, fingerprint: fingerprintOf(one) }))
  .filter(({ one, fingerprint }) => !isBuiltFrom(one, fingerprint));
if (stale.length === 0) process.exit();

// The compilers take seconds to load.
const { buildComponents } = await import('./components.js');
const { bundleLogicTypes, declare, forgetDeclarations } = await import('./declarations.js');
const { buildElements } = await import('./elements.js');
const { bundleLogic } = await import('./logic.js');
const { buildStandalone } = await import('./standalone.js');

try {
  await declare(stale.map(({ one }) => one));
  for (const { one, fingerprint } of stale) {
    rmSync(join(one.folder, 'dist'), { recursive: true, force: true });
    await bundleLogic(one);
    await bundleLogicTypes(one);
    await buildComponents(one);
    await buildElements(one);
    await buildStandalone(one);
    markBuilt(one, fingerprint);
  }
} finally {
  forgetDeclarations();
}
