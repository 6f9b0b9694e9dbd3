import { decodeText } from '@parlour/core/internal';
import { anyNumber, ENCODING_OPTION, runProgram, wholeNumber } from '@parlour/core/internal/node';
import { Command, Option } from 'commander';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { renderUnicodeCompact } from 'uqr';
import { version } from '../package.json';
import { backUp, restore } from './node/backup.js';
import { DEFAULT_MOVE_SECONDS, serve, type RunningServer, type ServeOptions } from './node/serve.js';
import { serveSource, starterIn } from './node/serve-source.js';
import { DEFAULT_LIMITS } from './node/table-host.js';

/** The `parlour` field of the nearest package.json that has one, with its paths resolved. */
function projectPaths(folder = process.cwd()): Partial<ServeOptions> {
  const file = join(folder, 'package.json');
  const paths: Record<string, string> | undefined = existsSync(file)
    ? JSON.parse(decodeText(readFileSync(file))).parlour
    : undefined;
  if (paths)
    return Object.fromEntries(Object.entries(paths).map(([key, path]) => [key, resolve(folder, path)]));
  return dirname(folder) === folder ? {} : projectPaths(dirname(folder));
}

function greet({ url, invitations: [first, ...others] = [] }: RunningServer): void {
  console.error(`Parlour is at ${url}`);
  if (!first) return console.error('Only this machine can reach it. For friends, add --host 0.0.0.0');
  console.error(`Friends can open ${[first, ...others].join(' or ')}`);
  // White on black whatever the terminal's colours, since the blocks draw the light squares.
  console.error(renderUnicodeCompact(first, { border: 2 }).replace(/.+/g, '\x1b[97;40m$&\x1b[0m'));
}

const tables = (count: number): string => `${count} ${count === 1 ? 'table' : 'tables'}`;

interface Flags extends Partial<ServeOptions> {
  readonly allowOrigin?: string[];
  readonly trustProxy?: string[];
  readonly watch: boolean;
}

function start(
  games: string | undefined,
  { allowOrigin, trustProxy, watch, ...flags }: Flags,
): Promise<RunningServer> {
  if (games && (flags.plugins || flags.site))
    throw new Error(`--plugins and --site are for what is built already; leave them out to serve ${games}`);
  const paths = games || flags.plugins ? {} : projectPaths();
  const { plugins, ...options } = { ...paths, ...flags, allowOrigins: allowOrigin, trustProxies: trustProxy };
  if (plugins) return serve({ ...options, plugins });
  const source = games ?? starterIn('.');
  if (!source) throw new Error('Say which games to serve, as in: parlour serve games.js');
  if (process.stderr.isTTY) console.error(`Building ${source}…`);
  return serveSource(source, options, watch && process.env.NODE_ENV !== 'production');
}

async function run(games: string | undefined, flags: Flags): Promise<void> {
  const server = await start(games, flags);
  if (process.stderr.isTTY) greet(server);
  // Every table's truth is in its log, so a fault in one request is no reason to drop all the others.
  process.on('uncaughtException', (error) => {
    const line = {
      level: 'error',
      time: new Date(),
      err: { stack: error?.stack },
      msg: 'an error was not caught',
    };
    console.log(JSON.stringify(line));
  });
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.once(signal, () => server.close().then(() => process.exit(0)));
}

const DURABLE_HELP = 'for a managed Redis that keeps every write, though its settings do not show it';

const program = new Command('parlour').description('Parlour games, played online');
program
  .command('serve')
  .description('serve the games and their site')
  .argument('[games]', 'a file of games, or a starter project, to build and serve (default: this project)')
  .option('--no-watch', 'build once, as when NODE_ENV is production, and follow no changes')
  .option('--plugins <file>', 'a built JavaScript module that exports plugins (default: from package.json)')
  .option('--site <folder>', 'static files to serve (default: from package.json)')
  .option('--host <address>', 'where to listen', '127.0.0.1')
  .option('--port <number>', '0 takes any free one', wholeNumber(0, 65_535), 2567)
  .option('--data <folder>', 'where the embedded store lives (default: .parlour)')
  .option('--redis <url>', 'share and store tables in this Redis')
  .option('--redis-is-durable', DURABLE_HELP)
  .option(
    '--peer-address <host:port>',
    'in a cluster, where the others reach this process (default: where it listens)',
  )
  .option('--public-address <host:port>', 'where clients reach this process, if they come through no proxy')
  .option('--public-url <url>', 'the site’s address for invitations (default: this machine’s)')
  .option('--allow-origin <origin...>', 'other sites whose pages may join tables')
  .option(
    '--tables <number>',
    'most tables open at once, but for players who come back',
    wholeNumber(1, 1e6),
    DEFAULT_LIMITS.tables,
  )
  .option(
    '--client-tables <number>',
    'most tables open for one address, which may make twice as many in an hour',
    wholeNumber(1, 1e6),
    DEFAULT_LIMITS.clientTables,
  )
  .option('--trust-proxy <address...>', 'proxies whose X-Forwarded-For is believed (default: this machine)')
  .option(
    '--store-megabytes <number>',
    'the most that the store may hold',
    anyNumber(0.01, 1e9),
    DEFAULT_LIMITS.storeMegabytes,
  )
  .option(
    '--message-rate <number>',
    'most messages a second from a client',
    wholeNumber(1, 1e6),
    DEFAULT_LIMITS.messageRate,
  )
  .option(
    '--turn-seconds <number>',
    'time for a move at a relaxed table; a quick one gives a third',
    anyNumber(0.1, 1e6),
    DEFAULT_LIMITS.turnSeconds,
  )
  .option(
    '--away-seconds <number>',
    'the same for a player who is not connected',
    anyNumber(0.1, 1e6),
    DEFAULT_LIMITS.awaySeconds,
  )
  .option(
    '--move-seconds <number>',
    'time for a game’s rules to judge a move',
    anyNumber(0.1, 3600),
    DEFAULT_MOVE_SECONDS,
  )
  .option(
    '--pace <milliseconds>',
    'how long bots seem to think (default: each game’s own)',
    wholeNumber(0, 60_000),
  )
  .addOption(
    new Option('--log-level <level>').choices(['debug', 'info', 'warn', 'error', 'silent']).default('info'),
  )
  .action(run);

program
  .command('phrases')
  .description('list all that players read in the games, as JSON for a translator')
  .argument('[games]', 'a file of games, or a starter project (default: this project)')
  .option(
    '--language <tag>',
    'add what is missing to languages/TAG.json beside the games, and report on that file',
  )
  .option('--check', 'write nothing, and fail if a phrase is missing or stale, or has other holes')
  .addOption(new Option('--prune', 'take stale phrases out of the file').conflicts('check'))
  .option(...ENCODING_OPTION)
  .action(async (games, flags) => (await import('./node/phrases/command.js')).listPhrases(games, flags));

const onStore = (command: string): Command =>
  program
    .command(command)
    .option('--data <folder>', 'the embedded store (default: .parlour)')
    .addOption(new Option('--redis <url>', 'a Redis, in its place').conflicts('data'));
onStore('backup <file>')
  .description('write every table to a new file, while the server runs or not')
  .option('--salvage', 'from a damaged store, keep every line that is sound')
  .action(async (file, flags) => {
    const { tables: count, gaps } = await backUp(file, flags);
    for (const gap of gaps) console.error(`Lost: ${gap}. The table will open as it was before that line.`);
    if (flags.salvage) console.error('A salvaged table may lack its latest moves.');
    console.log(`Wrote ${tables(count)} to ${file}`);
  });
onStore('restore <file>')
  .description('add a backup’s tables to a store, overwriting nothing')
  .option('--redis-is-durable', DURABLE_HELP)
  .action(async (file, flags) => console.log(`Restored ${tables(await restore(file, flags))}`));

runProgram(program, version);
