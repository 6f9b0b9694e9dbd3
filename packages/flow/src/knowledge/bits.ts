/** A set of places in the pack. Thirty to a word, so that each word is a small integer to the engine and in JSON. */
export type Bits = readonly number[];

const WORD = 30;

export const noBits = (size: number): number[] => Array<number>(Math.ceil(size / WORD)).fill(0);

export const has = (bits: Bits, place: number): boolean =>
  (bits[(place / WORD) | 0]! & (1 << (place % WORD))) !== 0;

export function add(bits: number[], place: number): void {
  bits[(place / WORD) | 0]! |= 1 << (place % WORD);
}

export function withBit(bits: Bits, place: number): Bits {
  const result = bits.slice();
  add(result, place);
  return result;
}

export function withoutBit(bits: Bits, place: number): Bits {
  const result = bits.slice();
  result[(place / WORD) | 0]! &= ~(1 << (place % WORD));
  return result;
}

export const either = (a: Bits, b: Bits): Bits => a.map((word, at) => word | b[at]!);
export const both = (a: Bits, b: Bits): Bits => a.map((word, at) => word & b[at]!);
export const minus = (a: Bits, b: Bits): Bits => a.map((word, at) => word & ~b[at]!);
export const isWithin = (a: Bits, b: Bits): boolean => a.every((word, at) => (word & ~b[at]!) === 0);
export const isSame = (a: Bits, b: Bits): boolean => a === b || a.every((word, at) => word === b[at]);

export function sizeOf(bits: Bits): number {
  let size = 0;
  for (let word of bits) for (; word !== 0; word &= word - 1) size++;
  return size;
}

export function placesIn(bits: Bits): number[] {
  const places: number[] = [];
  for (let at = 0; at < bits.length; at++) {
    for (let word = bits[at]!; word !== 0; word &= word - 1)
      places.push(at * WORD + 31 - Math.clz32(word & -word));
  }
  return places;
}
