import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { isAbsolute, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { rollup } from 'rollup';
import { dts } from 'rollup-plugin-dts';
import { emitDts } from 'svelte2tsx';
import { entriesOf, isInstalledWith, packages, root, withDependencies } from '../packages.js';

/** @import { Package } from '../packages.js' */

const sources = join(root, 'packages');
mkdirSync(join(root, '.scratch'), { recursive: true });
const output = mkdtempSync(join(root, '.scratch/types-'));

/** @type {(source: string) => string} */
export const declarationOf = (source) => join(output, relative(sources, source)).replace(/\.ts$/, '.d.ts');

/** @type {() => void} */
export const forgetDeclarations = () => rmSync(output, { recursive: true, force: true });

/**
 * Writes a declaration for each source, unchecked: checking is the job of `npm run typecheck`.
 * @param {readonly Package[]} chosen
 */
export async function declare(chosen) {
  const builtIn = packages.filter(({ name }) => chosen.some((one) => one.devDependencies?.[name]));
  const needed = new Set([...chosen, ...builtIn].flatMap((one) => withDependencies(one)));
  const tsconfig = join(output, 'tsconfig.json');
  const settings = {
    extends: join(root, 'tsconfig.base.json'),
    compilerOptions: { noCheck: true, rootDir: sources },
    include: [...needed].map(({ folder }) => join(folder, 'src')),
    exclude: [join(sources, '**/*.test.*')],
  };
  writeFileSync(tsconfig, JSON.stringify(settings));
  process.chdir(output);
  const svelteShimsPath = fileURLToPath(import.meta.resolve('svelte2tsx/svelte-shims-v4.d.ts'));
  await emitDts({ libRoot: sources, declarationDir: output, svelteShimsPath, tsconfig });
}

/**
 * Joins declarations into a file for each entry, with only what that entry reaches.
 * @param {Record<string, string>} input Sources, by the name of their output.
 * @param {(specifier: string) => boolean} staysOutside Asked of each entry of Parlour's that is imported.
 * @param {Record<string, string>} standIns Declaration files that take the place of other packages.
 */
export function joinDeclarations(input, staysOutside, standIns = {}) {
  /** @type {import('rollup').ResolveIdHook} */
  function resolveId(id, importer) {
    if (!importer || isAbsolute(id)) return id;
    if (id.startsWith('.')) return `${join(importer, '..', id.replace(/\.js$/, ''))}.d.ts`;
    for (const one of staysOutside(id) ? [] : packages) {
      const source = entriesOf(one).find(({ specifier }) => specifier === id)?.['parlour-source'];
      if (source) return declarationOf(join(one.folder, source));
    }
    return standIns[id] ?? false;
  }
  return rollup({
    input: Object.fromEntries(Object.entries(input).map(([name, path]) => [name, declarationOf(path)])),
    plugins: [{ name: 'declarations', resolveId }, dts()],
    treeshake: { moduleSideEffects: false },
    onwarn() {},
  });
}

/** @param {Package} one */
export async function bundleLogicTypes(one) {
  const entries = entriesOf(one).flatMap(({ require, 'parlour-source': source }) =>
    require?.types && source
      ? [[require.types.replace(/^\.\/dist\/|\.d\.cts$/g, ''), join(one.folder, source)]]
      : [],
  );
  if (entries.length === 0) return;
  const bundle = await joinDeclarations(Object.fromEntries(entries), (id) => isInstalledWith(one, id));
  for (const ending of ['d.ts', 'd.cts']) {
    await bundle.write({
      dir: join(one.folder, 'dist'),
      entryFileNames: `[name].${ending}`,
      chunkFileNames: `types-[hash].${ending}`,
      hoistTransitiveImports: false,
    });
  }
}
