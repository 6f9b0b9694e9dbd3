import { createRandom } from '@parlour/core';
import { ENCODING_OPTION, readText, runProgram, wholeNumber } from '@parlour/core/internal/node';
import { Command } from 'commander';
import { version } from '../package.json';
import { parseBoards, type ListedBoard } from './board-list.js';
import { isSolvable, type Board, type Size } from './board.js';
import { createSolver, type Solver } from './node/index.js';
import { formatBoard, parseBoard, parseSize, withGoal } from './notation.js';
import { shuffleBoard } from './shuffle.js';
import { solveFast, type Improvement, type Solution } from './solve.js';

const MOST_MEGABYTES = 16;

interface SolveFlags {
  readonly size?: string;
  readonly goal?: string;
  readonly file?: string;
  readonly encoding?: string;
  readonly fast?: boolean;
  readonly json?: boolean;
}

function onprogress(fraction: number): void {
  if (process.stderr.isTTY)
    process.stderr.write(
      fraction < 1 ? `\rBuilding the tables, once: ${Math.floor(100 * fraction)}%` : '\r\x1b[K',
    );
}

function showProgress({ moves, atLeast }: Improvement): void {
  process.stderr.write(`\r\x1b[K${moves.length} moves so far; it takes at least ${atLeast}`);
}

let solver: Solver | undefined;
const sizeOf = ({ size }: SolveFlags): Size | undefined => (size === undefined ? undefined : parseSize(size));

async function solveBoard(plain: Board, { goal, fast }: SolveFlags): Promise<Solution> {
  const board = goal === undefined ? plain : withGoal(plain, goal);
  if (goal === undefined && !isSolvable(board) && isSolvable(withGoal(board, 'first'))) {
    throw new Error('The board is unsolvable; if its goal has the blank first, say --goal blank-first');
  }
  if (fast) return solveFast(board);
  const isShown = process.stderr.isTTY;
  const solution = await (solver ??= createSolver()).solve(board, {
    onprogress,
    onimprove: isShown ? showProgress : undefined,
  });
  if (isShown) process.stderr.write('\r\x1b[K');
  return solution;
}

function describe({ moves, optimal }: Solution): string {
  if (moves.length === 0) return '0 moves: it is solved already';
  return `${moves.length} ${moves.length === 1 ? 'move' : 'moves'} (${optimal ? 'optimal' : 'not proved optimal'}): ${moves.join(' ')}`;
}

/** A faulty line is named, and the others are still solved. */
async function solveFile(file: string, flags: SolveFlags): Promise<void> {
  const results: object[] = [];
  const solveListed = async (listed: ListedBoard): Promise<Solution> =>
    'board' in listed ? solveBoard(listed.board, flags) : Promise.reject(new Error(listed.error));
  for (const listed of parseBoards(readText(file, flags.encoding, MOST_MEGABYTES), sizeOf(flags))) {
    const { line } = listed;
    try {
      const solution = await solveListed(listed);
      results.push({ line, ...solution });
      if (!flags.json) console.log(describe(solution));
    } catch (error) {
      results.push({ line, error: (error as Error).message });
      console.error(`${file}:${line}: ${(error as Error).message}`);
      process.exitCode = 1;
    }
  }
  if (results.length === 0) throw new Error(`${file} holds no board`);
  if (flags.json) console.log(JSON.stringify(results));
}

const program = new Command('sliding').description('Solves and shuffles sliding-tile puzzles');

program
  .command('solve')
  .description('give the tiles to move, in order')
  .argument('[board...]', 'tiles row by row, with 0 or _ for the blank')
  .option('--size <WxH>', 'width and height (default: from the rows, or square)')
  .option('--goal <goal>', 'blank-first, or the tiles as they are to end (default: the blank last)')
  .option('--file <file>', 'solve a list of boards, as lines or grids; - reads standard input')
  .option(...ENCODING_OPTION)
  .option('--fast', 'a short solution at once, in place of the shortest')
  .option('--json', 'print { moves, optimal }, or for a file a list of them')
  .action(async (words: string[], flags: SolveFlags) => {
    if ((flags.file === undefined) === (words.length === 0)) throw new Error('Give either a board or --file');
    try {
      if (flags.file !== undefined) return await solveFile(flags.file, flags);
      const solution = await solveBoard(parseBoard(words.join(' '), sizeOf(flags)), flags);
      console.log(flags.json ? JSON.stringify(solution) : describe(solution));
    } finally {
      solver?.close();
    }
  });

program
  .command('shuffle')
  .description('print a solvable board')
  .option('--size <WxH>', 'width and height', '4x4')
  .option('--seed <text>', 'the same seed gives the same board')
  .option('--distance <moves>', 'the length of its shortest solution', wholeNumber())
  .option('--json', 'print { width, height, tiles }')
  .action(
    ({ size, seed, distance, json }: { size: string; seed?: string; distance?: number; json?: boolean }) => {
      const board = shuffleBoard(parseSize(size), createRandom(seed), distance);
      // A square board needs no rows to be read back.
      console.log(
        json
          ? JSON.stringify(board)
          : board.width === board.height
            ? board.tiles.join(' ')
            : formatBoard(board),
      );
    },
  );

runProgram(program, version);
