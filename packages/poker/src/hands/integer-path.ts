// The seven-card function is made inside `compile`, once the tables exist, because an optimising compiler then
// treats each table as a constant with a known address and length. That removes most checks.
//
// Each suit is counted in a byte that starts at 3, so a fifth card sets the byte's fourth bit. A shift
// ignores all but five bits of its count, so `1 << (card << 3)` is a 1 in the byte of the card's suit.
import { bitInSuit, strengthIn } from './strength.js';
import { fullDeckTables, RANK_KEYS } from './tables.js';

type Seven = (a: number, b: number, c: number, d: number, e: number, f: number, g: number) => number;

function compile(): Seven {
  const { rows, columns, plain, flushes } = fullDeckTables();
  const keys = Int32Array.from({ length: 64 }, (_, card) => RANK_KEYS[card >> 2] ?? 0);
  // prettier-ignore
  return (a, b, c, d, e, f, g) => {
    const five = 0x08080808 & (0x03030303 + (1 << (a << 3)) + (1 << (b << 3)) + (1 << (c << 3))
      + (1 << (d << 3)) + (1 << (e << 3)) + (1 << (f << 3)) + (1 << (g << 3)));
    if (five !== 0) return flushes[suitedRanks((31 - Math.clz32(five)) >> 3, a, b, c, d, e, f, g)]!;
    const key = (keys[a & 63]! + keys[b & 63]! + keys[c & 63]! + keys[d & 63]! + keys[e & 63]! + keys[f & 63]! + keys[g & 63]!) | 0;
    return plain[rows[key & 0x3fff]! + columns[key >> 14]!]!;
  };
}

// prettier-ignore
function suitedRanks(suit: number, a: number, b: number, c: number, d: number, e: number, f: number, g: number): number {
  return bitInSuit(a, suit) | bitInSuit(b, suit) | bitInSuit(c, suit) | bitInSuit(d, suit)
    | bitInSuit(e, suit) | bitInSuit(f, suit) | bitInSuit(g, suit);
}

let seven: Seven | undefined;

/** The `strength` of seven different cards, each a number from 0 to 51 (`cardToNumber`). Nothing is checked. */
export function strength7(
  a: number,
  b: number,
  c: number,
  d: number,
  e: number,
  f: number,
  g: number,
): number {
  return (seven ??= compile())(a, b, c, d, e, f, g);
}

/** The `strength` of up to seven different card numbers, from `start` to before `end`. Nothing is checked. */
export function strengthOf(cards: ArrayLike<number>, start = 0, end: number = cards.length): number {
  return strengthIn(fullDeckTables(), cards, start, end);
}
