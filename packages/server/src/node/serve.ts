import type { Plugin } from '@parlour/core';
import { LocalDriver, LocalPresence, matchMaker, Server } from '@colyseus/core';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { isIP, type AddressInfo } from 'node:net';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { format } from 'node:util';
import { pino, type Logger } from 'pino';
import { ROOM } from '@parlour/client/internal';
import { isEverywhere, reachableHosts, readWebAddress, withPort } from './addresses.js';
import { Cluster } from './cluster.js';
import { openFolderStore } from './folder-store.js';
import { Lobby } from './lobby.js';
import { importPlugins } from './plugins.js';
import { connectRedis, openRedisStore } from './redis-store.js';
import { startGameThreads } from './referee.js';
import { TableRoom } from './room.js';
import { createSite } from './site.js';
import { StoreBound } from './store-bound.js';
import { DEFAULT_FOLDER, type StoreOptions } from './store.js';
import { DEFAULT_LIMITS, type Limits, type TableHost } from './table-host.js';
import { TableTransport } from './transport.js';

export interface ServeOptions extends Partial<Limits>, StoreOptions {
  /** The path of a JavaScript module that exports plugins. The threads that run games and bots import it too. */
  readonly plugins: string;
  /** A folder of static files to serve, such as a built playground. */
  readonly site?: string;
  /** Default `127.0.0.1`. */
  readonly host?: string;
  /** Default 2567; 0 takes any free one. */
  readonly port?: number;
  /** The `host:port` at which clients reach this very process. Those that come through a proxy are never sent there. */
  readonly publicAddress?: string;
  /** In a cluster, the `host:port` at which the other processes reach this one. Default: where it listens. */
  readonly peerAddress?: string;
  /** The site's address for invitations, such as a tunnel's. Default: this machine's on each of its networks. */
  readonly publicUrl?: string;
  /** The origins of other sites whose pages may join tables, or `*` for all. */
  readonly allowOrigins?: readonly string[];
  /** The addresses or subnets of proxies whose `X-Forwarded-For` is believed. Default: this machine. */
  readonly trustProxies?: readonly string[];
  /** Seconds that a game's rules may take over one move. A bot may think four times as long. Default 5. */
  readonly moveSeconds?: number;
  /** Milliseconds that a bot seems to think. Default: each game's own. */
  readonly pace?: number;
  /** A level of pino, or `silent`. Default `info`. */
  readonly logLevel?: string;
}

export interface RunningServer {
  readonly url: string;
  /** Where other machines can reach it, the likeliest first. Empty if it listens on loopback. */
  readonly invitations?: readonly string[];
  /** Goes on with another build, at new paths. Clients reconnect, and each table is replayed by the new rules. */
  reload(build: Pick<ServeOptions, 'plugins' | 'site'>): Promise<void>;
  /** Finishes what is being stored, and hangs up. Clients try again until a server is back. */
  close(): Promise<void>;
}

export const DEFAULT_MOVE_SECONDS = 5;
/** A request that is not whole after this many milliseconds is dropped. */
const REQUEST_TIME = 15_000;

/** Colyseus runs the rooms and speaks to their sockets. It hears no HTTP, and knows of no other process. */
async function startRooms(transport: TableTransport, log: Logger): Promise<Server> {
  const relay =
    (level: 'debug' | 'warn') =>
    (...parts: unknown[]) =>
      log[level]({ source: 'colyseus' }, format(...parts).split('\n    at ')[0]);
  const [debug, warn] = [relay('debug'), relay('warn')];
  const rooms = new Server({
    ...{ transport, presence: new LocalPresence(), driver: new LocalDriver() },
    logger: { trace: debug, debug, info: debug, warn, error: warn },
    gracefullyShutdown: false,
  });
  rooms.define(ROOM, TableRoom);
  await matchMaker.accept();
  return rooms;
}

async function readBuild(
  options: Pick<ServeOptions, 'plugins' | 'site'>,
): Promise<{ plugins: Plugin[]; pluginsUrl: string }> {
  const { site } = options;
  if (!existsSync(options.plugins))
    throw new Error(`There is no module of plugins at ${options.plugins}; has it been built?`);
  if (site && !existsSync(join(site, 'index.html')))
    throw new Error(`There is no index.html in ${site}; has it been built?`);
  const pluginsUrl = pathToFileURL(resolve(options.plugins)).href;
  const plugins = await importPlugins(pluginsUrl);
  if (plugins.length === 0) throw new Error(`${options.plugins} exports no plugin that has games`);
  return { plugins, pluginsUrl };
}

/** Starts the server. Colyseus keeps its rooms in module state, so a process can run one at a time. */
export async function serve(options: ServeOptions): Promise<RunningServer> {
  const { host = '127.0.0.1', data = DEFAULT_FOLDER, pace, publicAddress, logLevel = 'info' } = options;
  const publicUrl = options.publicUrl && readWebAddress('The public URL', options.publicUrl);
  const origins = [...(options.allowOrigins ?? []), ...(publicUrl ? [publicUrl] : [])].map((origin) =>
    origin === '*' ? origin : new URL(readWebAddress('An allowed origin', origin)).origin,
  );
  if (options.peerAddress !== undefined && !/^([\w.-]+|\[[\da-f:]+\]):\d{1,5}$/i.test(options.peerAddress))
    throw new Error(`The peer address must look like HOST:PORT, not '${options.peerAddress}'`);
  const proxies = options.trustProxies ?? ['loopback'];
  const stranger = proxies.find((one) => one !== 'loopback' && !isIP(one.replace(/\/\d{1,3}$/, '')));
  if (stranger) throw new Error(`A trusted proxy must look like 10.0.0.1 or 10.0.0.0/8, not '${stranger}'`);
  const { plugins, pluginsUrl } = await readBuild(options);
  let { site } = options;

  const log = pino({
    level: logLevel,
    formatters: { level: (level) => ({ level }) },
    timestamp: pino.stdTimeFunctions.isoTime,
  });
  const onerror = (err: unknown): void => log.error({ err }, 'the store failed');
  const redis = options.redis ? await connectRedis(options.redis, onerror) : undefined;
  const store = await (redis ? openRedisStore(redis, options.redisIsDurable) : openFolderStore(data, log));

  const http = createServer({ requestTimeout: REQUEST_TIME, connectionsCheckingInterval: 5000 });
  await once(http.listen(options.port ?? 2567, host), 'listening').catch(async (cause) => {
    await store.close();
    const reason = cause.code === 'EADDRINUSE' ? 'the port is in use' : cause.message;
    throw new Error(`Can't listen on ${host}:${options.port ?? 2567}: ${reason}`, { cause });
  });
  http.on('error', (err) => log.error({ err }, 'a connection could not be taken'));
  const { port } = http.address() as AddressInfo;
  const url = `http://${withPort(isEverywhere(host) ? 'localhost' : host, port)}`;
  // Looked up each time, since a laptop changes networks.
  const invitations = (): string[] =>
    publicUrl ? [publicUrl] : reachableHosts(host).map((one) => `http://${withPort(one, port)}`);

  const limits = Object.fromEntries(
    Object.entries(DEFAULT_LIMITS).map(([key, value]) => [key, options[key as keyof Limits] ?? value]),
  ) as unknown as Limits;
  const { moveSeconds = DEFAULT_MOVE_SECONDS } = options;
  const [threads, bound] = [
    startGameThreads(pluginsUrl, moveSeconds),
    new StoreBound(store, limits.storeMegabytes),
  ];
  const tableHost: TableHost = { plugins, store, bound, log, pace, limits, threads };
  const stopThreads = ({ rules, bots } = tableHost.threads): Promise<unknown> =>
    Promise.all([rules.close(), bots.close()]);
  const peerAddress = options.peerAddress ?? withPort(reachableHosts(host)[0] ?? host, port);
  const cluster = redis && new Cluster(redis, peerAddress);
  const lobby = new Lobby(tableHost, cluster);
  const transport = new TableTransport(cluster);
  const rooms = await startRooms(transport, log);
  http.on(
    'request',
    createSite(tableHost, lobby, { site: () => site, proxies, origins, invitations, publicAddress }),
  );
  http.on('upgrade', transport.upgrade);
  await cluster?.join(matchMaker.processId, () => lobby.reclaim());

  const games = plugins.flatMap((plugin) => plugin.games!.map(({ id }) => id));
  log.info({ url, invitations: invitations(), store: redis ? 'redis' : resolve(data), games }, 'listening');
  return {
    url,
    invitations: invitations(),
    async reload(build) {
      const [next, old] = [await readBuild(build), tableHost.threads];
      [tableHost.plugins, tableHost.threads] = [next.plugins, startGameThreads(next.pluginsUrl, moveSeconds)];
      site = build.site ?? site;
      lobby.closeAll();
      await stopThreads(old);
      log.info('reloaded');
    },
    async close() {
      http.close();
      http.closeAllConnections();
      await rooms.gracefullyShutdown(false);
      transport.dropAll();
      await Promise.all([cluster?.leave(), stopThreads()]);
      await store.close();
      log.info('stopped');
    },
  };
}
