import { createRandom, decodeText } from '@parlour/core';
import { readInput, runProgram } from '@parlour/core/node';
import { Command } from 'commander';
import { version } from '../package.json';
import { diskCache } from './node/disk-cache.js';
import { formatBoard, parseBoard, parseSize } from './notation.js';
import { shuffleBoard } from './shuffle.js';
import { solve, solveFast, type Solution } from './solve.js';

const MOST_MEGABYTES = 16;

interface SolveFlags {
  readonly size?: string;
  readonly file?: string;
  readonly fast?: boolean;
  readonly json?: boolean;
}

function onprogress(fraction: number): void {
  if (process.stderr.isTTY)
    process.stderr.write(
      fraction < 1 ? `\rBuilding the tables, once: ${Math.floor(100 * fraction)}%` : '\r\x1b[K',
    );
}

async function solveText(text: string, { size, fast }: SolveFlags): Promise<Solution> {
  const board = parseBoard(text, size === undefined ? undefined : parseSize(size));
  return fast ? solveFast(board) : solve(board, { cache: diskCache(), onprogress });
}

function describe({ moves, optimal }: Solution): string {
  if (moves.length === 0) return '0 moves: it is solved already';
  return `${moves.length} ${moves.length === 1 ? 'move' : 'moves'} (${optimal ? 'optimal' : 'not proved optimal'}): ${moves.join(' ')}`;
}

/** A faulty line is named, and the others are still solved. */
async function solveFile(file: string, flags: SolveFlags): Promise<void> {
  const lines = decodeText(readInput(file, MOST_MEGABYTES)).split('\n');
  const results: object[] = [];
  for (const [index, line] of lines.entries()) {
    const text = line.replace(/#.*/, '').replaceAll('\x1a', '');
    if (!/[^\s,;\u200b]/.test(text)) continue;
    try {
      const solution = await solveText(text, flags);
      results.push({ line: index + 1, ...solution });
      if (!flags.json) console.log(describe(solution));
    } catch (error) {
      results.push({ line: index + 1, error: (error as Error).message });
      console.error(`${file}:${index + 1}: ${(error as Error).message}`);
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
  .option('--file <file>', 'solve one board to a line; - reads standard input')
  .option('--fast', 'a short solution at once, in place of the shortest')
  .option('--json', 'print { moves, optimal }, or for a file a list of them')
  .action(async (words: string[], flags: SolveFlags) => {
    if ((flags.file === undefined) === (words.length === 0)) throw new Error('Give either a board or --file');
    if (flags.size !== undefined) parseSize(flags.size);
    if (flags.file !== undefined) return solveFile(flags.file, flags);
    const solution = await solveText(words.join(' '), flags);
    console.log(flags.json ? JSON.stringify(solution) : describe(solution));
  });

program
  .command('shuffle')
  .description('print a solvable board')
  .option('--size <WxH>', 'width and height', '4x4')
  .option('--seed <text>', 'the same seed gives the same board')
  .option('--distance <moves>', 'the length of its shortest solution')
  .option('--json', 'print { width, height, tiles }')
  .action(
    ({ size, seed, distance, json }: { size: string; seed?: string; distance?: string; json?: boolean }) => {
      const board = shuffleBoard(
        parseSize(size),
        createRandom(seed),
        distance === undefined ? undefined : Number(distance),
      );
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
