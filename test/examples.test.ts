import { asserting, examplesIn, manualPages, readersProject } from '@parlour/tooling/manual';
import { entriesOf, filesIn, packages, root } from '@parlour/tooling/packages';
import { writeFiles } from '@parlour/tooling/packed';
import { cleanUp, run } from '@parlour/tooling/processes';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { compile } from 'svelte/compiler';
import ts from 'typescript';
import { afterAll, expect, test } from 'vitest';
import { runExample, saveExamples, typeCheck } from './programs.js';

afterAll(cleanUp);

const pages = manualPages();
const examples = pages.flatMap(examplesIn);
const programs = examples.filter(({ language }) => language !== 'svelte');
const project = readersProject();
await saveExamples(project, programs);

test.each(programs)('the example at $place runs', async (example) => {
  await expect(runExample(project, example)).resolves.toBeTypeOf('string');
});

test.each(examples.filter((one) => !programs.includes(one)))(
  'the component at $place compiles',
  ({ code }) => {
    expect(compile(code, { filename: 'Example.svelte' }).warnings).toEqual([]);
  },
);

test('every TypeScript example has the right types', async () => {
  const typed = programs.filter(({ language }) => language === 'ts');
  const files = Object.fromEntries(typed.map(({ name, code }) => [`${name}.ts`, code]));
  const settings = [
    '--noEmit',
    '--skipLibCheck',
    '--module',
    'esnext',
    '--moduleResolution',
    'bundler',
    '--types',
    'node,svelte',
  ];
  await expect(
    typeCheck(writeFiles(readersProject(), files), ...settings, ...Object.keys(files)),
  ).resolves.toBe('');
});

test('a wrong value in an example fails', async () => {
  await expect(
    run(root, process.execPath, '--input-type=module', '-e', asserting('1 + 1; // => 3')),
  ).rejects.toThrow('2 !== 3');
});

test('every relative link in the manual leads somewhere', () => {
  const links = pages.flatMap(({ path, text }) =>
    [...text.replace(/```.*?```|`.*?`/gs, '').matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, target]) =>
      join(root, dirname(path), target),
    ),
  );
  expect(links.length).toBeGreaterThan(20);
  expect(links.filter((path) => !existsSync(path))).toEqual([]);
});

/** The names of the values that a built file exports. */
function exportsOf(file) {
  const { statements } = ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest);
  return statements.flatMap((statement) => {
    if (ts.isExportDeclaration(statement))
      return (
        statement.exportClause?.elements.map(({ name }) => name.text) ??
        exportsOf(join(dirname(file), statement.moduleSpecifier.text))
      );
    if (!statement.modifiers?.some(({ kind }) => kind === ts.SyntaxKind.ExportKeyword)) return [];
    return (statement.declarationList?.declarations ?? [statement]).map(
      ({ name }) => name?.text ?? 'default',
    );
  });
}

// Prose does not count, since many names are plain words.
const shownCode = [
  ...pages.flatMap(({ text }) => text.match(/```.*?```|`.*?`/gs) ?? []),
  ...filesIn(join(root, 'apps/storybook/stories')).map((file) => readFileSync(file, 'utf8')),
];
const shown = new Set(['default', ...shownCode.join(' ').match(/[\w$]+/g)]);

test.each(packages.filter(({ exports }) => exports))(
  'every value that $name exports is shown by a page or a story',
  (one) => {
    const exported = entriesOf(one).flatMap((entry) => {
      const file = (entry.import ?? entry).default;
      const isPublic = file?.endsWith('.js') && !entry.specifier.includes('/internal');
      return isPublic
        ? exportsOf(join(one.folder, file)).map((name) => ({ name, from: entry.specifier }))
        : [];
    });
    expect(exported.length).toBeGreaterThan(0);
    expect(
      exported.filter(({ name }) => !shown.has(name)).map(({ name, from }) => `${from} ${name}`),
    ).toEqual([]);
  },
);
