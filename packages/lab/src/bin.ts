import { anyNumber, runProgram, wholeNumber } from '@parlour/core/internal/node';
import { Presets, SingleBar } from 'cli-progress';
import { Command, InvalidArgumentError } from 'commander';
import { writeFileSync } from 'node:fs';
import { version } from '../package.json';
import { reportPage } from './html.js';
import { playtestFile, type FileOptions } from './node/index.js';
import type { Changes } from './settings.js';
import { LOCAL_SITE, reportText } from './text.js';

interface Flags extends Omit<FileOptions, 'compare'> {
  readonly compare?: { readonly before: Changes; readonly after: Changes };
  readonly json?: boolean;
  readonly html?: string;
  readonly site: string;
}

function valueOf(text: string): unknown {
  if (text === 'true' || text === 'false') return text === 'true';
  return text !== '' && Number.isFinite(Number(text)) ? Number(text) : text;
}

function split(text: string, example: string): [name: string, value: string] {
  const [, name, value] = /^\s*([^=]+?)\s*=\s*(.*?)\s*$/.exec(text) ?? [];
  if (!name) throw new InvalidArgumentError(`It must be like ${example}.`);
  return [name, value!];
}

function addChange(text: string, changes: Changes = {}): Changes {
  const [name, value] = split(text, 'target=50 or mill.cost=3');
  return { ...changes, [name]: valueOf(value) };
}

function comparison(text: string): Flags['compare'] {
  const [name, list] = split(text, 'mill.cost=4,3');
  const values = list.split(',').map((value) => valueOf(value.trim()));
  if (values.length > 2) throw new InvalidArgumentError('It takes one value or two.');
  return { before: values.length === 2 ? { [name]: values[0] } : {}, after: { [name]: values.at(-1) } };
}

async function run(game: string, { json, html, site, compare, set, ...options }: Flags): Promise<void> {
  const stopping = new AbortController();
  process.once('SIGINT', () => stopping.abort());
  // It draws only on a terminal.
  const bar = new SingleBar(
    { format: '{bar} {percentage}%, {eta_formatted} left', clearOnComplete: true },
    Presets.shades_classic,
  );
  bar.start(1000, 0);
  const report = await playtestFile(game, {
    ...options,
    set: { ...set, ...compare?.before },
    compare: compare?.after,
    signal: stopping.signal,
    onprogress: (done) => bar.update(Math.floor(1000 * done)),
  }).finally(() => bar.stop());
  console.log(json ? JSON.stringify(report, null, 2) : reportText(report, site));
  if (html) writeFileSync(html, reportPage(report, site));
  if (!report.isComplete || report.faults.length > 0 || report.compared?.faults.length) process.exitCode = 1;
}

const program = new Command('playtest')
  .description('Let bots play a game many times, and report on its seats, bots and cards.')
  .argument(
    '<game>',
    'a file whose default export is a game or a plugin, or an id among the project’s plugins',
  )
  .option(
    '--bots <names>',
    'random, advice, easy, normal, hard or exports of the file, with commas (default: normal)',
    (text) => text.split(',').map((name) => name.trim()),
  )
  .option('--seats <n>', 'how many play', wholeNumber(1))
  .option('--matches <n>', 'how many matches (default: 1000)', wholeNumber(1))
  .option('--seed <text>', 'decides the deals (default: playtest)')
  .option('--threads <n>', 'how many threads play (default: one for each core)', wholeNumber(1, 256))
  .option(
    '--set <name=value>',
    'an option, or a number of a card, such as mill.cost=3; may be repeated',
    addChange,
  )
  .option(
    '--compare <name=a,b>',
    'play every match with each of two values, or as it is and with one',
    comparison,
  )
  .option('--time <ms>', 'for each of a bot’s moves; the result then depends on the machine', anyNumber(1))
  .option('--max-moves <n>', 'a longer match is a stall (default: 10000)', wholeNumber(1))
  .option('--stall-seconds <n>', 'a longer move is a stall (default: 30)', anyNumber(1))
  .option('--no-card-trials', 'skip the further matches that measure each card’s edge')
  .option('--json', 'print the report as JSON')
  .option('--html <file>', 'also write it as a page with charts')
  .option('--site <url>', 'where the links to faulty matches open', LOCAL_SITE)
  .action(run);

runProgram(program, version);
