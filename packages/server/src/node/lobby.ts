import { matchMaker, type IRoomCache } from '@colyseus/core';
import { setTimeout as pause } from 'node:timers/promises';
import { Refusal, REFUSED, ROOM } from '@parlour/client/internal';
import { LEASE, type Cluster } from './cluster.js';
import { loadTable } from './load-table.js';
import { keyOf, type Admission } from './messages.js';
import { OpenTable } from './open-table.js';
import type { RoomOptions } from './room.js';
import type { TableHost } from './table-host.js';

export const JOIN_PATH = `/matchmake/joinOrCreate/${ROOM}`;
/** Marks what one process passes to another, so that nothing is passed twice. */
export const RELAYED = 'parlour-relayed';

const RETRY_GAP = 250;

interface Held {
  readonly table: OpenTable;
  readonly room: IRoomCache;
}

/** Finds a guest's table: open here, held by another process, or yet to be opened. */
export class Lobby {
  readonly #host: TableHost;
  readonly #cluster: Cluster | undefined;
  readonly #held = new Map<string, Held>();
  readonly #opening = new Map<string, Promise<unknown>>();

  constructor(host: TableHost, cluster: Cluster | undefined) {
    [this.#host, this.#cluster] = [host, cluster];
  }

  get size(): number {
    return this.#held.size;
  }

  /** Gives a reservation, with which to open a socket. `own` is added to it if the table is in this process. */
  async admit(admission: Admission, isRelayed: boolean, own: object): Promise<object> {
    const id = admission.table;
    // Long enough for the lease of a dead process to run out.
    const deadline = performance.now() + LEASE + 2000;
    for (;;) {
      // Another guest's refusal need not be this one's.
      while (this.#opening.has(id)) await this.#opening.get(id)!.catch(() => {});
      const held = this.#held.get(id);
      if (held)
        return { ...(await matchMaker.reserveSeatFor(held.room, { key: keyOf(admission.token) })), ...own };

      const opening = this.#open(admission).finally(() => this.#opening.delete(id));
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

  /** Gives the address of the process that holds the table, if this one can't have it. */
  async #open(admission: Admission): Promise<string | undefined> {
    const [host, id] = [this.#host, admission.table];
    const holder = await this.#cluster?.claim(id);
    if (holder) return holder;
    try {
      // This table is among those being opened.
      const isFull = this.size + this.#opening.size > host.limits.tables;
      const table = new OpenTable(host, await loadTable(host, admission, isFull));
      const options: RoomOptions = { open: () => table, messageRate: host.limits.messageRate };
      this.#held.set(id, { table, room: await matchMaker.handleCreateRoom(ROOM, options) });
      host.log.info({ table: id, game: table.game }, 'table opened');
      void table.closed.then(() => {
        this.#held.delete(id);
        this.#cluster?.release(id);
        host.log.info({ table: id }, 'table closed');
      });
      return undefined;
    } catch (error) {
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
  throw response.status === REFUSED ? new Refusal(body.error) : new Error(body.error);
}
