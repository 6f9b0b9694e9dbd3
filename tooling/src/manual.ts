import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { packages, root } from './packages.js';
import { temporaryFolder } from './processes.js';

export interface Page {
  /** From the top of the repository. */
  readonly path: string;
  readonly text: string;
}

export interface Example {
  /** The page and its line. */
  readonly place: string;
  readonly language: string;
  readonly code: string;
  /** A file name with no ending, in a folder that is the page's own. */
  readonly name: string;
}

/** The written pages: the READMEs and `docs`, without the generated reference. */
export function manualPages(top = root): Page[] {
  const inFolder = (folder: string): string[] =>
    readdirSync(join(top, folder)).map((name) => `${folder}/${name}`);
  return [
    'README.md',
    ...inFolder('docs').filter((path) => path.endsWith('.md')),
    ...[...inFolder('packages'), ...inFolder('examples')].map((folder) => `${folder}/README.md`),
  ].map((path) => ({ path, text: readFileSync(join(top, path), 'utf8') }));
}

/** A block whose first line is a comment such as `// game.ts` has that name, for the page's later blocks. */
export function examplesIn({ path, text }: Page): Example[] {
  const folder = path.replace(/(\/README)?\.md$/, '').replaceAll('/', '-');
  return [...text.matchAll(/^```(ts|js|svelte)\n(.*?)^```$/gms)].map(
    ({ 1: language, 2: code, index }, count) => ({
      place: `${path}:${text.slice(0, index).split('\n').length}`,
      language: language!,
      code: code!,
      name: `${folder}/${/^\/\/ ([\w-]+)\.[tj]s$/m.exec(code!)?.[1] ?? `example-${count + 1}`}`,
    }),
  );
}

/** Turns each `expression; // => value` into an assertion. */
export const asserting = (code: string): string =>
  `import { deepStrictEqual as assertSame } from 'node:assert';\n${code.replace(/^(\s*)(.+); \/\/ => (.+)$/gm, '$1assertSame($2, $3);')}`;

/** A project in which each built package is installed, as a reader's would be. */
export function readersProject(): string {
  const project = temporaryFolder();
  const tools = ['vite', 'vitest', 'svelte', '@sveltejs/vite-plugin-svelte', '@types/node'].map((name) => ({
    name,
    folder: join(root, 'node_modules', name),
  }));
  for (const { name, folder } of [...packages, ...tools]) {
    mkdirSync(dirname(join(project, 'node_modules', name)), { recursive: true });
    symlinkSync(folder, join(project, 'node_modules', name), 'junction');
  }
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  return project;
}
