import { createRandom } from '@parlour/core';
import { report, section, time } from '@parlour/tooling/bench';
import { run } from '@parlour/tooling/processes';
import { sharedData } from '@parlour/tooling/shared-data';
import { parseBoard, shuffleBoard, solve, solveFast, type Board } from '@puzzles/sliding';
import { readFileSync } from 'node:fs';
import { manhattanLength } from './manhattan.js';

const shuffled = (side: number, seed: number): Board =>
  shuffleBoard({ width: side, height: side }, createRandom(seed));
const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b);

/** Milliseconds from before the import until `call` is done, and peak megabytes, in a fresh process. */
async function fromCold(call: string, board: Board): Promise<[number, number]> {
  const script = `const start = performance.now();
    await (await import('@puzzles/sliding')).${call}(${JSON.stringify(board)});
    console.log(JSON.stringify([performance.now() - start, process.resourceUsage().maxRSS * 1024 / 1e6]));`;
  return JSON.parse(await run(process.cwd(), process.execPath, '--input-type=module', '-e', script));
}

async function slowestFromCold(side: number): Promise<number> {
  let slowest = 0;
  for (let seed = 0; seed < 10; seed++)
    slowest = Math.max(slowest, (await fromCold('solveFast', shuffled(side, seed)))[0]);
  return slowest;
}

section('@puzzles/sliding');
const [buildTime, megabytes] = await fromCold('solve', shuffled(4, 0));
report('Building the 4×4 tables, and one solve', buildTime / 1000, 's', { under: 10 });
report('Peak memory of that process', megabytes, 'MB', { under: 300 });
report('First hint on 4×4 from cold, slowest of 10', await slowestFromCold(4), 'ms', { under: 100 });
report('A 10×10 solved from cold, slowest of 10', await slowestFromCold(10), 'ms', { under: 200 });
report(
  'Its solution, on average',
  sum([0, 1, 2, 3, 4].map((seed) => solveFast(shuffled(10, seed)).moves.length)) / 5,
  'moves',
);

const file = sharedData('korf.tsv');
if (file) {
  const rows = readFileSync(file, 'utf8').trim().split('\n').slice(1);
  const boards = rows
    .map((row) => row.split('\t'))
    .map(([, text, length]) => ({ board: parseBoard(text!), length: Number(length) }));
  const solveAll = async (some: typeof boards): Promise<void> => {
    for (const { board, length } of some)
      if ((await solve(board)).moves.length !== length) throw new Error('A wrong length');
  };
  await solveAll(boards.slice(0, 1));
  report(
    `Korf’s ${boards.length} boards, tables ready`,
    (await time(() => solveAll(boards), 3)) / 1000,
    's',
    { under: 3 },
  );
  const ratios = boards.map(({ board, length }) => solveFast(board).moves.length / length);
  report('Fast solution over optimal, on average', sum(ratios) / ratios.length, 'times', { under: 1.5 });

  const shortest = boards.toSorted((a, b) => a.length - b.length).slice(0, 10);
  // They take turns, so that a slow spell of the machine falls on both.
  let [ours, baseline] = [Infinity, Infinity];
  const byManhattan = (): void => {
    for (const { board, length } of shortest)
      if (manhattanLength(board) !== length) throw new Error('A wrong length');
  };
  for (let turn = 0; turn < 8; turn++) {
    ours = Math.min(ours, await time(() => solveAll(shortest), 20));
    baseline = Math.min(baseline, await time(byManhattan, 1));
  }
  report('The ten with the shortest solutions', ours, 'ms');
  report('The same by IDA* with Manhattan distance', baseline, 'ms');
  report('Manhattan over ours', baseline / ours, 'times', { atLeast: 100 });
}
