import { matchMaker, type IRoomCache } from '@colyseus/core';
import { setTimeout as pause } from 'node:timers/promises';
import { errorFor, Refusal, ROOM } from '@parlour/client/internal';
import { LEASE, type Cluster } from './cluster.js';
import { loadTable } from './load-table.js';
import { keyOf, type Admission } from './messages.js';
import { OpenTable } from './open-table.js';
import type { RoomOptions } from './room.js';
import type { TableHost } from './table-host.js';
import type { Table } from './table.js';

export const JOIN_PATH = `/matchmake/joinOrCreate/${ROOM}`;
/** Marks what one process passes to another, so that nothing is passed twice. */
export const RELAYED = 'parlour-relayed';

const RETRY_GAP = 250;
const DISPLACED_TIME = 10_000;
const HOUR = 3600;

interface Held {
  readonly table: OpenTable;
  readonly room: IRoomCache;
}

/** Finds a guest's table: open here, held by another process, or yet to be opened. */
export class Lobby {
  readonly #host: TableHost;
  readonly #cluster: Cluster | undefined;
  readonly #held = new Map<string, Held>();
  /** How many of the open tables each client opened. */
  readonly #holdings = new Map<string, number>();
  /** Empty tables that have just been closed to make room. */
  readonly #displaced = new Set<string>();
  readonly #opening = new Map<string, Promise<unknown>>();

  constructor(host: TableHost, cluster: Cluster | undefined) {
    [this.#host, this.#cluster] = [host, cluster];
  }

  get size(): number {
    return this.#held.size;
  }

  /** Gives a reservation, with which to open a socket. `own` is added to it if the table is in this process. */
  async admit(
    admission: Admission,
    client: string | undefined,
    isRelayed: boolean,
    own: object,
  ): Promise<object> {
    const id = admission.table;
    // Long enough for the lease of a dead process to run out.
    const deadline = performance.now() + LEASE + 2000;
    for (;;) {
      // Another guest's refusal need not be this one's.
      while (this.#opening.has(id)) await this.#opening.get(id)!.catch(() => {});
      const held = this.#held.get(id);
      if (held)
        return { ...(await matchMaker.reserveSeatFor(held.room, { key: keyOf(admission.token) })), ...own };

      const opening = this.#open(admission, client).finally(() => this.#opening.delete(id));
      this.#opening.set(id, opening);
      const holder = await opening;
      if (holder === undefined) continue;
      if (isRelayed) throw new Error('The table has moved on to another process');
      try {
        return await relay(holder, admission);
      } catch (error) {
        if (error instanceof Refusal || performance.now() > deadline) throw error;
        await pause(RETRY_GAP);
      }
    }
  }

  /** Closes the tables that others took while this process was out of touch. Their guests will go there. */
  reclaim(): Promise<unknown> {
    return Promise.all(
      [...this.#held].map(async ([id, { table }]) => (await this.#cluster!.claim(id)) && table.close()),
    );
  }

  /** Closes every table. Their guests come back, and open them anew. */
  closeAll(): void {
    for (const { table } of this.#held.values()) table.close();
  }

  /** Throws a `Refusal` unless this client may open one more table, and the process can hold it. */
  async #makeRoom(
    stored: Table | undefined,
    { table: id, token }: Admission,
    client: string | undefined,
  ): Promise<void> {
    const { limits, store } = this.#host;
    const count = limits.clientTables;
    if (client !== undefined && this.#holdings.get(client)! > count)
      throw new Refusal({
        phrase: 'Your address has {count} tables open, which is the limit. Close one first',
        count,
      });
    if (client !== undefined && !stored && (await store.count(`made:${client}`, HOUR)) > 2 * count)
      throw new Refusal({
        phrase: 'Your address has made {count} tables in an hour, which is the limit. Try again later',
        count: 2 * count,
      });
    // This table is among those being opened.
    if (this.size + this.#opening.size <= limits.tables) return;
    // Its guests come back by themselves, and empty tables would take turns for ever.
    const mayDisplace = !this.#displaced.has(id);
    const oldestEmpty = mayDisplace && [...this.#held].find(([, { table }]) => table.isEmpty);
    if (oldestEmpty) {
      this.#held.delete(oldestEmpty[0]);
      oldestEmpty[1].table.close();
      this.#displaced.add(oldestEmpty[0]);
      setTimeout(() => this.#displaced.delete(oldestEmpty[0]), DISPLACED_TIME).unref();
    } else if (!stored?.known.some((person) => person.key === keyOf(token))) {
      throw new Refusal({
        phrase: 'The server is full: it holds {count} tables at most',
        count: limits.tables,
      });
    }
  }

  #hold(client: string | undefined, change: number): void {
    if (client === undefined) return;
    const count = (this.#holdings.get(client) ?? 0) + change;
    if (count > 0) this.#holdings.set(client, count);
    else this.#holdings.delete(client);
  }

  /** Gives the address of the process that holds the table, if this one can't have it. */
  async #open(admission: Admission, client: string | undefined): Promise<string | undefined> {
    const [host, id] = [this.#host, admission.table];
    const holder = await this.#cluster?.claim(id);
    if (holder) return holder;
    this.#hold(client, 1);
    try {
      const makeRoom = (stored: Table | undefined): Promise<void> =>
        this.#makeRoom(stored, admission, client);
      const table = new OpenTable(host, await loadTable(host, admission, makeRoom));
      const options: RoomOptions = { open: () => table, messageRate: host.limits.messageRate };
      this.#held.set(id, { table, room: await matchMaker.handleCreateRoom(ROOM, options) });
      host.log.info({ table: id, game: table.game }, 'table opened');
      void table.closed.then(() => {
        this.#held.delete(id);
        this.#hold(client, -1);
        this.#cluster?.release(id);
        host.log.info({ table: id }, 'table closed');
      });
      return undefined;
    } catch (error) {
      this.#hold(client, -1);
      this.#cluster?.release(id);
      throw error;
    }
  }
}

async function relay(address: string, admission: Admission): Promise<object> {
  const response = await fetch(`http://${address}${JOIN_PATH}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', [RELAYED]: 'yes' },
    body: JSON.stringify(admission),
    signal: AbortSignal.timeout(LEASE),
  });
  const body = (await response.json()) as { error?: string };
  if (response.ok) return body;
  throw errorFor(response.status, body.error!) ?? new Error(body.error);
}
