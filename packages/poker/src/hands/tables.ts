import { countBits, scoreFlush, scoreRanks, type Straights } from './score.js';

// Flushes aside, a hand's value depends only on how many cards it has of each rank. Those counts are the
// digits of two numbers in base five, one for the six low ranks and one for the seven high ranks, and both
// fit in one 31-bit key. So the key of a hand is the sum of the keys of its cards.
//
// The high halves are numbered from the fewest cards up. Those that can join a given low half are then a
// prefix of the numbering, and `rows[low] + columns[high]` is a perfect hash with no gaps and no search.

const LOW_BITS = 14;
const LOW_HALVES = 5 ** 6;
const HIGH_HALVES = 5 ** 7;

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
    const bit = 4 << rank;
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

function fillRow(
  row: Int32Array,
  lows: number[],
  low: number,
  highs: number[],
  order: number[],
  straights: Straights,
): void {
  for (let column = 0; column < row.length; column++) {
    const high = order[column]!;
    row[column] = scoreRanks(
      lows[low + 2]! | highs[high + 2]!,
      lows[low + 3]! | highs[high + 3]!,
      lows[low + 4]! | highs[high + 4]!,
      lows[low + 5]! | highs[high + 5]!,
      straights,
    );
  }
}

function flushTable(straights: Straights): Int32Array {
  const flushes = new Int32Array(1 << 13);
  for (let mask = 0; mask < flushes.length; mask++) {
    if (countBits(mask) >= 5) flushes[mask] = scoreFlush(mask << 2, straights);
  }
  return flushes;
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
  for (let low = 0; low < lows.length; low += HALF) {
    const start = rows[lows[low]!]!;
    fillRow(plain.subarray(start, start + widths[lows[low + 1]!]!), lows, low, highs, order, straights);
  }
  return { rows, columns, plain, flushes: flushTable(straights) };
}

let full: Tables | undefined;
let short: Tables | undefined;

export function fullDeckTables(): Tables {
  return (full ??= build(0, 'usual'));
}

export function shortDeckTables(): Tables {
  return (short ??= build(4, 'short-deck', fullDeckTables()));
}
