import { createSeed } from '@parlour/core/internal';
import { readInput, runProgram } from '@parlour/core/internal/node';
import { Command, InvalidArgumentError } from 'commander';
import { version } from '../package.json';
import { simulate, type Simulation } from './game/simulate.js';
import { RunError } from './machine/failure.js';
import { play, say } from './node/terminal.js';
import { check, compile } from './program.js';
import { CompileError, formatProblem } from './syntax/problem.js';

interface Flags {
  readonly seed?: string;
  readonly seats?: number;
  readonly random?: boolean;
  readonly json?: boolean;
  readonly maxSteps?: number;
  readonly maxMoves?: number;
  readonly humans: number;
  readonly games: number;
}

const read = (file: string): Uint8Array => readInput(file, 8);

const atLeast = (least: number) => (text: string) => {
  if (/^\d+$/.test(text) && Number(text) >= least) return Number(text);
  throw new InvalidArgumentError(`It must be a whole number, at least ${least}.`);
};

function showSimulation(
  file: string,
  flags: Flags,
  { finished, wins, drawn, length, failures }: Simulation,
): void {
  const share = (count: number): string => `${count} (${((100 * count) / (finished || 1)).toFixed(1)}%)`;
  say(
    `${finished} of ${flags.games} games finished, with ${wins.length} ${wins.length === 1 ? 'seat' : 'seats'}`,
  );
  wins.forEach((count, seat) => say(`  Seat ${seat} (Player ${seat + 1}) won ${share(count)}`));
  if (drawn > 0) say(`  Nobody won ${share(drawn)}`);
  if (finished > 0)
    say(`Moves in a game: ${length.min} to ${length.max}, ${length.mean.toFixed(1)} on average`);
  const seeds = new Map<string, string[]>();
  for (const { seed, error } of failures) if (!seeds.get(error)?.push(seed)) seeds.set(error, [seed]);
  for (const [error, list] of seeds) {
    const again = `spoke run ${file} --humans 0 --seats ${wins.length} --seed ${list[0]}${flags.random ? ' --random' : ''}`;
    say(
      `\n${list.length} failed: ${error}\nSeeds: ${list.join(' ')}\nTo watch one: ${again}`,
      process.stderr,
    );
  }
}

const command = new Command('spoke').description('Run, check and simulate Spoke card games.');

const playing = (name: string): Command =>
  command
    .command(name)
    .argument('<file>', 'a .spoke file')
    .option('--seats <n>', 'how many play', atLeast(1))
    .option('--seed <text>', 'decides the deals')
    .option('--random', "bots ignore the program's advice")
    .option('--max-steps <n>', 'the most steps between two questions (default: 50000000)', atLeast(1));

playing('run')
  .description('run a program, and ask its questions here')
  .option('--humans <n>', 'how many seats are asked; bots play the rest', atLeast(0), 1)
  .action(async (file: string, { seed = createSeed(), seats, humans, random, maxSteps }: Flags) => {
    await play(compile(read(file), { file }), { seed, seats, humans, random, limits: { steps: maxSteps } });
  });

command
  .command('check')
  .description('list every error in programs')
  .argument('<files...>', ".spoke files, or '-' for standard input")
  .option('--json', 'print the errors as JSON')
  .action((files: string[], { json }: Flags) => {
    const problems = files.flatMap((file) => check(read(file), { file }));
    if (problems.length > 0) process.exitCode = 1;
    if (json) return say(JSON.stringify(problems, null, 2));
    for (const problem of problems) say(formatProblem(problem), process.stderr);
    if (problems.length === 0) say('No errors');
    else say(`${problems.length} ${problems.length === 1 ? 'error' : 'errors'}`, process.stderr);
  });

playing('simulate')
  .description('let bots play many games')
  .option('--games <n>', 'how many games', atLeast(1), 1000)
  .option('--max-moves <n>', 'a longer game fails (default: 10000)', atLeast(1))
  .option('--json', 'print the result as JSON')
  .action((file: string, flags: Flags) => {
    const result = simulate(compile(read(file), { file }), { ...flags, limits: { steps: flags.maxSteps } });
    if (result.failures.length > 0) process.exitCode = 1;
    if (flags.json) say(JSON.stringify(result, null, 2));
    else showSimulation(file, flags, result);
  });

command
  .command('lsp')
  .description('serve an editor, by the Language Server Protocol')
  .option('--stdio', 'speak on standard input and output, as it always does')
  .option('--clientProcessId <pid>', 'end when that process does')
  .action(async () => (await import('./node/language-server.js')).serveLanguage(version));

runProgram(command, version, [CompileError, RunError]);
