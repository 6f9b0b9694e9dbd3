import { ENCODING_OPTION, runProgram } from '@parlour/core/internal/node';
import { Command, Option } from 'commander';
import { version } from '../package.json';
import { checkCommand, convertCommand, runCommand } from './node/commands.js';
import { RuleError } from './problem.js';

const program = new Command('rules').description(
  'Check, run and convert rule files, in JSON, DmRules XML or CSV',
);
const command = (name: string, description: string): Command =>
  program
    .command(name)
    .description(description)
    .argument('<file>', 'the rules, or - for standard input')
    .option(...ENCODING_OPTION);
const type = new Option('--type <name>', 'the set to use, in a file of several');
const factsEncoding = new Option('--facts-encoding <name>', 'of facts and a host that are not UTF-8');
const host = new Option('--host <file>', 'a JSON object of the constants that the host supplies');

command('check', 'find problems without running the rules')
  .option('--facts <file>', 'a sample object, as JSON, to check members against')
  .addOption(type)
  .addOption(host)
  .addOption(factsEncoding)
  .action(checkCommand);

command('run', 'run the rules, and print the object as JSON')
  .requiredOption('--facts <file>', 'the object, as JSON')
  .option('--now <time>', "what DateTime.Now is: an ISO date, or 'now'")
  .option('--trace', 'say on standard error what each rule did')
  .addOption(type)
  .addOption(host)
  .addOption(factsEncoding)
  .action(runCommand);

command('convert', 'turn JSON into XML, or XML or CSV into JSON')
  .argument('[output]', 'default: standard output')
  .addOption(
    new Option('--to <format>', "default: by the output's name, or the other format").choices([
      'json',
      'xml',
    ]),
  )
  .action(convertCommand);

runProgram(program, version, [RuleError]);
