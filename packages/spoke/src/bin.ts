import { createSeed } from '@parlour/core/internal';
import { ENCODING_OPTION, readText, runProgram, wholeNumber } from '@parlour/core/internal/node';
import { reportText } from '@parlour/lab';
import { Command } from 'commander';
import { version } from '../package.json';
import { simulate, type Simulation } from './game/simulate.js';
import { RunError } from './machine/failure.js';
import { play, say } from './node/terminal.js';
import { check, compile } from './program.js';
import { CompileError, formatProblem } from './syntax/problem.js';

interface Flags {
  readonly seed?: string;
  readonly encoding?: string;
  readonly seats?: number;
  readonly random?: boolean;
  readonly json?: boolean;
  readonly maxSteps?: number;
  readonly maxMoves?: number;
  readonly humans: number;
  readonly games: number;
}

const read = (file: string, { encoding }: Flags): string => readText(file, encoding, 8);

function showSimulation(file: string, flags: Flags, { wins, failures, report }: Simulation): void {
  say(reportText({ ...report, faults: [] }));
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
    .option(...ENCODING_OPTION)
    .option('--seats <n>', 'how many play', wholeNumber(1))
    .option('--seed <text>', 'decides the deals')
    .option('--random', "bots ignore the program's advice")
    .option('--max-steps <n>', 'the most steps between two questions (default: 50000000)', wholeNumber(1));

playing('run')
  .description('run a program, and ask its questions here')
  .option('--humans <n>', 'how many seats are asked; bots play the rest', wholeNumber(0), 1)
  .action(async (file: string, flags: Flags) => {
    const { seed = createSeed(), seats, humans, random, maxSteps } = flags;
    await play(compile(read(file, flags), { file }), {
      seed,
      seats,
      humans,
      random,
      limits: { steps: maxSteps },
    });
  });

command
  .command('check')
  .description('list every error in programs')
  .argument('<files...>', ".spoke files, or '-' for standard input")
  .option('--json', 'print the errors as JSON')
  .option(...ENCODING_OPTION)
  .action((files: string[], flags: Flags) => {
    const problems = files.flatMap((file) => check(read(file, flags), { file }));
    if (problems.length > 0) process.exitCode = 1;
    if (flags.json) return say(JSON.stringify(problems, null, 2));
    for (const problem of problems) say(formatProblem(problem), process.stderr);
    if (problems.length === 0) say('No errors');
    else say(`${problems.length} ${problems.length === 1 ? 'error' : 'errors'}`, process.stderr);
  });

playing('simulate')
  .description('let bots play many games')
  .option('--games <n>', 'how many games', wholeNumber(1), 1000)
  .option('--max-moves <n>', 'a longer game fails (default: 10000)', wholeNumber(1))
  .option('--json', 'print the result as JSON')
  .action((file: string, flags: Flags) => {
    const result = simulate(compile(read(file, flags), { file }), {
      ...flags,
      limits: { steps: flags.maxSteps },
    });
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
