// Hand values from any deck's tables. Cards are 4 × rank + suit, nothing is checked and nothing is allocated.
// Each suit is counted in a hex digit that starts at 3, so a fifth card sets the digit's top bit.
import { RANK_KEYS, slotOf, type Tables } from './tables.js';

const NO_SUITS = 0x3333;
const FIVE_OF_A_SUIT = 0x8888;

const suitDigit = (card: number): number => 1 << ((card & 3) << 2);
const flushSuit = (counts: number): number => (31 - Math.clz32(counts & FIVE_OF_A_SUIT)) >> 2;
/** The card's rank bit if it is of the suit, else 0, without a branch. */
export const bitInSuit = (card: number, suit: number): number =>
  ((((card & 3) ^ suit) - 1) >>> 31) << (card >> 2);

export function strengthIn(tables: Tables, cards: ArrayLike<number>, start: number, end: number): number {
  const keys = RANK_KEYS;
  let key = 0;
  let counts = NO_SUITS;
  for (let index = start; index < end; index++) {
    const card = cards[index]!;
    key = (key + keys[card >> 2]!) | 0;
    counts += suitDigit(card);
  }
  if ((counts & FIVE_OF_A_SUIT) === 0) return tables.plain[slotOf(tables, key)]!;
  const suit = flushSuit(counts);
  let ranks = 0;
  for (let index = start; index < end; index++) ranks |= bitInSuit(cards[index]!, suit);
  return tables.flushes[ranks]!;
}

/** The best of any two hole cards with any three of the board, flushes aside. */
export function omahaPlain(tables: Tables, hole: ArrayLike<number>, board: ArrayLike<number>): number {
  const keys = RANK_KEYS;
  let best = 0;
  for (let i = 2; i < board.length; i++) {
    for (let j = 1; j < i; j++) {
      for (let k = 0; k < j; k++) {
        const three = keys[board[i]! >> 2]! + keys[board[j]! >> 2]! + keys[board[k]! >> 2]!;
        for (let a = 1; a < hole.length; a++) {
          const four = three + keys[hole[a]! >> 2]!;
          for (let b = 0; b < a; b++) {
            best = Math.max(best, tables.plain[slotOf(tables, four + keys[hole[b]! >> 2]!)]!);
          }
        }
      }
    }
  }
  return best;
}

/** The best flush of two of the ranks `hole` and three of the ranks `board`, all of one suit, or 0. */
export function omahaFlush({ flushes }: Tables, hole: number, board: number): number {
  let best = 0;
  for (let a = hole; a !== 0; a &= a - 1) {
    for (let b = a & (a - 1); b !== 0; b &= b - 1) {
      for (let i = board; i !== 0; i &= i - 1) {
        for (let j = i & (i - 1); j !== 0; j &= j - 1) {
          const four = (a & -a) | (b & -b) | (i & -i) | (j & -j);
          for (let k = j & (j - 1); k !== 0; k &= k - 1) best = Math.max(best, flushes[four | (k & -k)]!);
        }
      }
    }
  }
  return best;
}

/** The 13-bit mask of the ranks that some cards have in a suit. */
export function ranksInSuit(cards: ArrayLike<number>, suit: number): number {
  let ranks = 0;
  for (let index = 0; index < cards.length; index++) ranks |= bitInSuit(cards[index]!, suit);
  return ranks;
}

export function omahaStrength(tables: Tables, hole: ArrayLike<number>, board: ArrayLike<number>): number {
  const plain = omahaPlain(tables, hole, board);
  // Starting from 5, a digit's top bit is set by the third card of its suit.
  let counts = 0x5555;
  for (let index = 0; index < board.length; index++) counts += suitDigit(board[index]!);
  if ((counts & FIVE_OF_A_SUIT) === 0) return plain;
  const suit = flushSuit(counts);
  return Math.max(plain, omahaFlush(tables, ranksInSuit(hole, suit), ranksInSuit(board, suit)));
}
