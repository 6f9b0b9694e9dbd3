import { Room, ServerError, type Client } from '@colyseus/core';
import { findGame, IllegalMove, Match, SaveError, type GameEntry, type Seat } from '@parlour/core';
import { createHash } from 'node:crypto';
import { MAX_REQUEST_BYTES, Refusal, REFUSED, type Reply } from '../protocol.js';
import { readAdmission, readOptions, readRequest, type Admission } from './messages.js';
import { StandIns } from './stand-ins.js';
import { LOG_FORMAT, Table, type Entry, type Opening } from './table.js';
import type { Venue } from './venue.js';

const MAX_SPECTATORS = 50;
const MAX_CONNECTIONS_TO_A_SEAT = 4;
const MAX_LOG_LENGTH = 200_000;

interface Guest {
  readonly key: string;
  /** Messages that may still be sent at once, as of `countedAt`. */
  allowance: number;
  countedAt: number;
}

const keyOf = (token: string): string => createHash('sha256').update(token).digest('base64url');

function forColyseus(error: unknown): unknown {
  return error instanceof Refusal || error instanceof SaveError
    ? new ServerError(REFUSED, error.message)
    : error;
}

/** A table while somebody is at it. It is made from the log when the first guest comes, in whichever process. */
export class TableRoom extends Room {
  static venue: Venue;

  // There is no state to patch. Turned off, this would have Colyseus tick each room's clock 60 times a second.
  override patchRate = 500;
  readonly #guests = new Map<Client, Guest>();
  #id = '';
  #length = 0;
  #table!: Table;
  #standIns: StandIns | undefined;
  #work: Promise<void> = Promise.resolve();
  #isStale = false;

  static override async onAuth(_token: string, options: unknown): Promise<true> {
    try {
      readAdmission(options);
      return true;
    } catch (error) {
      throw forColyseus(error);
    }
  }

  override async onCreate(options: unknown): Promise<void> {
    const { venue } = TableRoom;
    const { openRooms, limits } = venue;
    try {
      if (openRooms.size >= limits.tables)
        throw new Refusal(`The server is full: it holds ${limits.tables} tables at most`);
      openRooms.add(this);
      const entry = await this.#load(readAdmission(options));
      this.#standIns = new StandIns(venue, entry, this.#table, (...choice) =>
        this.#enqueue(() => this.#playForSeat(...choice)),
      );
    } catch (error) {
      openRooms.delete(this);
      throw forColyseus(error);
    }
    // Past this, Colyseus hangs up on a client that takes no notice of refusals.
    this.maxMessagesPerSecond = 10 * limits.messageRate;
    this.onMessage('*', (client, _type, text) => this.#receive(client, text));

    // Two processes can race to open one table. The older room gives way, and its guests come to this one.
    const channel = `parlour:opened:${this.#id}`;
    await this.presence.subscribe(channel, (roomId: string) => roomId !== this.roomId && this.#giveUp());
    await this.presence.publish(channel, this.roomId);
    venue.log.info({ table: this.#id, game: this.#table.match.game.id }, 'table opened');
  }

  override onJoin(client: Client, { token }: Admission): void {
    const key = keyOf(token);
    const viewer = this.#table.viewerOf(key);
    const alike = [...this.#guests.values()].filter(
      (guest) => this.#table.viewerOf(guest.key) === viewer,
    ).length;
    const [most, what] =
      viewer === 'spectator'
        ? [MAX_SPECTATORS, 'A table has room for % spectators']
        : [MAX_CONNECTIONS_TO_A_SEAT, 'A seat can be open in % places'];
    if (alike >= most) throw new ServerError(REFUSED, what.replace('%', String(most)));
    if (this.#isStale) throw new Error('The table is moving to another room');
    this.#guests.set(client, {
      key,
      allowance: 2 * TableRoom.venue.limits.messageRate,
      countedAt: performance.now(),
    });
    if (viewer !== 'spectator') this.#standIns!.timedOut.delete(viewer);
    this.#enqueue(() => this.#publish());
  }

  override onLeave(client: Client): void {
    if (this.#guests.delete(client)) this.#enqueue(() => this.#publish());
  }

  override async onDispose(): Promise<void> {
    this.#isStale = true;
    this.#standIns?.stop();
    await this.#work;
    if (TableRoom.venue.openRooms.delete(this)) TableRoom.venue.log.info({ table: this.#id }, 'table closed');
  }

  async #load({ table, token, setup }: Admission): Promise<GameEntry> {
    const { store, plugins } = TableRoom.venue;
    const log: Entry[] = (await store.read(table)).map((line) => JSON.parse(line));
    const opening = log[0] as Opening | undefined;
    if (opening && opening.format > LOG_FORMAT)
      throw new Refusal('The table was made by a newer release of the server');
    const id = opening?.record.game ?? setup?.game;
    if (id === undefined) throw new Refusal('There is no such table; it may have expired');
    const entry = findGame(plugins, id);
    if (!entry) throw new Refusal(`This server has no game '${id}'`);
    const game = await entry.logic();

    [this.#id, this.#length] = [table, log.length];
    if (!opening) {
      const options = readOptions(entry, setup!.options);
      let match: Match;
      try {
        match = new Match(game, { options, seats: setup!.seats ?? entry.seats?.default });
      } catch (cause) {
        throw new Refusal((cause as Error).message, { cause });
      }
      log.push({ kind: 'open', format: LOG_FORMAT, host: keyOf(token), record: match.save() });
      await store.append(table, this.#length++, JSON.stringify(log[0]));
    }
    this.#table = new Table(game, log);
    return entry;
  }

  /** One thing at a time, so that no client is shown a change before it is stored. */
  #enqueue(task: () => void | Promise<void>): void {
    this.#work = this.#work
      .then(() => (this.#isStale ? undefined : task()))
      .catch((err) => {
        TableRoom.venue.log.error(
          { err, table: this.#id },
          'a table failed, and will be opened again from its log',
        );
        this.#giveUp();
      });
  }

  #giveUp(): void {
    this.#isStale = true;
    this.#standIns?.stop();
    setImmediate(() => this.disconnect().catch(() => {}));
  }

  #receive(client: Client, text: unknown): void {
    const guest = this.#guests.get(client);
    if (!guest) return;
    let id: number | null = null;
    const reply = (refusal?: string): void =>
      client.send('reply', JSON.stringify({ id, refusal } satisfies Reply));
    try {
      const { messageRate } = TableRoom.venue.limits;
      const now = performance.now();
      guest.allowance = Math.min(
        2 * messageRate,
        guest.allowance + ((now - guest.countedAt) * messageRate) / 1000,
      );
      guest.countedAt = now;
      if (guest.allowance < 1) throw new Refusal(`Too many messages: the limit is ${messageRate} a second`);
      guest.allowance--;
      if (typeof text !== 'string') throw new Refusal('Malformed message: it must be JSON text');
      if (Buffer.byteLength(text) > MAX_REQUEST_BYTES)
        throw new Refusal(`A message may take ${MAX_REQUEST_BYTES} bytes at most`);
      const value = JSON.parse(text);
      if (Number.isSafeInteger(value?.id)) id = value.id;
      const request = readRequest(value);
      this.#enqueue(async () => reply(await this.#grant(guest.key, request)));
    } catch (error) {
      reply(error instanceof Refusal ? error.message : 'Malformed message: it is not JSON');
    }
  }

  /** Gives the reason if the request is refused. */
  async #grant(key: string, request: ReturnType<typeof readRequest>): Promise<string | undefined> {
    const viewer = this.#table.viewerOf(key);
    let entry: Entry | undefined;
    try {
      if (this.#length >= MAX_LOG_LENGTH) throw new Refusal('This table is worn out; make a new one');
      entry = this.#table.grant(key, request, this.#isAway);
    } catch (err) {
      if (err instanceof Refusal || err instanceof IllegalMove) return err.message;
      // The game's own error might name a hidden card.
      TableRoom.venue.log.error({ err, table: this.#id }, 'a game failed on a move');
      return 'The game failed on that move';
    }
    const wasOut = viewer !== 'spectator' && this.#standIns!.timedOut.delete(viewer);
    if (entry) await this.#store(entry);
    else if (wasOut) this.#publish();
    return undefined;
  }

  async #playForSeat(seat: Seat, move: unknown, isWanted: () => boolean): Promise<void> {
    if (!isWanted() || this.#length >= MAX_LOG_LENGTH) return;
    const table = this.#table;
    let entry: Entry;
    try {
      entry = table.play(seat, move);
    } catch (err) {
      TableRoom.venue.log.warn(
        { err, table: this.#id },
        'a bot’s move was refused, so its first move is played',
      );
      entry = table.play(seat, table.match.moves(seat)[0]);
    }
    if (table.sitters[seat]?.kind === 'player') this.#standIns!.timedOut.add(seat);
    await this.#store(entry);
  }

  async #store(entry: Entry): Promise<void> {
    await TableRoom.venue.store.append(this.#id, this.#length++, JSON.stringify(entry));
    this.#publish();
  }

  readonly #isConnected = (seat: Seat): boolean =>
    [...this.#guests.values()].some(({ key }) => this.#table.viewerOf(key) === seat);
  readonly #isAway = (seat: Seat): boolean => this.#standIns!.timedOut.has(seat) || !this.#isConnected(seat);

  #publish(): void {
    if (this.#isStale) return;
    for (const [client, { key }] of this.#guests)
      client.send('state', JSON.stringify(this.#table.stateFor(key, this.#isAway)));
    this.#standIns!.update(this.#isConnected);
  }
}
