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

interface Half {
  readonly key: number;
  readonly size: number;
  readonly one: number;
  readonly two: number;
  readonly three: number;
  readonly four: number;
}

/** Every holding of up to seven cards of these ranks. The first rank varies slowest. */
function halves(ranks: readonly number[]): Half[] {
  let list: Half[] = [{ key: 0, size: 0, one: 0, two: 0, three: 0, four: 0 }];
  for (const rank of ranks) {
    const bit = 4 << rank;
    const longer: Half[] = [];
    for (const { key, size, one, two, three, four } of list) {
      for (let count = 0; count <= 4 && size + count <= 7; count++) {
        longer.push({
          key: key + count * RANK_KEYS[rank]!,
          size: size + count,
          one: count > 0 ? one | bit : one,
          two: count > 1 ? two | bit : two,
          three: count > 2 ? three | bit : three,
          four: count > 3 ? four | bit : four,
        });
      }
    }
    list = longer;
  }
  return list;
}

function build(lowRanks: readonly number[], straights: Straights, shared?: Tables): Tables {
  const lows = halves(lowRanks);
  const highs = halves([6, 7, 8, 9, 10, 11, 12]).sort((a, b) => a.size - b.size);
  const widths = [7, 6, 5, 4, 3, 2, 1, 0].map((room) => highs.findLastIndex(({ size }) => size <= room) + 1);
  const rows = shared?.rows ?? new Int32Array(LOW_HALVES);
  const columns = shared?.columns ?? new Uint16Array(HIGH_HALVES);
  highs.forEach(({ key }, column) => (columns[key >> LOW_BITS] = column));

  const plain = new Int32Array(lows.reduce((slots, { size }) => slots + widths[size]!, 0));
  let slot = 0;
  for (const { key, size, one, two, three, four } of lows) {
    rows[key] = slot;
    for (let column = 0; column < widths[size]!; column++) {
      const high = highs[column]!;
      plain[slot++] = scoreRanks(
        one | high.one,
        two | high.two,
        three | high.three,
        four | high.four,
        straights,
      );
    }
  }
  const flushes = new Int32Array(1 << 13);
  for (let mask = 0; mask < flushes.length; mask++) {
    if (countBits(mask) >= 5) flushes[mask] = scoreFlush(mask << 2, straights);
  }
  return { rows, columns, plain, flushes };
}

let full: Tables | undefined;
let short: Tables | undefined;

export function fullDeckTables(): Tables {
  return (full ??= build([0, 1, 2, 3, 4, 5], 'usual'));
}

export function shortDeckTables(): Tables {
  return (short ??= build([4, 5], 'short-deck', fullDeckTables()));
}
