import { matchMaker } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import type { IncomingMessage } from 'node:http';
import { connect } from 'node:net';
import { pipeline, type Duplex } from 'node:stream';
import type { Cluster } from './cluster.js';
import { RELAYED } from './lobby.js';

type Socket = Parameters<WebSocketTransport['onConnection']>[0];

/** A frame past this size closes its connection unread. */
const MAX_FRAME_BYTES = 64 * 1024;
const PING_GAP = 5000;
const PINGS_MISSED = 2;
const SOCKET_PATH =
  /^\/(?<process>[\w-]{9})\/(?<room>[\w-]{9})\?(?:.*&)?sessionId=(?<session>[\w-]{9})(?:&|$)/;

/** Takes the sockets of this process's tables, and passes the rest on to the process that holds theirs. */
export class TableTransport extends WebSocketTransport {
  readonly #cluster: Cluster | undefined;
  readonly #sockets = new Set<Duplex>();

  constructor(cluster: Cluster | undefined) {
    super({ noServer: true, maxPayload: MAX_FRAME_BYTES });
    this.#cluster = cluster;
    // Each has a timer of its own. Colyseus would ping them all at once, which holds up every table.
    this.wss.on('connection', (socket: Socket) => {
      // Colyseus puts the count back to 0 at each answer.
      const timer = setInterval(
        () => (socket.pingCount++ < PINGS_MISSED ? socket.ping() : socket.terminate()),
        PING_GAP,
      );
      // A client that has just spoken needs no ping.
      socket.on('message', () => ((socket.pingCount = 0), timer.refresh()));
      socket.once('close', () => clearInterval(timer));
    });
  }

  readonly upgrade = async (request: IncomingMessage, socket: Duplex, head: Buffer): Promise<void> => {
    this.#sockets.add(socket);
    socket.on('error', () => socket.destroy()).once('close', () => this.#sockets.delete(socket));
    const { process, room, session } = SOCKET_PATH.exec(request.url!)?.groups ?? {};
    if (process === matchMaker.processId && ![room, session].includes('__proto__')) {
      // Colyseus is given nothing else of what the client wrote.
      request.url = `/${process}/${room}?sessionId=${session}`;
      return this.wss.handleUpgrade(request, socket, head, (ws) =>
        this.wss.emit('connection', ws, { url: request.url, headers: {}, socket }),
      );
    }
    const mayRelay = process !== undefined && !request.headers[RELAYED];
    const address = mayRelay ? await this.#cluster?.addressOf(process).catch(() => undefined) : undefined;
    if (address) relay(address, request, socket, head);
    else
      socket.end('HTTP/1.1 404 Not Found\r\nConnection: close\r\nContent-Length: 0\r\n\r\n', () =>
        socket.destroy(),
      );
  };

  /** Drops the sockets that are left once the rooms have said goodbye. */
  dropAll(): void {
    for (const socket of this.#sockets) socket.destroy();
  }
}

function relay(address: string, { url, headers }: IncomingMessage, socket: Duplex, head: Buffer): void {
  const { hostname, port } = new URL(`http://${address}`);
  const peer = connect({ host: hostname.replace(/^\[|\]$/g, ''), port: Number(port || 80), noDelay: true });
  // The holder pings, so a long silence means that it has gone.
  peer.setTimeout((PINGS_MISSED + 1) * PING_GAP, () => peer.destroy());
  const lines = Object.entries({ ...headers, [RELAYED]: 'yes' }).map(
    ([name, value]) => `${name}: ${value}\r\n`,
  );
  peer.write(`GET ${url} HTTP/1.1\r\n${lines.join('')}\r\n`, 'latin1');
  peer.write(head);
  pipeline(socket, peer, socket, () => (peer.destroy(), socket.destroy()));
}
