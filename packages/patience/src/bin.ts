import { Match } from '@parlour/core';
import { decodeText, nearestName } from '@parlour/core/internal';
import { readInput, runProgram } from '@parlour/core/internal/node';
import { Command, InvalidArgumentError } from 'commander';
import { version } from '../package.json';
import type { WrittenDeal } from './deal.js';
import { readRules } from './file.js';
import { patience, type Patience, type PatienceOptions } from './game.js';
import { shippedRules } from './games.js';
import type { PatienceMove } from './moves.js';
import { odds, type Odds } from './odds.js';
import { RulesError } from './rules.js';
import { solve, type Solution } from './solve.js';
import { describeRules } from './words.js';

const MOST_MEGABYTES = 64;
const PILE_FIELDS = ['columns', 'rows', 'cells', 'reserve', 'stock', 'waste', 'foundations'];

interface Flags extends Omit<PatienceOptions, 'cards'> {
  readonly rules?: string;
  readonly file?: string;
  readonly seed?: string;
  readonly deals: number;
  readonly seconds?: number;
  readonly megabytes?: number;
  readonly json?: boolean;
}

const games = new Map<string, Patience>();
const readGame = (file: string): Patience => patience(readRules(readInput(file, 1), file));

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

function chosenGame(name: string | undefined, { rules }: Flags): Patience {
  if (name !== undefined && rules !== undefined) throw new Error('Give either a game or --rules');
  return rules === undefined ? shippedGame(name) : readGame(rules);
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

function readLine(text: string): WrittenDeal & { readonly game?: unknown } {
  const line: unknown = JSON.parse(text);
  if (typeof line !== 'object' || line === null || Array.isArray(line))
    throw new Error('A line must be one JSON object');
  const slip = Object.keys(line).find(
    (key) => !PILE_FIELDS.includes(key) && PILE_FIELDS.includes(key.toLowerCase()),
  );
  if (slip) throw new Error(`'${slip}' must be written '${slip.toLowerCase()}'`);
  return line;
}

/** A faulty line is named, and the others are still solved. */
function solveFile(file: string, name: string | undefined, flags: Flags): void {
  const forAll = (name ?? flags.rules) === undefined ? undefined : chosenGame(name, flags);
  const results: object[] = [];
  for (const [index, text] of decodeText(readInput(file, MOST_MEGABYTES)).split('\n').entries()) {
    if (text.trim() === '') continue;
    try {
      const line = readLine(text);
      const game = forAll ?? shippedGame(line.game);
      const solution = solveDeal(game, flags, line);
      results.push({ line: index + 1, game: game.id, ...solution });
      if (!flags.json) console.log(describe(solution));
    } catch (error) {
      results.push({ line: index + 1, error: (error as Error).message });
      console.error(`${file}:${index + 1}: ${(error as Error).message.replace(/\p{Cc}/gu, '\uFFFD')}`);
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

function number(text: string): number {
  if (!/^\d+(\.\d+)?$/.test(text)) throw new InvalidArgumentError('It must be a number.');
  return Number(text);
}

const program = new Command('patience').description('Solves games of patience, and checks their rule files');

const solving = (name: string, limit: string): Command =>
  program
    .command(name)
    .argument('[game]', `one of ${Object.keys(shippedRules).join(', ')}`)
    .option('--rules <file>', 'a game of your own')
    .option('--draw <cards>', 'cards turned to the waste at a time', number)
    .option('--passes <times>', 'times through the stock; 0 for no limit', number)
    .option('--suits <count>', '1, 2 or 4', number)
    .option('--seconds <limit>', `for each deal (default: ${limit})`, number)
    .option('--megabytes <limit>', 'for positions (default: 360)', number);

solving('solve', '10')
  .description('win a deal, or prove that it can’t be won')
  .option('--seed <text>', 'the deal of this seed')
  .option('--deal <number>', 'a FreeCell deal by its number', number)
  .option('--file <file>', 'deals as JSON, one to a line; - reads standard input')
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
  .option('--deals <count>', 'the size of the sample', number, 1000)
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
  .action((file: string) => {
    const { rules } = readGame(file);
    console.log([`${file}: ${rules.id} can be played.`, ...describeRules(rules)].join('\n\n'));
  });

runProgram(program, version, [RulesError]);
