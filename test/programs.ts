import { asserting } from '@parlour/tooling/manual';
import { writeFiles } from '@parlour/tooling/packed';
import { run } from '@parlour/tooling/processes';
import { transform } from 'esbuild';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** A program that shows the first column of Microsoft's FreeCell deal 1, and plays its last card to a cell. */
export const playingFreeCell = (core = '@parlour/core', classics = '@cards/classics') => `
import { Match } from '${core}';
import { freeCell } from '${classics}';
const match = new Match(freeCell, { options: { deal: 1 } });
console.log(match.view(0).piles.column0.join(' '));
match.play(0, { kind: 'move', from: 'column0', to: 'cell0', count: 1 });
console.log(match.view(0).piles.cell0.join(' '));
`;
export const FIRST_DEAL = 'Jd Kd 2s 4c 3s 6d 6s\n6s\n';

const tsc = fileURLToPath(new URL('../node_modules/typescript/bin/tsc', import.meta.url));

/** Compiles strictly, as Node resolves. */
export const typeCheck = (project, ...args) =>
  run(
    project,
    'node',
    tsc,
    '--strict',
    '--module',
    'node16',
    '--target',
    'es2023',
    '--skipDefaultLibCheck',
    ...args,
  );

/** Saves examples of the manual in a project, with their `// =>` values asserted. */
export async function saveExamples(project, examples) {
  for (const { name, code } of examples)
    writeFiles(project, { [`${name}.js`]: (await transform(asserting(code), { loader: 'ts' })).code });
}

export const runExample = (project, { name }) =>
  run(join(project, dirname(name)), process.execPath, `${basename(name)}.js`);
