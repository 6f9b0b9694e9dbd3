import { ENCODING_OPTION, runProgram, wholeNumber } from '@parlour/core/internal/node';
import { Command } from 'commander';
import { version } from '../package.json';
import { convertCommand, readCommand, solveCommand } from './node/commands.js';

const program = new Command('bridge').description('Read, convert and solve Bridge records in PBN or LIN');
const onFile = (name: string, description: string): Command =>
  program
    .command(name)
    .description(description)
    .argument('<file>', 'the file, or - for standard input')
    .option(...ENCODING_OPTION);

onFile('read', "give each record's contract, tricks and score")
  .option('--json', 'print JSON')
  .action(readCommand);
onFile('solve', 'add the double-dummy table and the par of each deal')
  .option('--workers <number>', 'default: one for each processor', wholeNumber(1, 256))
  .option('--json', 'print JSON')
  .action(solveCommand);
onFile('convert', 'print the records as PBN').action(convertCommand);

runProgram(program, version);
