import { cleanUp, run, temporaryFolder } from '@parlour/tooling/processes';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, expect, onTestFinished, test } from 'vitest';
// Built, because a worker thread can't run TypeScript.
import { createSolver } from '../dist/node.js';

afterAll(cleanUp);

const FARTHEST = { width: 4, height: 3, tiles: [0, 3, 2, 1, 8, 7, 6, 5, 4, 11, 10, 9] };
const HARD = { width: 4, height: 4, tiles: [0, 12, 9, 13, 15, 11, 10, 14, 3, 7, 2, 5, 4, 8, 6, 1] };

function solverIn(cacheFolder) {
  const solver = createSolver({ cacheFolder });
  onTestFinished(() => solver.close());
  return solver;
}

test('tables are built once, and again if their file is damaged', async () => {
  const folder = temporaryFolder();
  async function buildsTables() {
    let didBuild = false;
    const { moves } = await solverIn(folder).solve(FARTHEST, { onprogress: () => (didBuild = true) });
    expect(moves).toHaveLength(53);
    await new Promise((resume) => setTimeout(resume, 100));
    return didBuild;
  }
  expect([await buildsTables(), await buildsTables()]).toEqual([true, false]);
  const file = join(folder, readdirSync(folder)[0]);
  const bytes = readFileSync(file);
  for (const damaged of [bytes.with(500, bytes[500] ^ 1), bytes.subarray(0, 100), '']) {
    writeFileSync(file, damaged);
    expect([await buildsTables(), readFileSync(file).equals(bytes)]).toEqual([true, true]);
  }
});

test('a folder that can’t be written is no obstacle', async () => {
  const file = join(temporaryFolder(), 'file');
  writeFileSync(file, '');
  expect((await solverIn(file).solve(FARTHEST)).moves).toHaveLength(53);
});

test('a search is cancelled at its first sign of progress, and the solver goes on to the next', async () => {
  const solver = solverIn(temporaryFolder());
  const controller = new AbortController();
  const cancelled = solver.solve(HARD, { signal: controller.signal, onprogress: () => controller.abort() });
  const next = solver.solve(HARD, { fast: true });
  await expect(cancelled).rejects.toThrow('aborted');
  expect((await next).optimal).toBe(false);
});

const folder = temporaryFolder();
const bin = fileURLToPath(new URL('../bin/sliding.js', import.meta.url));
const sliding = (...args) => run(folder, 'env', `SLIDING_CACHE=${folder}`, process.execPath, bin, ...args);

test('the command solves a board, and one that it has shuffled', async () => {
  expect(JSON.parse(await sliding('solve', '1 2 3 4 5 6 0 7 8', '--size', '3x3', '--json'))).toEqual({
    moves: [7, 8],
    optimal: true,
  });
  const board = await sliding('shuffle', '--size', '4x2', '--seed', 'S', '--distance', '30');
  expect(await sliding('shuffle', '--size', '4x2', '--seed', 'S', '--distance', '30')).toBe(board);
  expect(await sliding('solve', board)).toMatch(/^30 moves \(optimal\): /);
  await expect(sliding('solve', '1 2 3 4 5 6 7 8 9 10 11 12 13 15 14 0')).rejects.toThrow('unsolvable');
});

test('in a file, a faulty line is named and the others are solved', async () => {
  writeFileSync(
    join(folder, 'boards.txt'),
    Buffer.from('\ufeff# mine\r\n1,2,_,3\r\n\r\n1 1 2 0\r\n1 2 3 / 4 0 5\r\n', 'utf16le'),
  );
  const { message } = await sliding('solve', '--file', 'boards.txt').catch((error) => error);
  expect(message).toMatch(
    /1 move \(optimal\): 3\n1 move \(optimal\): 5\n.*boards.txt:4: .*tile 1 is repeated/s,
  );
});
