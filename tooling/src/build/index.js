// Builds the packages whose folders are named, or all of them. One process does it, so that the compilers
// start once and each source is read for its types once.
import { rmSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { packages, shortName } from '../packages.js';
import { buildComponents } from './components.js';
import { bundleLogicTypes, declare, forgetDeclarations } from './declarations.js';
import { buildElements } from './elements.js';
import { bundleLogic } from './logic.js';
import { buildStandalone } from './standalone.js';

const names = process.argv.slice(2).map((folder) => basename(resolve(folder)));
const unknown = names.find((name) => !packages.some((one) => shortName(one) === name));
if (unknown) throw new Error(`There is no package in packages/${unknown}`);
const chosen = packages.filter((one) => names.length === 0 || names.includes(shortName(one)));

try {
  await declare(chosen);
  for (const one of chosen) {
    rmSync(join(one.folder, 'dist'), { recursive: true, force: true });
    await bundleLogic(one);
    await bundleLogicTypes(one);
    await buildComponents(one);
    await buildElements(one);
    await buildStandalone(one);
  }
} finally {
  forgetDeclarations();
}
