import type { Random } from '../random.js';

const TWO_32 = 2 ** 32;

/** SplitMix32, for imagined games. They keep no secret, and start a generator thousands of times a second. */
export class QuickRandom implements Random {
  #state = 0;

  constructor(seed: number) {
    this.#state = seed | 0;
  }

  uint32(): number {
    let bits = (this.#state = (this.#state + 0x9e3779b9) | 0);
    bits = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return (bits ^ (bits >>> 15)) >>> 0;
  }

  int(bound: number): number {
    return Math.floor((this.uint32() / TWO_32) * bound);
  }

  float(): number {
    return this.uint32() / TWO_32;
  }

  pick<T>(items: readonly T[]): T {
    if (items.length === 0) throw new RangeError('There is nothing to pick from an empty list');
    return items[this.int(items.length)]!;
  }
}
