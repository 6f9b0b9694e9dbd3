// The inner loops of sweep.ts, for one board. They are made inside `compile`, with their arrays, for the
// reason that integer-path.ts gives; each index is masked so that the compiler can see that it is in bounds.
// That makes them twice as fast.

/** A hand or a group is sorted as one integer: the rung of its strength times this, plus its number. */
export const PLACES = 2048;
/** A group's row has both players' weights on each of its eight cards. */
export const ROW = 16;
/** Room for the rows of all 91 groups. There is a level for each step in dealing a board. */
export const LEVEL = 2048;

const NONE = 2 ** 30;

export interface BoardSweeper
  extends
    Record<'rows' | 'weights' | 'result', Float64Array>,
    Record<'starts' | 'groups' | 'flushes' | 'hands', Int32Array> {
  shift(level: number, hand: number, sign: number): void;
  sweep(level: number, groupCount: number, flushCount: number): void;
}

// prettier-ignore
function compile(): BoardSweeper {
  const rows = new Float64Array(8 * LEVEL);
  /** For each group, where its two ranks start in `swept`. */
  const starts = new Int32Array(256);
  /** The groups from the worst up, and the hands with a flush, each sorted by `PLACES`. */
  const groups = new Int32Array(128);
  const flushes = new Int32Array(2048);
  /** For each hand: its two cards and its group, and its weight in each range. */
  const hands = new Int32Array(2048);
  const weights = new Float64Array(4096);
  /** Both players' weight on each card, among the hands swept so far. */
  const swept = new Float64Array(128);
  /** The weight of the deals that each player wins, and of all deals but those of twins. */
  const result = new Float64Array(3);

  /** Adds a hand's weights to its group's row, or with a `sign` of -1 takes them away. */
  function shift(level: number, hand: number, sign: number): void {
    const packed = hands[hand & 2047]!;
    const mine = sign * weights[(hand << 1) & 4094]!, theirs = sign * weights[((hand << 1) & 4094) + 1]!;
    const row = (level * LEVEL + (packed >> 16) * ROW) & 0x3ff0;
    const a = row + ((packed << 1) & 6), b = row + 8 + ((packed >> 7) & 6);
    rows[a]! += mine; rows[a + 1]! += theirs;
    rows[b]! += mine; rows[b + 1]! += theirs;
  }

  /** Hands of one strength must not beat each other, so all of them are read before any is added. */
  function sweep(level: number, groupCount: number, flushCount: number): void {
    const base = (level * LEVEL) | 0;
    let myTotal = 0, theirTotal = 0, won = 0, lost = 0;
    swept.fill(0);
    for (let group = 0, flush = 0; group < groupCount || flush < flushCount; ) {
      const plain = group < groupCount ? groups[group & 127]! : NONE;
      const suited = flush < flushCount ? flushes[flush & 2047]! : NONE;
      const top = Math.min(plain, suited) | (PLACES - 1);
      let mine = 0, theirs = 0;
      if (plain < suited) {
        const from = group;
        while (group < groupCount && groups[group & 127]! <= top) group++;
        for (let half = from << 1; half < group << 1; half++) {
          const side = ((groups[(half >> 1) & 127]! << 1) | (half & 1)) & 255;
          const at = (base + (side << 3)) & 0x3ff8, card = starts[side]! & 120;
          const m0 = rows[at]!, m1 = rows[at + 2]!, m2 = rows[at + 4]!, m3 = rows[at + 6]!;
          const t0 = rows[at + 1]!, t1 = rows[at + 3]!, t2 = rows[at + 5]!, t3 = rows[at + 7]!;
          // Each hand's weight is on two cards.
          mine += (m0 + m1 + (m2 + m3)) / 2;
          theirs += (t0 + t1 + (t2 + t3)) / 2;
          won -= m0 * swept[card + 1]! + m1 * swept[card + 3]! + (m2 * swept[card + 5]! + m3 * swept[card + 7]!);
          lost -= t0 * swept[card]! + t1 * swept[card + 2]! + (t2 * swept[card + 4]! + t3 * swept[card + 6]!);
        }
        for (let half = from << 1; half < group << 1; half++) {
          const side = ((groups[(half >> 1) & 127]! << 1) | (half & 1)) & 255;
          const at = (base + (side << 3)) & 0x3ff8, card = starts[side]! & 120;
          swept[card]! += rows[at]!;         swept[card + 1]! += rows[at + 1]!;
          swept[card + 2]! += rows[at + 2]!; swept[card + 3]! += rows[at + 3]!;
          swept[card + 4]! += rows[at + 4]!; swept[card + 5]! += rows[at + 5]!;
          swept[card + 6]! += rows[at + 6]!; swept[card + 7]! += rows[at + 7]!;
        }
      } else {
        const from = flush;
        for (; flush < flushCount && flushes[flush & 2047]! <= top; flush++) {
          const hand = flushes[flush & 2047]! & 2047, a = (hands[hand]! << 1) & 126, b = (hands[hand]! >> 7) & 126;
          won -= weights[2 * hand]! * (swept[a + 1]! + swept[b + 1]!);
          lost -= weights[2 * hand + 1]! * (swept[a]! + swept[b]!);
        }
        for (let place = from; place < flush; place++) {
          const hand = flushes[place & 2047]! & 2047, a = (hands[hand]! << 1) & 126, b = (hands[hand]! >> 7) & 126;
          const m = weights[2 * hand]!, t = weights[2 * hand + 1]!;
          mine += m; swept[a]! += m; swept[b]! += m;
          theirs += t; swept[a + 1]! += t; swept[b + 1]! += t;
        }
      }
      won += mine * theirTotal;
      lost += theirs * myTotal;
      myTotal += mine;
      theirTotal += theirs;
    }
    let all = myTotal * theirTotal;
    for (let card = 0; card < 104; card += 2) all -= swept[card]! * swept[card + 1]!;
    result[0] = won; result[1] = lost; result[2] = all;
  }

  return { rows, starts, groups, flushes, hands, weights, result, shift, sweep };
}

let sweeper: BoardSweeper | undefined;

/** There is one for the whole program, so a job must load its hands before each part. */
export const boardSweeper = (): BoardSweeper => (sweeper ??= compile());
