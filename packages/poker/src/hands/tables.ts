import {
  bestStraight,
  FLUSH,
  FULL_HOUSE,
  PAIR,
  QUADS,
  STRAIGHT,
  STRAIGHT_FLUSH,
  TRIPS,
  TWO_PAIR,
  type Straights,
} from './score.js';

// Flushes aside, a hand's value depends only on how many cards it has of each rank. Those counts are the
// digits of two numbers in base five, one for the six low ranks and one for the seven high ranks, and both
// fit in one 31-bit key. So the key of a hand is the sum of the keys of its cards.
//
// The high halves are numbered from the fewest cards up. Those that can join a given low half are then a
// prefix of the numbering, and `rows[low] + columns[high]` is a perfect hash with no gaps and no search.

const LOW_BITS = 14;
const LOW_HALVES = 5 ** 6;
const HIGH_HALVES = 5 ** 7;
const MASKS = 1 << 13;

/** The key of each rank. The seven is the lowest digit, so that a short deck uses only the first rows. */
export const RANK_KEYS = /* @__PURE__ */ Int32Array.from({ length: 13 }, (_, rank) =>
  rank < 6 ? 5 ** (5 - rank) : (5 ** (rank - 6)) << LOW_BITS,
);

export interface Tables {
  readonly rows: Int32Array;
  readonly columns: Uint16Array;
  /** The score of up to seven cards that make no flush, by `slotOf` their key. */
  readonly plain: Int32Array;
  /** The score of the cards of one suit by their 13-bit mask: 0 for fewer than five. */
  readonly flushes: Int32Array;
}

export function slotOf({ rows, columns }: Tables, key: number): number {
  return rows[key & 0x3fff]! + columns[key >> 14]!;
}

/** A half is six numbers in a flat list: its key, its size, and the ranks held at least 1, 2, 3 and 4 times. */
const HALF = 6;

/** Every holding of up to seven cards of the ranks from `first` to `last`, the first varying slowest. */
function halves(first: number, last: number): number[] {
  const list: number[] = [];
  function extend(
    rank: number,
    key: number,
    size: number,
    one: number,
    two: number,
    three: number,
    four: number,
  ): void {
    if (rank > last || size === 7) return void list.push(key, size, one, two, three, four);
    const bit = 1 << rank;
    const step = RANK_KEYS[rank]!;
    extend(rank + 1, key, size, one, two, three, four);
    extend(rank + 1, key + step, size + 1, one | bit, two, three, four);
    if (size < 6) extend(rank + 1, key + 2 * step, size + 2, one | bit, two | bit, three, four);
    if (size < 5) extend(rank + 1, key + 3 * step, size + 3, one | bit, two | bit, three | bit, four);
    if (size < 4) extend(rank + 1, key + 4 * step, size + 4, one | bit, two | bit, three | bit, four | bit);
  }
  extend(first, 0, 0, 0, 0, 0, 0);
  return list;
}

/** For each 13-bit mask of ranks: the digits of its five highest, its score as a straight, and as a flush. */
function byMask(straights: Straights): Record<'tops' | 'runs' | 'flushes', Int32Array> {
  const [tops, runs, flushes] = [new Int32Array(MASKS), new Int32Array(MASKS), new Int32Array(MASKS)];
  const flush = straights === 'short-deck' ? FULL_HOUSE : FLUSH;
  for (let rank = 0; rank < 13; rank++) {
    for (let lower = 0, mask = 1 << rank; lower < 1 << rank; lower++, mask++) {
      const top = (tops[mask] = ((rank + 2) << 16) | (tops[lower]! >> 4));
      if ((top & 15) === 0) continue;
      const run = bestStraight(mask << 2, straights);
      runs[mask] = run && STRAIGHT | run;
      flushes[mask] = run ? STRAIGHT_FLUSH | run : flush | top;
    }
  }
  return { tops, runs, flushes };
}

/** `scoreRanks` for a whole row. It calls nothing, since it is done before an optimising compiler can help. */
function fillRow(
  row: Int32Array,
  [, , lowOne, lowTwo, lowThree, lowFour]: number[],
  highs: number[],
  order: number[],
  { tops, runs }: ReturnType<typeof byMask>,
  fullHouse: number,
): void {
  for (let column = 0, { length } = row; column < length; column++) {
    const high = order[column]!;
    const one = lowOne! | highs[high + 2]!;
    const two = lowTwo! | highs[high + 3]!;
    const three = lowThree! | highs[high + 4]!;
    const first = tops[three || two]! >> 16;
    const bit = (1 << first) >> 2;
    if (three === 0) {
      const second = tops[two ^ bit]! >> 16;
      const rest = tops[one ^ bit ^ ((1 << second) >> 2)]!;
      row[column] =
        runs[one]! ||
        (two === 0
          ? rest
          : second === 0
            ? PAIR | (first * 0x11000) | (rest >> 8)
            : TWO_PAIR | (first * 0x11000) | (second * 0x110) | (rest >> 16));
      continue;
    }
    const four = lowFour! | highs[high + 5]!;
    if (four !== 0) row[column] = QUADS | ((tops[four]! >> 16) * 0x11110) | (tops[one ^ four]! >> 16);
    else if (two !== bit) row[column] = fullHouse | (first * 0x11100) | ((tops[two ^ bit]! >> 16) * 0x11);
    else row[column] = runs[one]! || TRIPS | (first * 0x11100) | (tops[one ^ bit]! >> 12);
  }
}

function build(lowestRank: number, straights: Straights, shared?: Tables): Tables {
  const lows = halves(lowestRank, 5);
  const highs = halves(6, 12);
  const bySize = Array.from({ length: 8 }, (): number[] => []);
  for (let high = 0; high < highs.length; high += HALF) bySize[highs[high + 1]!]!.push(high);
  const order = ([] as number[]).concat(...bySize);
  const widths = bySize.map((_, size) =>
    bySize.slice(0, 8 - size).reduce((sum, { length }) => sum + length, 0),
  );

  const rows = shared?.rows ?? new Int32Array(LOW_HALVES);
  const columns = shared?.columns ?? new Uint16Array(HIGH_HALVES);
  for (let column = 0; column < order.length; column++) columns[highs[order[column]!]! >> LOW_BITS] = column;
  let slots = 0;
  for (let low = 0; low < lows.length; low += HALF) {
    rows[lows[low]!] = slots;
    slots += widths[lows[low + 1]!]!;
  }
  const plain = new Int32Array(slots);
  const masks = byMask(straights);
  const fullHouse = straights === 'short-deck' ? FLUSH : FULL_HOUSE;
  for (let low = 0; low < lows.length; low += HALF) {
    const start = rows[lows[low]!]!;
    const row = plain.subarray(start, start + widths[lows[low + 1]!]!);
    fillRow(row, lows.slice(low, low + HALF), highs, order, masks, fullHouse);
  }
  return { rows, columns, plain, flushes: masks.flushes };
}

let full: Tables | undefined;
let short: Tables | undefined;

export function fullDeckTables(): Tables {
  return (full ??= build(0, 'usual'));
}

export function shortDeckTables(): Tables {
  return (short ??= build(4, 'short-deck', fullDeckTables()));
}
