import express, { type Application } from 'express';
import { readFileSync } from 'node:fs';
import type { RequestListener, Server } from 'node:http';
import { join } from 'node:path';
import { MAX_REQUEST_BYTES, REFUSED } from '@parlour/client/protocol';
import type { TableHost } from './table-host.js';

/** The health route, and the built site if there is one. */
export function addRoutes(app: Application, { store, openRooms }: TableHost, site: string | undefined): void {
  app.disable('x-powered-by');
  app.get('/health', async (_request, response) => {
    const isWell = await store.check().then(
      () => true,
      () => false,
    );
    const megabytes = Math.round(process.memoryUsage.rss() / 1e6);
    response
      .status(isWell ? 200 : 503)
      .json({ status: isWell ? 'ok' : 'the store is out of reach', tables: openRooms.size, megabytes });
  });
  if (!site) return;
  app.get(['/', '/index.html'], (_request, response) => {
    // The mark tells the page that a server stands behind it, where a static copy has none.
    const page = readFileSync(join(site, 'index.html'), 'utf8');
    response.type('html').send(page.replace(/<\/head>|$/i, '<meta name="parlour-server" />$&'));
  });
  app.use(express.static(site));
}

/** Colyseus reads a request to join whole, however long it is, so a long one is turned away before it gets there. */
export function limitBodies(server: Server): void {
  const listeners = server.listeners('request') as RequestListener[];
  server.removeAllListeners('request');
  server.on('request', (request, response) => {
    if (request.method !== 'POST' || Number(request.headers['content-length']) <= MAX_REQUEST_BYTES) {
      for (const listener of listeners) listener(request, response);
      return;
    }
    response.writeHead(REFUSED, { 'content-type': 'application/json', connection: 'close' });
    response.end(
      JSON.stringify({
        code: REFUSED,
        error: `A request must state its length, and may take ${MAX_REQUEST_BYTES} bytes at most`,
      }),
    );
  });
}
