import cors from 'cors';
import express, { type Application, type ErrorRequestHandler, type Request } from 'express';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import {
  MAX_REQUEST_BYTES,
  packWords,
  Refusal,
  REFUSED,
  STORE_FAILED,
  WordedError,
} from '@parlour/client/internal';
import { clientAt } from './addresses.js';
import { listedTables, quickTable, visitedTables } from './directory.js';
import { JOIN_PATH, RELAYED, type Lobby } from './lobby.js';
import { readAdmission, readVisits, readWish } from './messages.js';
import { isReachable, type Store } from './store.js';
import type { TableHost } from './table-host.js';

export interface SiteSettings {
  /** A folder of static files. */
  readonly site: () => string | undefined;
  /** The addresses of the proxies whose `X-Forwarded-For` is believed. */
  readonly proxies: readonly string[];
  /** The origins of other sites whose pages may join tables. */
  readonly origins: readonly string[];
  /** Where friends reach the site, for a page that was opened by a loopback address. */
  readonly invitations: () => readonly string[];
  readonly publicAddress: string | undefined;
}

const isProxied = ({ headers }: Request): boolean =>
  Object.keys(headers).some((name) => /^(x-forwarded-|forwarded$|x-real-ip$|via$)/.test(name));

/** What to tell a player, if the store is why a request failed. */
async function storeTrouble(store: Store, failure: Error): Promise<string | undefined> {
  if (failure instanceof WordedError) return packWords(failure.words);
  const trouble: Error | void = await store.check().catch((error) => error);
  if (/disk is full|ENOSPC|^OOM|^MISCONF/m.test(`${failure.message}\n${trouble?.message}`))
    return 'The server’s disk is full. No table is lost; try again later';
  return trouble ? 'The server can’t reach its storage. No table is lost; try again later' : undefined;
}

/** Every route: health, invitations, the lobby, joining a table, and the built site if there is one. */
export function createSite(host: TableHost, lobby: Lobby, settings: SiteSettings): Application {
  const { store, log } = host;
  const { site, proxies, origins, invitations, publicAddress } = settings;
  const app = express().disable('x-powered-by').set('trust proxy', proxies);
  app.use(
    cors<Request>(({ headers: { origin = '', host } }, answer) => {
      const isAllowed =
        origins.includes(origin) || origins.includes('*') || origin.replace(/^https?:\/\//, '') === host;
      answer(null, { origin: isAllowed, credentials: true, methods: 'GET,POST', maxAge: 7200 });
    }),
  );

  app.get(['/health', '/__healthcheck'], async (_request, response) => {
    const isWell = await isReachable(store);
    const megabytes = Math.round(process.memoryUsage.rss() / 1e6);
    response
      .status(isWell ? 200 : 503)
      .json({ status: isWell ? 'ok' : 'the store is out of reach', tables: lobby.size, megabytes });
  });

  // Behind a proxy, this machine's own addresses are no way in, and no business of a visitor's.
  app.get('/invitations', (request, response) => void response.json(isProxied(request) ? [] : invitations()));

  // Only JSON is read, which another site's page can't send without asking first.
  app.post(JOIN_PATH, express.json({ limit: MAX_REQUEST_BYTES }), async (request, response) => {
    if (request.body === undefined) throw new Refusal('A request to join must be sent as application/json');
    const isRelayed = RELAYED in request.headers;
    const own = isRelayed || isProxied(request) ? {} : { publicAddress };
    response.json(await lobby.admit(readAdmission(request.body), clientAt(request.ip), isRelayed, own));
  });

  app.use('/lobby', express.json({ limit: 2 * MAX_REQUEST_BYTES }));
  app.post('/lobby/open', async (_request, response) => void response.json(await listedTables(host)));
  app.post(
    '/lobby/mine',
    async ({ body }, response) => void response.json(await visitedTables(host, readVisits(body))),
  );
  app.post('/lobby/quick', async ({ body }, response) => {
    const { game, tried } = readWish(body);
    response.json({ id: await quickTable(host, game, tried) });
  });

  if (site()) {
    app.get(['/', '/index.html'], async (_request, response) => {
      const page = await readFile(join(site()!, 'index.html'), 'utf8');
      // The mark tells the page that a server stands behind it, where a static copy has none.
      response.type('html').send(page.replace(/<\/head>|$/i, '<meta name="parlour-server" />$&'));
    });
    app.use((request, response, next) => express.static(site()!)(request, response, next));
  }

  // Express knows it by its four parameters.
  app.use((async (err, request, response, _next) => {
    if (response.headersSent) return void response.destroy();
    const isClients = err instanceof Refusal || err.status < 500;
    if (!isClients) log.warn({ err }, 'a request failed');
    let [code, error] = [503, 'The server can’t do that just now; try again'];
    if (isClients) [code, error] = [request.method === 'POST' ? REFUSED : err.status, err.message];
    if (err instanceof Refusal) error = packWords(err.words);
    const trouble = !isClients && (await storeTrouble(store, err));
    if (trouble) [code, error] = [STORE_FAILED, trouble];
    if (err.type === 'entity.too.large') error = `A request may take ${MAX_REQUEST_BYTES} bytes at most`;
    response.status(code).json({ code, error });
  }) satisfies ErrorRequestHandler);
  return app;
}
