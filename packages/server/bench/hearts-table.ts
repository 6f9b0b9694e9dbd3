import { Client, type Room } from '@colyseus/sdk';
import { PROTOCOL, ROOM, type StateMessage, type Reply, type Request } from '@parlour/client/internal';
import { createSeed } from '@parlour/core/internal';
import { HEARTS, SEATS, type Mover } from './load.js';

export const connections: Room[] = [];

/** What a seat would ask for next, if anything. */
function nextRequest({
  outcome,
  round,
  seat,
  turn,
  position,
  takeBacks,
  moves,
}: StateMessage): Request | undefined {
  if (outcome) return { kind: 'again', round };
  return seat === 'spectator' || moves.length === 0
    ? undefined
    : { kind: 'move', round, seat, turn, position, takeBacks, move: moves[0] };
}

/** Four players on bare sockets, as the peer has. Each reads all that it is sent, and keeps only its next request. */
export async function openHearts(url: string): Promise<Mover> {
  const table = createSeed().slice(0, 24);
  const next: (Request | undefined)[] = [];
  const rooms: Room[] = [];
  let onNews = (): void => {};
  let onReply = (_reply: Reply): void => {};
  let id = 0;

  async function ask(seat: number, request: Request): Promise<void> {
    rooms[seat]!.send('request', JSON.stringify({ id: ++id, ...request }));
    const { refusal } = await new Promise<Reply>((resolve) => (onReply = resolve));
    if (refusal !== undefined) throw new Error(refusal);
  }

  const heard: string[] = [];
  for (const seat of SEATS) {
    const setup = seat === 0 ? { game: 'hearts', options: HEARTS } : undefined;
    const room = await new Client(url).joinOrCreate(ROOM, {
      protocol: PROTOCOL,
      table,
      token: createSeed(),
      setup,
    });
    room.reconnection.enabled = false;
    room.onMessage('reply', (text: string) => onReply(JSON.parse(text)));
    room.onMessage('state', (text: string) => {
      const bulletin: StateMessage = JSON.parse(text);
      [next[seat], heard[seat]] = [
        nextRequest(bulletin),
        `${bulletin.status} ${bulletin.round} ${bulletin.position}`,
      ];
      onNews();
    });
    rooms.push(room);
    await ask(seat, { kind: 'sit', name: `Seat ${seat}`, seat });
  }
  connections.push(...rooms);

  return async () => {
    while (heard.some((one) => one !== heard[0])) await new Promise<void>((resolve) => (onNews = resolve));
    const seat = next.findIndex(Boolean);
    const before = heard[seat];
    await ask(seat, next[seat]!);
    if (heard[seat] === before) throw new Error('A move was answered, but not shown');
  };
}
