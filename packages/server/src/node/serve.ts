import { LocalDriver, LocalPresence, matchMaker, Server } from '@colyseus/core';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { availableParallelism } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { format } from 'node:util';
import { pino } from 'pino';
import { Piscina } from 'piscina';
import { ROOM } from '@parlour/client/protocol';
import { openLevelStore } from './level-store.js';
import { importPlugins } from './plugins.js';
import { TableRoom } from './room.js';
import { addRoutes, limitBodies } from './site.js';
import { StaggeredTransport } from './transport.js';
import { DEFAULT_LIMITS, type Limits, type TableHost } from './table-host.js';

export interface ServeOptions extends Partial<Limits> {
  /** The path of a JavaScript module that exports plugins. Bots' threads import it too. */
  readonly plugins: string;
  /** A folder of static files to serve, such as a built playground. */
  readonly site?: string;
  /** Default `127.0.0.1`. */
  readonly host?: string;
  /** Default 2567; 0 takes any free one. */
  readonly port?: number;
  /** The folder of the embedded store. Default `.parlour`. */
  readonly data?: string;
  /** Shares tables with other processes through this Redis, and stores them there. */
  readonly redis?: string;
  /** In a cluster, the `host:port` at which clients reach this very process. Default: where it listens. */
  readonly publicAddress?: string;
  /** Milliseconds that a bot seems to think. Default: each game's own. */
  readonly pace?: number;
  /** A level of pino, or `silent`. Default `info`. */
  readonly logLevel?: string;
}

export interface RunningServer {
  readonly url: string;
  /** Finishes what is being stored, and hangs up. Clients try again until a server is back. */
  close(): Promise<void>;
}

/** A frame past this size closes its connection unread. */
const MAX_FRAME_BYTES = 64 * 1024;
const BOT_TIME = 20_000;

/** Tries the address first: Colyseus must know the port beforehand, and does not report one that is taken. */
async function claimPort(host: string, port: number): Promise<number> {
  const probe = createServer().listen(port, host);
  await once(probe, 'listening').catch((cause) => {
    throw new Error(
      `Can't listen on ${host}:${port}: ${cause.code === 'EADDRINUSE' ? 'the port is in use' : cause.message}`,
      { cause },
    );
  });
  const claimed = (probe.address() as AddressInfo).port;
  await once(probe.close(), 'close');
  return claimed;
}

async function clusterThrough(url: string, publicAddress: string): Promise<object> {
  const [{ RedisPresence }, { RedisDriver }] = await Promise.all([
    import('@colyseus/redis-presence'),
    import('@colyseus/redis-driver'),
  ]);
  return { presence: new RedisPresence(url), driver: new RedisDriver(url), publicAddress };
}

/** Starts the server. Colyseus keeps its rooms in module state, so a process can run one at a time. */
export async function serve(options: ServeOptions): Promise<RunningServer> {
  const { host = '127.0.0.1', data = '.parlour', site, redis, pace, logLevel = 'info' } = options;
  const isEverywhere = host === '0.0.0.0' || host === '::';
  if (redis && isEverywhere && !options.publicAddress)
    throw new Error(`A cluster process that listens on ${host} needs a public address`);
  if (!existsSync(options.plugins))
    throw new Error(`There is no module of plugins at ${options.plugins}; has it been built?`);
  if (site && !existsSync(join(site, 'index.html')))
    throw new Error(`There is no index.html in ${site}; has it been built?`);
  const pluginsUrl = pathToFileURL(resolve(options.plugins)).href;
  const plugins = await importPlugins(pluginsUrl);
  if (plugins.length === 0) throw new Error(`${options.plugins} exports no plugin that has games`);

  const port = await claimPort(host, options.port ?? 2567);
  const address = `${isEverywhere ? 'localhost' : host.includes(':') ? `[${host}]` : host}:${port}`;
  const log = pino({
    level: logLevel,
    formatters: { level: (level) => ({ level }) },
    timestamp: pino.stdTimeFunctions.isoTime,
  });
  const onerror = (err: unknown): void => log.error({ err }, 'the store failed');
  const store = redis
    ? await (await import('./redis-store.js')).openRedisStore(redis, onerror)
    : await openLevelStore(data, onerror);
  const bots = new Piscina({
    filename: new URL('./bot-worker.js', import.meta.url).href,
    minThreads: 0,
    maxThreads: Math.max(1, availableParallelism() - 1),
    idleTimeout: 60_000,
  });
  const limits = Object.fromEntries(
    Object.entries(DEFAULT_LIMITS).map(([key, value]) => [key, options[key as keyof Limits] ?? value]),
  );
  const tableHost: TableHost = {
    ...{ plugins, store, log, pace, limits: limits as unknown as Limits, openRooms: new Set() },
    think: (task) => bots.run({ ...task, plugins: pluginsUrl }, { signal: AbortSignal.timeout(BOT_TIME) }),
  };
  TableRoom.host = tableHost;

  const http = createServer();
  const relay =
    (level: 'debug' | 'warn') =>
    (...parts: unknown[]) =>
      log[level]({ source: 'colyseus' }, format(...parts).split('\n    at ')[0]);
  const server = new Server({
    ...(redis
      ? await clusterThrough(redis, options.publicAddress ?? address)
      : { presence: new LocalPresence(), driver: new LocalDriver() }),
    transport: new StaggeredTransport({ server: http, maxPayload: MAX_FRAME_BYTES, pingInterval: 10_000 }),
    express: (app) => addRoutes(app, tableHost, site),
    // The process that is asked is the one known to be alive.
    selectProcessIdToCreateRoom: async () => matchMaker.processId,
    logger: {
      trace: relay('debug'),
      debug: relay('debug'),
      info: relay('debug'),
      warn: relay('warn'),
      error: relay('warn'),
    },
    gracefullyShutdown: false,
    greet: false,
  });
  server.define(ROOM, TableRoom).filterBy(['table']);
  matchMaker.controller.exposedMethods = ['joinOrCreate'];
  await server.listen(port, host);
  limitBodies(http);

  const url = `http://${address}`;
  log.info(
    {
      url,
      store: redis ? 'redis' : resolve(data),
      games: plugins.flatMap(({ games }) => games!.map(({ id }) => id)),
    },
    'listening',
  );
  return {
    url,
    async close() {
      await server.gracefullyShutdown(false);
      http.closeAllConnections();
      await Promise.all([bots.destroy(), store.close()]);
      log.info('stopped');
    },
  };
}
