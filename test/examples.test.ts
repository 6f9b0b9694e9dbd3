import { packages } from '@parlour/tooling/packages';
import { cleanUp, run, temporaryFolder } from '@parlour/tooling/processes';
import { repoRoot } from '@parlour/tooling/site';
import { transform } from 'esbuild';
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { compile } from 'svelte/compiler';
import { afterAll, expect, test } from 'vitest';

afterAll(cleanUp);

const inFolder = (folder) => readdirSync(join(repoRoot, folder)).map((name) => join(repoRoot, folder, name));
const pages = [
  join(repoRoot, 'README.md'),
  ...inFolder('docs').filter((path) => path.endsWith('.md')),
  ...[...inFolder('packages'), ...inFolder('examples')].map((folder) => join(folder, 'README.md')),
].map((path) => ({ path, text: readFileSync(path, 'utf8') }));

/** A project in which each package is installed, as a reader's would be. */
function readersProject() {
  const project = temporaryFolder();
  const tools = ['vite', 'vitest', 'svelte', '@sveltejs/vite-plugin-svelte'].map((name) => ({
    name,
    folder: join(repoRoot, 'node_modules', name),
  }));
  for (const { name, folder } of [...packages, ...tools]) {
    mkdirSync(dirname(join(project, 'node_modules', name)), { recursive: true });
    symlinkSync(folder, join(project, 'node_modules', name), 'junction');
  }
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  return project;
}

/** Turns each `expression; // => value` into an assertion. */
const asserting = (code) =>
  `import { deepStrictEqual as assertSame } from 'node:assert';\n${code.replace(/^(\s*)(.+); \/\/ => (.+)$/gm, '$1assertSame($2, $3);')}`;

// A block whose first line is a comment such as `// game.ts` is saved by that name, for the page's later blocks.
const examples = pages.flatMap(({ path, text }) => {
  const project = readersProject();
  return [...text.matchAll(/^```(ts|js|svelte)\n(.*?)^```$/gms)].map(({ 1: language, 2: code, index }) => {
    const place = `${relative(repoRoot, path)}:${text.slice(0, index).split('\n').length}`;
    return {
      place,
      project,
      language,
      code,
      name: /^\/\/ ([\w-]+)\.[tj]s$/m.exec(code)?.[1] ?? `example-${index}`,
    };
  });
});

test.each(examples)('the example at $place runs', async ({ project, language, code, name }) => {
  if (language === 'svelte')
    return expect(compile(code, { filename: 'Example.svelte' }).warnings).toEqual([]);
  writeFileSync(join(project, `${name}.js`), (await transform(asserting(code), { loader: 'ts' })).code);
  await expect(run(project, process.execPath, `${name}.js`)).resolves.toBeTypeOf('string');
});

test('a wrong value in an example fails', async () => {
  await expect(
    run(repoRoot, process.execPath, '--input-type=module', '-e', asserting('1 + 1; // => 3')),
  ).rejects.toThrow('2 !== 3');
});

test('every relative link in the manual leads somewhere', () => {
  const links = pages.flatMap(({ path, text }) =>
    [...text.replace(/```.*?```|`.*?`/gs, '').matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, target]) =>
      join(dirname(path), target),
    ),
  );
  expect(links.length).toBeGreaterThan(20);
  expect(links.filter((path) => !existsSync(path))).toEqual([]);
});
