/** A source of randomness. The same seed gives the same numbers in every release. */
export interface Random {
  /** A whole number from 0 to 2³² − 1. */
  uint32(): number;
  /** A whole number from 0 to `bound` − 1, each equally likely. */
  int(bound: number): number;
  /** A number in [0, 1) with 53 random bits. */
  float(): number;
  /** One item of a list that is not empty. */
  pick<T>(items: readonly T[]): T;
}

const TWO_32 = 2 ** 32;
const working = /* @__PURE__ */ new Int32Array(16);

function mix(x: Int32Array, a: number, b: number, c: number, d: number): void {
  let A = x[a]!;
  let B = x[b]!;
  let C = x[c]!;
  let D = x[d]!;
  D ^= A = (A + B) | 0;
  B ^= C = (C + (D = (D << 16) | (D >>> 16))) | 0;
  D ^= A = (A + (B = (B << 12) | (B >>> 20))) | 0;
  B ^= C = (C + (D = (D << 8) | (D >>> 24))) | 0;
  x[a] = A;
  x[b] = (B << 7) | (B >>> 25);
  x[c] = C;
  x[d] = D;
}

/** The ChaCha20 block function of RFC 8439. */
export function chachaBlock(input: Int32Array, output: Int32Array): void {
  working.set(input);
  for (let round = 0; round < 10; round++) {
    for (let i = 0; i < 4; i++) mix(working, i, 4 + i, 8 + i, 12 + i);
    for (let i = 0; i < 4; i++) mix(working, i, 4 + ((i + 1) & 3), 8 + ((i + 2) & 3), 12 + ((i + 3) & 3));
  }
  for (let i = 0; i < 16; i++) output[i] = working[i]! + input[i]!;
}

/**
 * ChaCha20, because an opponent who has seen some cards must learn nothing about the rest.
 * The input is 4 constant words, 8 of key, the block counter, and 3 of nonce.
 */
export class ChaCha implements Random {
  readonly #input = new Int32Array(16);
  readonly #block = new Int32Array(16);
  #used = 16;

  constructor(seed: string) {
    const input = this.#input;
    input.set([0x61707865, 0x3320646e, 0x79622d32, 0x6b206574]);
    // Text of any length is folded into the key 32 bytes at a time. The last nonce word is set
    // only here, so these blocks are never handed out as random numbers.
    const bytes = new TextEncoder().encode(seed.normalize());
    input[14] = bytes.length;
    input[15] = 1;
    for (let start = 0; start === 0 || start < bytes.length; start += 32) {
      for (let i = 0; i < 32; i++) input[4 + (i >> 2)]! ^= (bytes[start + i] ?? 0) << (8 * (i & 3));
      chachaBlock(input, this.#block);
      input.set(this.#block.subarray(0, 8), 4);
    }
    input.fill(0, 12);
  }

  /** Goes to the start of one of the seed's independent streams. Costs nothing until a number is drawn. */
  seek(stream: number): this {
    this.#input[12] = this.#input[14] = 0;
    this.#input[13] = stream;
    this.#used = 16;
    return this;
  }

  /** Whether anything has been drawn from the present stream. */
  get hasDrawn(): boolean {
    return this.#input[12] !== 0;
  }

  uint32(): number {
    if (this.#used === 16) {
      chachaBlock(this.#input, this.#block);
      if (++this.#input[12]! === 0) this.#input[14]!++;
      this.#used = 0;
    }
    return this.#block[this.#used++]! >>> 0;
  }

  int(bound: number): number {
    if (!(Number.isInteger(bound) && bound >= 1 && bound <= TWO_32)) {
      throw new RangeError(`The bound must be a whole number from 1 to 2^32, not ${bound}`);
    }
    // A draw from the last, incomplete run of `bound` values would favour small results.
    for (;;) {
      const draw = this.uint32();
      const result = draw % bound;
      if (draw - result <= TWO_32 - bound) return result;
    }
  }

  float(): number {
    return ((this.uint32() >>> 5) * 2 ** 26 + (this.uint32() >>> 6)) / 2 ** 53;
  }

  pick<T>(items: readonly T[]): T {
    if (items.length === 0) throw new RangeError('There is nothing to pick from an empty list');
    return items[this.int(items.length)]!;
  }
}

/** 256 bits from the system's secure generator, as hex: enough to reach all 52! orders of a deck. */
export function createSeed(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(32));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** A generator for `seed`, or for a fresh secure seed. The number 7 and the text "7" are one seed. */
export function createRandom(seed: string | number = createSeed()): Random {
  return new ChaCha(String(seed));
}

/** What a match with this seed gives its `number`th move, counted from 1, for a host that plays moves itself. */
export function randomForMove(seed: string, number: number): Random {
  return new ChaCha(seed).seek(number);
}
