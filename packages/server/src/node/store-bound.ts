import { Refusal } from '@parlour/client/internal';
import type { Store } from './store.js';

const MEASURE_GAP = 1000;
/** The rest is kept for the tables that are being played. */
const NEW_TABLES_SHARE = 0.9;

/** Keeps the store under its limit. The size is measured once a second, and what is written meanwhile is added. */
export class StoreBound {
  readonly #store: Store;
  readonly #most: number;
  #bytes = 0;
  #measuredAt = -Infinity;
  #measuring: Promise<void> | undefined;

  constructor(store: Store, megabytes: number) {
    [this.#store, this.#most] = [store, megabytes * 1e6];
  }

  /** Throws a `Refusal` unless there is room for a new table, once long-empty ones have gone. */
  async allowTable(): Promise<void> {
    const hasRoom = (): boolean => this.#bytes < NEW_TABLES_SHARE * this.#most;
    await this.#measure();
    while (!hasRoom() && (await this.#store.dropEmptyTables())) this.#bytes = await this.#store.size();
    if (!hasRoom()) throw new Refusal('The server’s storage is full, so it can make no new table');
  }

  /** Throws a `Refusal` if the store is at its limit. It never waits for the store. */
  allowChange(): void {
    this.#measure().catch(() => {});
    if (this.#bytes >= this.#most)
      throw new Refusal('The server’s storage is full. The table is kept, and can go on when there is room');
  }

  add(line: string): void {
    this.#bytes += line.length;
  }

  async #measure(): Promise<void> {
    if (performance.now() - this.#measuredAt < MEASURE_GAP) return;
    await (this.#measuring ??= this.#store
      .size()
      .then((bytes) => void ([this.#bytes, this.#measuredAt] = [bytes, performance.now()]))
      .finally(() => (this.#measuring = undefined)));
  }
}
