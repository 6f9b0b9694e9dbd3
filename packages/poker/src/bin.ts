import { ENCODING_OPTION, runProgram, wholeNumber } from '@parlour/core/internal/node';
import { Command, Option } from 'commander';
import { version } from '../package.json';
import { STRAIGHTS } from './hands/rankings.js';
import { equityCommand, evalCommand } from './node/commands.js';
import { convertCommand, replayCommand, statsCommand } from './node/history-commands.js';

const program = new Command('poker').description('Poker hand values, equity and hand histories');

program
  .command('eval')
  .description('name the best hand among up to seven cards')
  .argument('<cards...>', 'such as "As Ks Qs Js Ts"')
  .addOption(
    new Option('--ranking <name>', 'how hands are ordered').choices(Object.keys(STRAIGHTS)).default('high'),
  )
  .option('--wild <ranks>', 'wild ranks, such as 2 or 2,J')
  .option('--board <cards>', 'shared cards; four or more hole cards are then played as Omaha')
  .option('--json', 'print JSON')
  .action(evalCommand);

program
  .command('equity')
  .description('work out the equity of 2 to 10 hands or ranges')
  .argument('<hands...>', 'such as AsAh, QQ+,AKs or random')
  .option('--board <cards>', 'up to five cards')
  .option('--dead <cards>', "cards that can't come")
  .addOption(
    new Option('--game <name>', 'default: by the number of hole cards').choices([
      'holdem',
      'omaha',
      'omaha-high-low',
      'short-deck',
    ]),
  )
  .option('--exact', 'count every deal, however long it takes')
  .addOption(
    new Option('--trials <number>', 'sample this many deals').argParser(wholeNumber(1)).conflicts('exact'),
  )
  .option('--seed <text>', 'the seed of a sample')
  .option('--workers <number>', 'default: one for each processor', wholeNumber(1, 256))
  .option('--json', 'print JSON')
  .action(equityCommand);

program
  .command('replay')
  .description('play each hand of a PHH, PokerStars or GGPoker file through the dealer')
  .argument('<file>', 'the file, or - for standard input')
  .option('--strict', "refuse a hand that needs other betting rules than its variant's")
  .option('--json', 'print JSON')
  .option(...ENCODING_OPTION)
  .action(replayCommand);

program
  .command('convert')
  .description('write the hands of a PokerStars or GGPoker file as PHH')
  .argument('<file>', 'the file, or - for standard input')
  .argument('[output]', 'a .phhs file (default: standard output)')
  .option(...ENCODING_OPTION)
  .action(convertCommand);

program
  .command('stats')
  .description("give each player's results and style, with a graph of results against expectation")
  .argument('<files...>', 'PHH, PokerStars or GGPoker files, or - for standard input')
  .option('--player <name>', 'only this player (default: all, and a graph of the one with the most hands)')
  .option('--json', 'print JSON')
  .option(...ENCODING_OPTION)
  .action(statsCommand);

runProgram(program, version);
