import { decodeText } from '@parlour/core';
import { runProgram } from '@parlour/core/node';
import { Command, InvalidArgumentError, Option } from 'commander';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { version } from '../package.json';
import { serve, type ServeOptions } from './node/serve.js';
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

const between = (low: number, high: number) => (text: string) => {
  if (text.trim() !== '' && Number(text) >= low && Number(text) <= high) return Number(text);
  throw new InvalidArgumentError(`It must be a number from ${low} to ${high}.`);
};

async function run(flags: Partial<ServeOptions>): Promise<void> {
  const { plugins, ...rest } = { ...(flags.plugins ? {} : projectPaths()), ...flags };
  if (!plugins)
    throw new Error(
      'Say which games to serve: --plugins FILE, or "parlour": { "plugins": FILE } in package.json',
    );
  const server = await serve({ ...rest, plugins });
  if (process.stderr.isTTY) console.error(`Parlour is at ${server.url}`);
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.once(signal, () => server.close().then(() => process.exit(0)));
}

const program = new Command('parlour').description('Parlour games, played online');
program
  .command('serve')
  .description('serve the games and their site')
  .option('--plugins <file>', 'a JavaScript module that exports plugins (default: from package.json)')
  .option('--site <folder>', 'static files to serve (default: from package.json)')
  .option('--host <address>', 'where to listen', '127.0.0.1')
  .option('--port <number>', '0 takes any free one', between(0, 65_535), 2567)
  .option('--data <folder>', 'where the embedded store lives (default: .parlour)')
  .option('--redis <url>', 'share and store tables in this Redis')
  .option('--public-address <host:port>', 'in a cluster, where clients reach this process')
  .option('--tables <number>', 'most tables open at once', between(1, 1e6), DEFAULT_LIMITS.tables)
  .option(
    '--message-rate <number>',
    'most messages a second from a client',
    between(1, 1e6),
    DEFAULT_LIMITS.messageRate,
  )
  .option(
    '--turn-seconds <number>',
    'time for a move, before a bot takes over',
    between(0.1, 1e6),
    DEFAULT_LIMITS.turnSeconds,
  )
  .option(
    '--away-seconds <number>',
    'the same for a player who is not connected',
    between(0.1, 1e6),
    DEFAULT_LIMITS.awaySeconds,
  )
  .option(
    '--pace <milliseconds>',
    'how long bots seem to think (default: each game’s own)',
    between(0, 60_000),
  )
  .addOption(
    new Option('--log-level <level>').choices(['debug', 'info', 'warn', 'error', 'silent']).default('info'),
  )
  .action(run);

runProgram(program, version);
