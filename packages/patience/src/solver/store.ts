import type { Position } from './position.js';

// A row is a position's words, and then these.
export const PARENT = 0;
export const MOVE = 1;
export const DEPTH = 2;
/** The next row in the same list of the queue. */
export const NEXT = 3;

const ROW_BITS = 23;
const ROW_MASK = 2 ** ROW_BITS - 1;

// One block serves search after search. The system gives it pages only as they are written to.
let spare: WeakRef<ArrayBuffer> | undefined;

/** Every position that has been reached, once each. Positions are compared in full, so none is lost to a hash. */
export class Store {
  readonly rows: Int32Array;
  readonly capacity: number;
  /** Rows count from 1. */
  count = 0;
  readonly #words: Int32Array;
  readonly #width: number;
  readonly #cardWords: number;
  readonly #cardMask: number;
  /** Open addressing. A slot has a row's number, under some more bits of its hash. */
  readonly #slots: Int32Array;
  #slotMask = 4095;

  constructor(position: Position, megabytes: number) {
    const size = Math.floor(megabytes * 2 ** 18);
    const old = spare?.deref();
    const block = old && old.byteLength >= 4 * size ? old : new ArrayBuffer(4 * size);
    spare = new WeakRef(block);
    this.#words = position.words;
    this.#width = position.words.length + 4;
    this.#cardWords = position.turnedAt / 4;
    this.#cardMask = position.hasTwins ? ~0x01010101 : -1;
    const slots = 2 ** Math.min(24, Math.ceil(Math.log2((1.4 * size) / (this.#width + 2))));
    this.#slots = new Int32Array(block, 0, slots).fill(0, 0, this.#slotMask + 1);
    this.rows = new Int32Array(block, 4 * slots, size - slots);
    this.capacity = Math.min(ROW_MASK, Math.floor(this.rows.length / this.#width) - 1);
  }

  /** Where a row's `PARENT`, `MOVE`, `DEPTH` and `NEXT` start. */
  notesOf(row: number): number {
    return (row + 1) * this.#width - 4;
  }

  /** Makes the position that of a row. */
  load(row: number): void {
    const { rows } = this;
    const words = this.#words;
    for (let word = 0, at = row * this.#width; word < words.length; word++) words[word] = rows[at++]!;
  }

  /** Keeps the position and gives its row, or gives 0 if it is known already. */
  add(): number {
    const { rows } = this;
    const words = this.#words;
    const slots = this.#slots;
    const hash = this.#hash(words, 0);
    let slot = hash & this.#slotMask;
    for (let entry; (entry = slots[slot]!) !== 0; slot = (slot + 1) & this.#slotMask)
      if ((entry ^ hash) >>> ROW_BITS === 0 && this.#isAt((entry & ROW_MASK) * this.#width)) return 0;
    const row = ++this.count;
    slots[slot] = (hash & ~ROW_MASK) | row;
    for (let word = 0, at = row * this.#width; word < words.length; word++) rows[at++] = words[word]!;
    if (2 * row > this.#slotMask && this.#slotMask + 1 < slots.length) this.#grow();
    return row;
  }

  #hash(words: Int32Array, start: number): number {
    let hash = Math.imul(words[start + this.#cardWords]!, 0x2c1b3c6d);
    for (let word = 0; word < this.#cardWords; word++)
      hash = Math.imul(hash ^ (hash >>> 15) ^ (words[start + word]! & this.#cardMask), 0x9e3779b1);
    hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
    return hash ^ (hash >>> 13);
  }

  #isAt(start: number): boolean {
    const { rows } = this;
    const words = this.#words;
    for (let word = 0; word < this.#cardWords; word++)
      if ((words[word]! ^ rows[start + word]!) & this.#cardMask) return false;
    return words[this.#cardWords] === rows[start + this.#cardWords];
  }

  #grow(): void {
    const slots = this.#slots;
    const mask = (this.#slotMask = Math.min(slots.length, 4 * (this.#slotMask + 1)) - 1);
    slots.fill(0, 0, mask + 1);
    for (let row = 1; row <= this.count; row++) {
      const hash = this.#hash(this.rows, row * this.#width);
      let slot = hash & mask;
      while (slots[slot] !== 0) slot = (slot + 1) & mask;
      slots[slot] = (hash & ~ROW_MASK) | row;
    }
  }
}
