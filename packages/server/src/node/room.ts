import { ClientState, Protocol, Room, ServerError, type Client } from '@colyseus/core';
import { MAX_REQUEST_BYTES, packWords, Refusal, REFUSED, type Reply } from '@parlour/client/internal';
import { readRequest } from './messages.js';
import type { Guest, OpenTable } from './open-table.js';

const HANDSHAKE_TIME = 15_000;

interface Connection {
  readonly guest: Guest;
  /** Messages that may still be sent at once, as of `countedAt`. */
  allowance: number;
  countedAt: number;
  unanswered: number;
}

export interface RoomOptions {
  readonly open: () => OpenTable;
  readonly messageRate: number;
}

const REQUEST = Buffer.from([Protocol.ROOM_DATA, 0xa7, ...Buffer.from('request')]);

/** In MessagePack, whose other types can make a few bytes unpack into gigabytes. */
const startsText = (byte = 0): boolean => byte >> 5 === 0b101 || (byte >= 0xd9 && byte <= 0xdb);

/** The connections to an open table. It reads their messages, and limits them. */
export class TableRoom extends Room {
  // There is no state to patch. Turned off, this would have Colyseus tick each room's clock 60 times a second.
  override patchRate = 1000;
  readonly #connections = new Map<Client, Connection>();
  #table!: OpenTable;
  #messageRate = 0;

  override onCreate({ open, messageRate }: RoomOptions): void {
    [this.#table, this.#messageRate] = [open(), messageRate];
    // Past this, Colyseus hangs up on a client that takes no notice of refusals.
    this.maxMessagesPerSecond = 10 * messageRate;
    this.onMessage('request', (client, text) => this.#receive(client, text));
    void this.#table.closed.then(() => setImmediate(() => this.disconnect().catch(() => {})));

    // Colyseus trusts what it decodes, and a frame that surprises it ends the process. So it sees only these.
    const decode = this['_onMessage'].bind(this);
    this['_onMessage'] = (client: Client, frame: Buffer): void => {
      const isRequest = REQUEST.equals(frame.subarray(0, REQUEST.length));
      if (isRequest) decode(client, startsText(frame[REQUEST.length]) ? frame : REQUEST);
      else if (frame.length === 1 && frame[0] !== Protocol.ROOM_DATA && frame[0] !== Protocol.ROOM_DATA_BYTES)
        decode(client, frame);
      else client.leave(1003);
    };
  }

  override onJoin(client: Client, { key }: { key: string }): void {
    const guest: Guest = { key, tell: (state) => client.send('state', state) };
    try {
      this.#table.admit(guest);
    } catch (error) {
      throw error instanceof Refusal ? new ServerError(REFUSED, packWords(error.words)) : error;
    }
    this.#connections.set(client, {
      guest,
      allowance: 2 * this.#messageRate,
      countedAt: performance.now(),
      unanswered: 0,
    });
    // Until a client finishes its handshake, all that it is sent piles up.
    this.clock.setTimeout(() => client.state === ClientState.JOINING && client.leave(), HANDSHAKE_TIME);
  }

  override async onLeave(client: Client): Promise<void> {
    const connection = this.#connections.get(client);
    this.#connections.delete(client);
    if (connection) this.#table.dismiss(connection.guest);
    // Colyseus keeps the room until this is done.
    await this.#table.settled();
  }

  override onDispose(): void {
    this.#table.close();
  }

  #receive(client: Client, text: unknown): void {
    const connection = this.#connections.get(client);
    if (!connection) return;
    let id: number | null = null;
    function reply(refusal?: Refusal): void {
      const words = typeof refusal?.words === 'object' ? refusal.words : undefined;
      client.send('reply', JSON.stringify({ id, refusal: refusal?.message, words } satisfies Reply));
    }
    try {
      this.#count(connection);
      if (typeof text !== 'string') throw new Refusal('Malformed message: it must be JSON text');
      if (Buffer.byteLength(text) > MAX_REQUEST_BYTES)
        throw new Refusal({ phrase: 'A message may take {count} bytes at most', count: MAX_REQUEST_BYTES });
      const value = JSON.parse(text);
      if (Number.isSafeInteger(value?.id)) id = value.id;
      const request = readRequest(value);
      connection.unanswered++;
      this.#table.ask(connection.guest, request, (refusal) => (connection.unanswered--, reply(refusal)));
    } catch (error) {
      reply(error instanceof Refusal ? error : new Refusal('Malformed message: it is not JSON'));
    }
  }

  #count(connection: Connection): void {
    const [rate, now] = [this.#messageRate, performance.now()];
    connection.allowance = Math.min(
      2 * rate,
      connection.allowance + ((now - connection.countedAt) * rate) / 1000,
    );
    connection.countedAt = now;
    if (connection.allowance < 1 || connection.unanswered >= 2 * rate)
      throw new Refusal({ phrase: 'Too many messages: the limit is {count} a second', count: rate });
    connection.allowance--;
  }
}
