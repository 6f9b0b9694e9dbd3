import { Room, ServerError, type Client } from '@colyseus/core';
import { findGame, IllegalMove, Match, SaveError, type GameEntry, type LiveOptions } from '@parlour/core';
import type { Player, Seat, Turn } from '@parlour/core';
import { createHash } from 'node:crypto';
import { MAX_REQUEST_BYTES, Refusal, REFUSED, type Reply, type TableState } from '@parlour/client/protocol';
import { readAdmission, readOptions, readRequest, type Admission } from './messages.js';
import { LOG_FORMAT, Table, type Entry, type Opening } from './table.js';
import type { TableHost } from './table-host.js';

const MAX_SPECTATORS = 50;
const MAX_CONNECTIONS_TO_A_SEAT = 4;
const MAX_LOG_LENGTH = 200_000;

interface Guest {
  readonly key: string;
  /** Messages that may still be sent at once, as of `countedAt`. */
  allowance: number;
  countedAt: number;
  told?: TableState;
}

const keyOf = (token: string): string => createHash('sha256').update(token).digest('base64url');

function forColyseus(error: unknown): unknown {
  return error instanceof Refusal || error instanceof SaveError
    ? new ServerError(REFUSED, error.message)
    : error;
}

/** A table while somebody is at it. It is made from the log when the first guest comes, in whichever process. */
export class TableRoom extends Room {
  static host: TableHost;

  // There is no state to patch. Turned off, this would have Colyseus tick each room's clock 60 times a second.
  override patchRate = 500;
  readonly #guests = new Map<Client, Guest>();
  #id = '';
  #length = 0;
  #table!: Table;
  #isLocalOnly: GameEntry['isLocalOnly'];
  /** Players who ran out of time, and for whom a bot plays until they come back. */
  readonly #timedOut = new Set<Seat>();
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
    const { host } = TableRoom;
    const { openRooms, limits } = host;
    try {
      if (openRooms.size >= limits.tables)
        throw new Refusal(`The server is full: it holds ${limits.tables} tables at most`);
      openRooms.add(this);
      await this.#load(readAdmission(options));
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
    host.log.info({ table: this.#id, game: this.#table.live.game.id }, 'table opened');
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
      allowance: 2 * TableRoom.host.limits.messageRate,
      countedAt: performance.now(),
    });
    if (viewer !== 'spectator') this.#timedOut.delete(viewer);
    this.#enqueue(() => this.#publish());
  }

  override onLeave(client: Client): void {
    if (this.#guests.delete(client)) this.#enqueue(() => this.#publish());
  }

  override async onDispose(): Promise<void> {
    this.#isStale = true;
    this.#table?.live.close();
    await this.#work;
    if (TableRoom.host.openRooms.delete(this)) TableRoom.host.log.info({ table: this.#id }, 'table closed');
  }

  async #load({ table, token, setup }: Admission): Promise<void> {
    const { store, plugins } = TableRoom.host;
    const log: Entry[] = (await store.read(table)).map((line) => JSON.parse(line));
    const opening = log[0] as Opening | undefined;
    if (opening && opening.format > LOG_FORMAT)
      throw new Refusal('The table was made by a newer release of the server');
    const id = opening?.entry ?? opening?.record.game ?? setup?.game;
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
      log.push({ kind: 'open', format: LOG_FORMAT, host: keyOf(token), entry: id, record: match.save() });
      await store.append(table, this.#length++, JSON.stringify(log[0]));
    }
    this.#isLocalOnly = entry.isLocalOnly;
    this.#table = new Table(game, log, this.#botsFor(entry));
    if (TableRoom.host.pace === 0) this.#table.live.setSpeed(0);
  }

  #botsFor(entry: GameEntry): LiveOptions {
    const { host } = TableRoom;
    return {
      pace: host.pace ?? entry.pace,
      autoPlay: entry.autoPlay,
      think: async ({ seed, ...situation }) =>
        situation.moves.length > 1 ? host.think({ ...situation, game: entry.id }) : situation.moves[0],
      schedule: (play) => this.#enqueue(() => this.#playForSeat(entry, play)),
      onerror: (err) => host.log.error({ err, table: this.#id }, 'a bot failed, so its first move is played'),
    };
  }

  /** One thing at a time, so that no client is shown a change before it is stored. */
  #enqueue(task: () => void | Promise<void>): void {
    this.#work = this.#work
      .then(() => (this.#isStale ? undefined : task()))
      .catch((err) => {
        TableRoom.host.log.error(
          { err, table: this.#id },
          'a table failed, and will be opened again from its log',
        );
        this.#giveUp();
      });
  }

  #giveUp(): void {
    this.#isStale = true;
    this.#table?.live.close();
    setImmediate(() => this.disconnect().catch(() => {}));
  }

  #receive(client: Client, text: unknown): void {
    const guest = this.#guests.get(client);
    if (!guest) return;
    let id: number | null = null;
    const reply = (refusal?: string): void =>
      client.send('reply', JSON.stringify({ id, refusal } satisfies Reply));
    try {
      const { messageRate } = TableRoom.host.limits;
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
      if (request.kind === 'move' && this.#isLocalOnly?.(request.move))
        throw new Refusal('That move can’t be made online');
      entry = this.#table.grant(key, request, this.#isAway);
    } catch (err) {
      if (err instanceof Refusal || err instanceof IllegalMove) return err.message;
      // The game's own error might name a hidden card.
      TableRoom.host.log.error({ err, table: this.#id }, 'a game failed on a move');
      return 'The game failed on that move';
    }
    const wasOut = viewer !== 'spectator' && this.#timedOut.delete(viewer);
    if (entry) await this.#store(entry);
    else if (wasOut) this.#publish();
    return undefined;
  }

  async #playForSeat({ isAutomatic }: GameEntry, play: () => Turn | undefined): Promise<void> {
    const turn = this.#length < MAX_LOG_LENGTH ? play() : undefined;
    if (!turn) return;
    const [seat, move] = turn;
    if (this.#table.sitters[seat]?.kind === 'player' && !isAutomatic?.(move)) this.#timedOut.add(seat);
    await this.#store(this.#table.note(turn));
  }

  async #store(entry: Entry): Promise<void> {
    await TableRoom.host.store.append(this.#id, this.#length++, JSON.stringify(entry));
    this.#publish();
  }

  readonly #isConnected = (seat: Seat): boolean =>
    [...this.#guests.values()].some(({ key }) => this.#table.viewerOf(key) === seat);
  readonly #isAway = (seat: Seat): boolean => this.#timedOut.has(seat) || !this.#isConnected(seat);

  #publish(): void {
    if (this.#isStale) return;
    const table = this.#table;
    for (const [client, guest] of this.#guests) {
      guest.told = table.stateFor(guest.key, this.#isAway, guest.told);
      client.send('state', JSON.stringify(guest.told));
    }
    table.live.setPlayers(table.sitters.map((_, seat) => this.#playerIn(seat)));
  }

  #playerIn(seat: Seat): Player {
    const { sitters, status } = this.#table;
    const { turnSeconds, awaySeconds } = TableRoom.host.limits;
    if (status !== 'playing') return { kind: 'remote' };
    if (sitters[seat]?.kind === 'bot' || this.#timedOut.has(seat)) return { kind: 'bot' };
    // Alone at a table, a player keeps nobody waiting.
    if (sitters.length === 1) return { kind: 'remote' };
    return { kind: 'remote', timeLimit: 1000 * (this.#isConnected(seat) ? turnSeconds : awaySeconds) };
  }
}
