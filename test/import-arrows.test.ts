import { repoRoot } from '@parlour/tooling/site';
import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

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
