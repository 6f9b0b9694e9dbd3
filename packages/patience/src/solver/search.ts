import { Estimate } from './estimate.js';
import { Frontier } from './frontier.js';
import { MoveList } from './move-list.js';
import type { Position } from './position.js';
import { DEPTH, MOVE, PARENT, Store } from './store.js';

/** A dive ends once it has searched so many positions without finding a cheaper one. */
const [FIRST_DIVE, LATER_DIVE] = [600, 400];
const GOLDEN_RATIO = 0.618033988749895;

/**
 * Best-first search, in dives. A dive follows the estimate from one position for a while. What it leaves
 * untried is put by, and the next dive starts from elsewhere in that heap, so a dead end that looks good
 * can't hold the search up. Nothing is thrown away, so when the heap is empty there is no win.
 */
export class Search {
  readonly store: Store;
  /** The row of a won position, once there is one. */
  won = 0;
  readonly #position: Position;
  readonly #list: MoveList;
  readonly #estimate: Estimate;
  readonly #dive: Frontier;
  readonly #heap: Frontier;
  #dives = 0;

  constructor(position: Position, megabytes: number) {
    this.#position = position;
    this.store = new Store(position, megabytes);
    this.#list = new MoveList(position);
    this.#estimate = new Estimate(position);
    this.#dive = new Frontier(this.store);
    this.#heap = new Frontier(this.store);
    position.settle();
    const root = this.store.add();
    this.store.rows.fill(0, this.store.notesOf(root), this.store.notesOf(root) + 4);
    this.#heap.add(root, 0);
    if (position.isWon) this.won = root;
  }

  /** Makes one dive, which stops if the store has `limit` positions. False if there was nothing left to try. */
  dive(limit: number): boolean {
    // Every other dive starts from the best position so far, and the rest are spread evenly over the costs.
    const turn = this.#dives++;
    let row = turn % 2 === 0 ? this.#heap.takeBest() : this.#heap.takeAt((turn * GOLDEN_RATIO) % 1);
    if (row === 0) return false;
    const mostIdle = turn === 0 ? FIRST_DIVE : LATER_DIVE;
    let best = Infinity;
    for (let idle = 0; row !== 0; row = this.#dive.takeBest()) {
      const cost = this.#expand(row);
      if (cost < best) [best, idle] = [cost, 0];
      if (++idle > mostIdle || this.won !== 0 || this.store.count >= limit) break;
    }
    this.#dive.pourInto(this.#heap);
    return true;
  }

  /** The packed moves that lead to the win. */
  get line(): number[] {
    const { store } = this;
    const moves: number[] = [];
    for (let row = this.won; row > 1; row = store.rows[store.notesOf(row) + PARENT]!)
      moves.push(store.rows[store.notesOf(row) + MOVE]!);
    return moves.reverse();
  }

  /** Adds the new positions that follow a row's, and gives the least of their costs. */
  #expand(parent: number): number {
    const { store } = this;
    const { rows } = store;
    const position = this.#position;
    store.load(parent);
    const count = this.#list.list();
    const depth = rows[store.notesOf(parent) + DEPTH]! + 1;
    let least = 1 << 20;
    this.#estimate.prepare();
    for (let index = 0; index < count && this.won === 0; index++) {
      const move = this.#list.moves[index]!;
      if (index > 0) store.load(parent);
      position.touched = 0;
      position.play(move);
      const row = store.add();
      if (row === 0) continue;
      const notes = store.notesOf(row);
      rows[notes + PARENT] = parent;
      rows[notes + MOVE] = move;
      rows[notes + DEPTH] = depth;
      if (position.isWon) this.won = row;
      const cost = this.#estimate.cost(depth);
      this.#dive.add(row, cost);
      if (cost < least) least = cost;
    }
    return least;
  }
}
