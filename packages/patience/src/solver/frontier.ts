import { NEXT, type Store } from './store.js';

const COSTS = 4096;

/** Rows that wait to be searched, in a list for each cost. The lists are threaded through the rows themselves. */
export class Frontier {
  readonly #store: Store;
  readonly #heads = new Int32Array(COSTS);
  readonly #tails = new Int32Array(COSTS);
  #least = COSTS;
  #most = 0;

  constructor(store: Store) {
    this.#store = store;
  }

  /** Puts a row at the front of its list. */
  add(row: number, estimate: number): void {
    const cost = Math.max(0, Math.min(COSTS - 1, estimate));
    if (this.#heads[cost] === 0) this.#tails[cost] = row;
    this.#setNext(row, this.#heads[cost]!);
    this.#heads[cost] = row;
    this.#include(cost);
  }

  /** The first of the cheapest rows, or 0. */
  takeBest(): number {
    while (this.#least <= this.#most && this.#heads[this.#least] === 0) this.#least++;
    return this.#least > this.#most ? 0 : this.#take(this.#least);
  }

  /** A row whose cost is about so far from the least (0) to the most (1), or 0 if there are no rows. */
  takeAt(fraction: number): number {
    while (this.#most > this.#least && this.#heads[this.#most] === 0) this.#most--;
    while (this.#least < this.#most && this.#heads[this.#least] === 0) this.#least++;
    for (
      let cost = Math.round(this.#least + fraction * (this.#most - this.#least));
      cost <= this.#most;
      cost++
    )
      if (this.#heads[cost] !== 0) return this.#take(cost);
    return 0;
  }

  /** Hands every row over, to wait behind the other's own: older rows lie further from a dive that has failed. */
  pourInto(other: Frontier): void {
    for (let cost = this.#least; cost <= this.#most; cost++) {
      if (this.#heads[cost] !== 0) other.#append(this.#heads[cost]!, this.#tails[cost]!, cost);
      this.#heads[cost] = 0;
    }
    [this.#least, this.#most] = [COSTS, 0];
  }

  #append(first: number, last: number, cost: number): void {
    if (this.#heads[cost] === 0) this.#heads[cost] = first;
    else this.#setNext(this.#tails[cost]!, first);
    this.#tails[cost] = last;
    this.#include(cost);
  }

  #setNext(row: number, next: number): void {
    this.#store.rows[this.#store.notesOf(row) + NEXT] = next;
  }

  #include(cost: number): void {
    if (cost < this.#least) this.#least = cost;
    if (cost > this.#most) this.#most = cost;
  }

  #take(cost: number): number {
    const row = this.#heads[cost]!;
    this.#heads[cost] = this.#store.rows[this.#store.notesOf(row) + NEXT]!;
    return row;
  }
}
