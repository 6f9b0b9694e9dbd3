import { importCircles } from '@parlour/tooling/import-circles';
import { packages } from '@parlour/tooling/packages';
import { writeFiles } from '@parlour/tooling/packed';
import { cleanUp, temporaryFolder } from '@parlour/tooling/processes';
import { repoRoot } from '@parlour/tooling/site';
import { ESLint } from 'eslint';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

const eslint = new ESLint({ cwd: repoRoot });
const complaints = async (file, target) =>
  (await eslint.lintText(`import '${target}';\n`, { filePath: `packages/${file}` }))[0].messages.map(
    ({ message }) => message,
  );

test.each([
  ['core/src/a.ts', '@cards/deck', 'core does not stand on deck'],
  ['server/src/node/a.ts', '@cards/poker', 'server does not stand on poker'],
  ['deck/src/a.ts', 'node:fs', 'may use Node'],
  ['layout/src/a.ts', '@cards/deck/svelte', 'logic may not import components'],
  ['classics/src/a.ts', '../../deck/src/card.js', 'by its name'],
])('%s may not import %s', async (file, target, reason) => {
  expect(await complaints(file, target)).toEqual([expect.stringContaining(reason)]);
});

test('a package may import whatever it stands on, however far down', async () => {
  expect(await complaints('spoke/src/a.ts', '@parlour/core')).toEqual([]);
});

// Each of these is a compiler, whose parts call each other as the parts of its grammar do.
const RECURSIVE = ['@cards/rules', '@cards/spoke'];

test.each(packages.filter(({ name }) => !RECURSIVE.includes(name)))(
  'no file of $name imports itself by way of others',
  ({ name, folder }) => {
    // Flow's steps are run on the table, and the table holds the running steps, so their types name each other.
    expect(importCircles(join(folder, 'src'), { countsTypes: name !== '@cards/flow' })).toEqual([]);
  },
);

test('a circle is found through types and components too', () => {
  const folder = writeFiles(temporaryFolder(), {
    'a.ts': "import type { B } from './b.js';",
    'b.ts': "export { default } from './C.svelte'; import('./a.js');",
    'C.svelte': "<script>import './a.js';</script>",
  });
  onTestFinished(cleanUp);
  expect(importCircles(folder)).toEqual(['C.svelte > a.ts > b.ts > C.svelte']);
});
