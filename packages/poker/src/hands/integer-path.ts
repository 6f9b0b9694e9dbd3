// The seven-card function is made inside `compile`, once the tables exist, because an optimising compiler then
// treats each table as a constant with a known address and length. That removes most checks.
//
// One double for each card holds its rank's key in the low 32 bits, and above them a 1 in the hex digit of
// its suit. So six additions give the whole hand. Starting from 3, a fifth card sets a digit's top bit.
import { bitInSuit, strengthIn } from './strength.js';
import { fullDeckTables, RANK_KEYS } from './tables.js';

type Seven = (a: number, b: number, c: number, d: number, e: number, f: number, g: number) => number;

function compile(): Seven {
  const { rows, columns, plain, flushes } = fullDeckTables();
  const cards = Float64Array.from(
    { length: 64 },
    (_, card) => (RANK_KEYS[card >> 2] ?? 0) + 2 ** (32 + 4 * (card & 3)),
  );
  // prettier-ignore
  return (a, b, c, d, e, f, g) => {
    const sum = (cards[a & 63]! + cards[b & 63]!) + (cards[c & 63]! + cards[d & 63]!)
      + (cards[e & 63]! + cards[f & 63]! + cards[g & 63]!);
    const five = (((sum * 2 ** -32) | 0) + 0x3333) & 0x8888;
    if (five !== 0) return flushes[suitedRanks((31 - Math.clz32(five)) >> 2, a, b, c, d, e, f, g)]!;
    const key = sum | 0;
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
