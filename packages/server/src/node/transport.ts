import { WebSocketTransport } from '@colyseus/ws-transport';

type Socket = Parameters<WebSocketTransport['onConnection']>[0];

/** Pings each connection on a timer of its own. Colyseus pings them all at once, which holds up every table. */
export class StaggeredTransport extends WebSocketTransport {
  protected override autoTerminateUnresponsiveClients(interval: number, retries: number): void {
    this.wss.on('connection', (socket: Socket) => {
      // Colyseus puts the count back to 0 at each answer.
      const timer = setInterval(
        () => (socket.pingCount++ < retries ? socket.ping() : socket.terminate()),
        interval,
      );
      socket.once('close', () => clearInterval(timer));
    });
  }
}
