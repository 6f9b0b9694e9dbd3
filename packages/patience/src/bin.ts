import { Match } from '@parlour/core';
import { nearestName } from '@parlour/core/internal';
import { anyNumber, ENCODING_OPTION, readText, runProgram, wholeNumber } from '@parlour/core/internal/node';
import { Command } from 'commander';
import { version } from '../package.json';
import type { WrittenDeal } from './deal.js';
import { readRules } from './file.js';
import { patience } from './game.js';
import type { Patience, PatienceOptions } from './state.js';
import { shippedRules } from './games.js';
import type { PatienceMove } from './moves.js';
import { dealsIn } from './node/deal-file.js';
import { odds, type Odds } from './odds.js';
import { FieldError } from './rules.js';
import { solve, type Solution } from './solve.js';
import { describeRules } from './words.js';

const MOST_MEGABYTES = 64;

interface Flags extends Omit<PatienceOptions, 'cards'> {
  readonly rules?: string;
  readonly file?: string;
  readonly encoding?: string;
  readonly seed?: string;
  readonly deals: number;
  readonly seconds?: number;
  readonly megabytes?: number;
  readonly json?: boolean;
}

const games = new Map<string, Patience>();
const readGame = (file: string, encoding: string | undefined): Patience =>
  patience(readRules(readText(file, encoding, 1), file));

function shippedGame(name: unknown): Patience {
  if (typeof name !== 'string') throw new Error('No game is named: give its id, or --rules');
  const [id, ids] = [name.trim().toLowerCase(), Object.keys(shippedRules)];
  if (!ids.includes(id)) {
    const nearest = nearestName(id, ids);
    throw new Error(
      `There is no game '${name}'; ${nearest ? `did you mean '${nearest}'?` : `there are ${ids.join(', ')}`}`,
    );
  }
  if (!games.has(id)) games.set(id, patience(shippedRules[id]!));
  return games.get(id)!;
}

function chosenGame(name: string | undefined, { rules, encoding }: Flags): Patience {
  if (name !== undefined && rules !== undefined) throw new Error('Give either a game or --rules');
  return rules === undefined ? shippedGame(name) : readGame(rules, encoding);
}

const settingsOf = ({ draw, passes, suits }: Flags): PatienceOptions => ({ draw, passes, suits });
const showProgress = (text: string): void =>
  void (process.stderr.isTTY && process.stderr.write(`\r\x1b[K${text}`));

function solveDeal(game: Patience, flags: Flags, cards?: WrittenDeal): Solution {
  const { seed, deal, seconds, megabytes } = flags;
  const { state } = new Match(game, { seed, options: { ...settingsOf(flags), deal, cards } });
  const onprogress = (positions: number): void => showProgress(`${positions.toLocaleString('en')} positions`);
  const solution = solve(game, state, { seconds, megabytes, onprogress });
  showProgress('');
  return solution;
}

const moveText = (move: PatienceMove): string =>
  move.kind === 'move' ? `${move.from}>${move.to}${move.count > 1 ? `*${move.count}` : ''}` : move.kind;

function describe({ verdict, moves, positions }: Solution): string {
  if (verdict === 'solved') return `solved in ${moves.length} moves: ${moves.map(moveText).join(' ')}`;
  const count = positions.toLocaleString('en');
  return verdict === 'unknown'
    ? `unknown: the limit came after ${count} positions`
    : `unsolvable: all ${count} positions were tried`;
}

/** A faulty deal is named, and the others are still solved. */
function solveFile(file: string, name: string | undefined, flags: Flags): void {
  const forAll = (name ?? flags.rules) === undefined ? undefined : chosenGame(name, flags);
  const results: object[] = [];
  for (const { line, read } of dealsIn(readText(file, flags.encoding, MOST_MEGABYTES))) {
    try {
      const deal = read();
      const game = forAll ?? shippedGame(deal.game);
      const solution = solveDeal(game, flags, deal);
      results.push({ line, game: game.id, ...solution });
      if (!flags.json) console.log(describe(solution));
    } catch (error) {
      results.push({ line, error: (error as Error).message });
      console.error(`${file}:${line}: ${(error as Error).message.replace(/\p{Cc}/gu, '\uFFFD')}`);
      process.exitCode = 1;
    }
  }
  if (results.length === 0) throw new Error(`${file} holds no deal`);
  if (flags.json) console.log(JSON.stringify(results));
}

function describeOdds({ deals, solved, unsolvable, unknown, low, high }: Odds): string {
  const percent = (share: number): string => `${(100 * share).toFixed(2)}%`;
  return `${percent(low)} to ${percent(high)} can be won (95% interval): of ${deals} deals, ${solved} solved, ${unsolvable} unsolvable, ${unknown} unknown`;
}

const program = new Command('patience').description('Solves games of patience, and checks their rule files');

const solving = (name: string, limit: string): Command =>
  program
    .command(name)
    .argument('[game]', `one of ${Object.keys(shippedRules).join(', ')}`)
    .option('--rules <file>', 'a game of your own')
    .option(...ENCODING_OPTION)
    .option('--draw <cards>', 'cards turned to the waste at a time', wholeNumber())
    .option('--passes <times>', 'times through the stock; 0 for no limit', wholeNumber())
    .option('--suits <count>', '1, 2 or 4', wholeNumber())
    .option('--seconds <limit>', `for each deal (default: ${limit})`, anyNumber())
    .option('--megabytes <limit>', 'for positions (default: 360)', anyNumber());

solving('solve', '10')
  .description('win a deal, or prove that it can’t be won')
  .option('--seed <text>', 'the deal of this seed')
  .option('--deal <number>', 'a FreeCell deal by its number', wholeNumber())
  .option('--file <file>', 'deals as JSON, one to a line, or fc-solve boards; - reads standard input')
  .option('--json', 'print { verdict, moves, positions }, or for a file a list of them')
  .action((name: string | undefined, flags: Flags) => {
    if ([flags.seed, flags.deal, flags.file].filter((one) => one !== undefined).length !== 1)
      throw new Error('Give one of --seed, --deal and --file');
    if (flags.file !== undefined) return solveFile(flags.file, name, flags);
    const game = chosenGame(name, flags);
    if (flags.deal !== undefined && !game.rules.numbered)
      throw new Error(`${game.id} has no numbered deals: give --seed`);
    const solution = solveDeal(game, flags);
    console.log(flags.json ? JSON.stringify(solution) : describe(solution));
  });

solving('odds', 'as long as a million positions take')
  .description('measure how often a game can be won, with every card known')
  .option('--deals <count>', 'the size of the sample', wholeNumber(), 1000)
  .option('--seed <text>', 'another seed gives another sample')
  .option('--json', 'print { deals, solved, unsolvable, unknown, low, high }')
  .action((name: string | undefined, flags: Flags) => {
    const onprogress = (soFar: Odds): void => showProgress(`${soFar.deals} of ${flags.deals} deals`);
    const found = odds(chosenGame(name, flags), { ...flags, options: settingsOf(flags), onprogress });
    showProgress('');
    console.log(flags.json ? JSON.stringify(found) : describeOdds(found));
  });

program
  .command('check')
  .description('check a rule file, and put its rules into words')
  .argument('<file>', '- reads standard input')
  .option(...ENCODING_OPTION)
  .action((file: string, { encoding }: Flags) => {
    const { rules } = readGame(file, encoding);
    console.log([`${file}: ${rules.id} can be played.`, ...describeRules(rules)].join('\n\n'));
  });

runProgram(program, version, [FieldError]);
