import { build } from 'esbuild';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import ts from 'typescript';
import { filesIn, isInstalledWith, root } from '../packages.js';
import { declarationOf } from './declarations.js';

/** @import { Package } from '../packages.js' */

const NAMED_IMPORT = /(import\s*\{([^}]*)\}\s*from\s*)'([^.'][^']*)'/g;
const EDITOR = join(root, 'packages/editor');
const compilerOptions = {
  target: ts.ScriptTarget.ES2023,
  module: ts.ModuleKind.ESNext,
  verbatimModuleSyntax: true,
};

/**
 * Puts `src/svelte` into `dist/svelte` with its types. Components stay as they are, for the user's compiler.
 * @param {Package} one
 */
export async function buildComponents(one) {
  const from = join(one.folder, 'src/svelte');
  const to = join(one.folder, 'dist/svelte');
  if (!existsSync(from)) return;
  cpSync(declarationOf(from), to, { recursive: true });

  /** @type {Map<string, Set<string>>} */
  const taken = new Map();
  /** Where each source goes. The parts of the editor are added as they are first imported. */
  const targets = new Map();
  /** @type {(folder: string, into: string) => void} */
  const addFolder = (folder, into) => {
    for (const source of filesIn(folder).filter((path) => !path.includes('.test.')))
      targets.set(source, join(into, relative(folder, source)).replace(/(?<!\.d)\.ts$/, '.js'));
  };
  addFolder(from, to);
  for (const [source, target] of targets) {
    mkdirSync(dirname(target), { recursive: true });
    if (!/\.(js|svelte)$/.test(target)) {
      cpSync(source, target);
      continue;
    }
    const text = readFileSync(source, 'utf8');
    const code = source.endsWith('.ts') ? ts.transpile(text, compilerOptions, source) : text;
    const redirected = code.replace(NAMED_IMPORT, (whole, start, list, specifier) => {
      if (isInstalledWith(one, specifier)) return whole;
      const part = /^@parlour\/editor\/(.*)/.exec(specifier)?.[1];
      if (part) addFolder(join(EDITOR, 'src/svelte', part), join(to, 'vendor/editor', part));
      else {
        const names = [...list.matchAll(/(?:^|,)\s*(?!type\s)([\w$]+)/g)].map(([, name]) => name);
        taken.set(specifier, new Set([...(taken.get(specifier) ?? []), ...names]));
      }
      const path = relative(
        dirname(target),
        join(to, 'vendor', part ? `editor/${part}/index` : fileFor(specifier)),
      );
      return `${start}'./${path.replaceAll('\\', '/')}.js'`;
    });
    writeFileSync(target, redirected);
  }
  if (taken.size > 0) await vendor(one, taken, join(to, 'vendor'));
}

/** @type {(specifier: string) => string} */
const fileFor = (specifier) => specifier.replace('@', '').replaceAll('/', '-');

/**
 * Builds in just what the screens take from `devDependencies`, such as an editor, so that
 * whoever wants the logic alone installs none of those packages.
 * @param {Package} one @param {Map<string, Set<string>>} taken @param {string} outdir
 */
async function vendor(one, taken, outdir) {
  const { metafile } = await build({
    entryPoints: [...taken.keys()].map((name) => ({ in: `taken:${name}`, out: fileFor(name) })),
    absWorkingDir: one.folder,
    outdir,
    bundle: true,
    splitting: true,
    minify: true,
    metafile: true,
    format: 'esm',
    conditions: ['parlour-source'],
    nodePaths: [join(EDITOR, 'node_modules')],
    external: Object.keys({ ...one.dependencies, ...one.peerDependencies }),
    plugins: [
      {
        name: 'taken',
        setup(bundler) {
          bundler.onResolve({ filter: /^taken:/ }, ({ path }) => ({
            path: path.slice(6),
            namespace: 'taken',
          }));
          bundler.onLoad({ filter: /./, namespace: 'taken' }, ({ path }) => ({
            contents: `export { ${[...(taken.get(path) ?? [])].join()} } from '${path}';`,
            resolveDir: one.folder,
          }));
        },
      },
    ],
  });
  const homes = Object.keys(metafile.inputs).flatMap(
    (path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? [],
  );
  const notices = [...new Set(homes)].map((home) => {
    const folder = join(one.folder, home);
    const licence = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
    if (!licence) throw new Error(`${one.name} builds in ${home}, which has no licence file`);
    return `${home.replace(/^.*node_modules\//, '')}\n\n${readFileSync(join(folder, licence), 'utf8')}`;
  });
  writeFileSync(join(outdir, 'LICENSES'), notices.join('\n\n'));
}
