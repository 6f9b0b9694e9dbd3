import cors from 'cors';
import express, { type Application, type ErrorRequestHandler, type Request } from 'express';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { MAX_REQUEST_BYTES, Refusal, REFUSED } from '@parlour/client/internal';
import { JOIN_PATH, RELAYED, type Lobby } from './lobby.js';
import { readAdmission } from './messages.js';
import { isReachable } from './store.js';
import type { TableHost } from './table-host.js';

export interface SiteSettings {
  /** A folder of static files. */
  readonly site: string | undefined;
  /** The origins of other sites whose pages may join tables. */
  readonly origins: readonly string[];
  /** Where friends reach the site, for a page that was opened by a loopback address. */
  readonly invitations: () => readonly string[];
  readonly publicAddress: string | undefined;
}

const isProxied = ({ headers }: Request): boolean =>
  Object.keys(headers).some((name) => /^(x-forwarded-|forwarded$|x-real-ip$|via$)/.test(name));

/** Every route: health, invitations, joining a table, and the built site if there is one. */
export function createSite({ store, log }: TableHost, lobby: Lobby, settings: SiteSettings): Application {
  const { site, origins, invitations, publicAddress } = settings;
  const app = express().disable('x-powered-by');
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
    response.json(await lobby.admit(readAdmission(request.body), isRelayed, own));
  });

  if (site) {
    app.get(['/', '/index.html'], async (_request, response) => {
      const page = await readFile(join(site, 'index.html'), 'utf8');
      // The mark tells the page that a server stands behind it, where a static copy has none.
      response.type('html').send(page.replace(/<\/head>|$/i, '<meta name="parlour-server" />$&'));
    });
    app.use(express.static(site));
  }

  // Express knows it by its four parameters.
  app.use(((err, request, response, _next) => {
    if (response.headersSent) return void response.destroy();
    const isClients = err instanceof Refusal || err.status < 500;
    if (!isClients) log.warn({ err }, 'a request failed');
    let [code, error] = [503, 'The server can’t do that just now; try again'];
    if (isClients) [code, error] = [request.method === 'POST' ? REFUSED : err.status, err.message];
    if (err.type === 'entity.too.large') error = `A request may take ${MAX_REQUEST_BYTES} bytes at most`;
    response.status(code).json({ code, error });
  }) satisfies ErrorRequestHandler);
  return app;
}
