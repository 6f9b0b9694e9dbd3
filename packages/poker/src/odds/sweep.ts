// Exact equity of two wide hold'em ranges, one board at a time. On a board, the hands are put in order of
// strength and swept from the worst up, so that no pair of hands is ever compared. What a hand beats is all
// that came before it, less the hands that hold one of its own two cards.
//
// Flushes aside, the hands of two given ranks are equally strong, so they are swept as one group, for which
// only the weight on each card matters. A board's ranks are chosen before its suits, so that the groups are
// sorted once for up to 1,024 boards. A hand leaves its group when it is blocked or has a flush.
import { choose } from '../hands/cards.js';
import { countBits } from '../hands/score.js';
import { bitInSuit } from '../hands/strength.js';
import { RANK_KEYS, slotOf, type Tables } from '../hands/tables.js';
import { listRanges, rangeSizes, type Spot } from './spot.js';
import { stabiliser, type Renaming } from './symmetry.js';
import { emptyTally, type Part, type Tally } from './tally.js';

/** A group's row has both players' weights on each of its eight cards. */
const ROW = 16;
/** A hand or a group is sorted as one integer: the rung of its strength times this, plus its number. */
const PLACES = 2048;

/** About how many nanoseconds the whole job takes. */
export function sweepCost(spot: Spot, symmetries: number): number {
  const [first = 0, second = 0] = rangeSizes(spot);
  const boards = choose(spot.deck.length, 5 - spot.board.length);
  return 300_000 + (boards * (1500 + 5 * Math.min(1326, first + second))) / symmetries;
}

/** A hand of either range, the higher card first, with its weight in each. */
interface Entry {
  readonly a: number;
  readonly b: number;
  readonly group: number;
  mine: number;
  theirs: number;
}

function entriesOf(spot: Spot): Entry[] {
  const entries = new Map<number, Entry>();
  const groups = new Map<number, number>();
  listRanges(spot).forEach((range, player) => {
    for (const { cards, weight } of range) {
      const [a, b] = [Math.max(...cards), Math.min(...cards)];
      const ranks = 13 * (a >> 2) + (b >> 2);
      if (!groups.has(ranks)) groups.set(ranks, groups.size);
      if (!entries.has(52 * a + b))
        entries.set(52 * a + b, { a, b, group: groups.get(ranks)!, mine: 0, theirs: 0 });
      entries.get(52 * a + b)![player === 0 ? 'mine' : 'theirs'] = weight;
    }
  });
  return [...entries.values()];
}

const suitedRanks = ({ a, b }: Entry, suit: number): number => bitInSuit(a, suit) | bitInSuit(b, suit);

/** Adds a hand's weights to its group's row, or with a `sign` of -1 takes them away. */
function shift(rows: Float64Array, { a, b, group, mine, theirs }: Entry, sign: number): void {
  const first = ROW * group + 2 * (a & 3);
  const second = ROW * group + 8 + 2 * (b & 3);
  rows[first]! += sign * mine;
  rows[first + 1]! += sign * theirs;
  rows[second]! += sign * mine;
  rows[second + 1]! += sign * theirs;
}

/** The tables with each strength replaced by its place among all strengths, which needs only 13 bits. */
function rungsOf(tables: Tables): Tables {
  const strengths = Int32Array.from(new Set([...tables.flushes, ...tables.plain])).sort();
  const rungs = new Map(Array.from(strengths, (strength, rung) => [strength, rung]));
  const convert = (table: Int32Array): Int32Array => table.map((strength) => rungs.get(strength)!);
  return { ...tables, plain: convert(tables.plain), flushes: convert(tables.flushes) };
}
const knownRungs = /* @__PURE__ */ new WeakMap<Tables, Tables>();

class Sweep {
  private readonly rungs: Tables;
  private readonly entries: Entry[];
  private readonly holding: Entry[][];
  /** By suit, then by a number of cards: the places in `entries` of those with at least as many of the suit. */
  private readonly suited: number[][][];
  /** For each group, where its two ranks start in `swept`. */
  private readonly starts: Int32Array;
  /** The groups' rows, after each number of board cards has been dealt. */
  private readonly rows: Float64Array[];
  /** The groups from the worst up, and their strengths, on the present ranks. */
  private readonly order: Int32Array;
  private readonly strengths: Int32Array;
  private readonly sorting = new Int32Array(1326);
  /** Both players' weight on each card, among the hands swept so far. */
  private readonly swept = new Float64Array(2 * 52);
  private readonly isOut = new Uint8Array(52);
  private readonly boardSuits = new Int32Array(4);
  /** For the present board: each player's weight swept so far, and the weight of the deals that each has won. */
  private readonly sums = new Float64Array(4);
  /** The ranks still to come, each with the sets of cards that can stand for it. */
  private choices: number[][][] = [];
  tally: Tally = emptyTally(2);

  constructor(
    spot: Spot,
    private readonly symmetries: readonly Renaming[],
  ) {
    if (!knownRungs.has(spot.tables)) knownRungs.set(spot.tables, rungsOf(spot.tables));
    this.rungs = knownRungs.get(spot.tables)!;
    const entries = (this.entries = entriesOf(spot));
    const groups = 1 + entries.reduce((most, { group }) => Math.max(most, group), 0);
    this.holding = Array.from({ length: 52 }, (): Entry[] => []);
    this.suited = [0, 1, 2, 3].map(() => [[], [], []]);
    this.starts = new Int32Array(2 * groups);
    this.rows = Array.from({ length: 6 }, () => new Float64Array(ROW * groups));
    this.order = new Int32Array(groups);
    this.strengths = new Int32Array(groups);
    entries.forEach((entry, place) => {
      const { a, b, group } = entry;
      shift(this.rows[0]!, entry, 1);
      this.starts.set([2 * (a & ~3), 2 * (b & ~3)], 2 * group);
      for (const card of [a, b]) this.holding[card]!.push(entry);
      this.suited.forEach((lists, suit) => {
        for (let count = Number((a & 3) === suit) + Number((b & 3) === suit); count >= 0; count--)
          lists[count]!.push(place);
      });
    });
    this.suited.forEach((lists, suit) => {
      for (const list of lists)
        list.sort((a, b) => suitedRanks(entries[a]!, suit) - suitedRanks(entries[b]!, suit));
    });
    for (const card of spot.board) this.boardSuits[card & 3]! |= 1 << (card >> 2);
  }

  /** The number of ways to give the players a hand each. */
  get matchups(): number {
    const count = (entries: readonly Entry[], side: 'mine' | 'theirs'): number =>
      entries.filter((entry) => entry[side] > 0).length;
    const clashes = this.holding.reduce((sum, list) => sum + count(list, 'mine') * count(list, 'theirs'), 0);
    const inBoth = this.entries.filter(({ mine, theirs }) => mine > 0 && theirs > 0).length;
    return count(this.entries, 'mine') * count(this.entries, 'theirs') - clashes + inBoth;
  }

  /** Counts every board whose ranks add up to `key`, and whose cards to come are one set from each of `choices`. */
  countRanks(key: number, choices: number[][][]): void {
    const { order, strengths, starts } = this;
    const tables = this.rungs;
    const sorted = this.sorting.subarray(0, order.length);
    for (let group = 0; group < order.length; group++) {
      const [high, low] = [starts[2 * group]! >> 3, starts[2 * group + 1]! >> 3];
      // A fifth card of a rank spoils the key, but then every hand of the group is blocked and weighs nothing.
      sorted[group] =
        (tables.plain[slotOf(tables, key + RANK_KEYS[high]! + RANK_KEYS[low]!)] ?? 0) * PLACES + group;
    }
    sorted.sort().forEach((value, place) => {
      order[place] = value % PLACES;
      strengths[place] = value / PLACES;
    });
    this.choices = choices;
    this.addSuits(
      0,
      this.symmetries,
      this.entries.reduce((sum, { mine, theirs }) => sum + mine * theirs, 0),
    );
  }

  /** `twins` is the weight of giving both players the very same hand, among those not yet blocked. */
  private addSuits(depth: number, symmetries: readonly Renaming[], twins: number): void {
    if (depth === this.choices.length)
      return this.countBoard(this.rows[depth]!, this.symmetries.length / symmetries.length, twins);
    const { isOut, boardSuits } = this;
    const rows = this.rows[depth + 1]!;
    for (const cards of this.choices[depth]!) {
      const kept = stabiliser(cards, symmetries);
      if (!kept) continue;
      rows.set(this.rows[depth]!);
      let left = twins;
      for (const card of cards) {
        for (const entry of this.holding[card]!) {
          if (isOut[entry.a]! | isOut[entry.b]!) continue;
          shift(rows, entry, -1);
          left -= entry.mine * entry.theirs;
        }
        isOut[card] = 1;
        boardSuits[card & 3]! ^= 1 << (card >> 2);
      }
      this.addSuits(depth + 1, kept, left);
      for (const card of cards) {
        isOut[card] = 0;
        boardSuits[card & 3]! ^= 1 << (card >> 2);
      }
    }
  }

  /** Takes the hands with a flush out of their groups, lists them in `sorting` from the worst up, and counts them. */
  private takeFlushes(rows: Float64Array): number {
    const { entries, isOut, sorting, boardSuits } = this;
    const { flushes } = this.rungs;
    let size = 0;
    for (let suit = 0; suit < 4; suit++) {
      const ranks = boardSuits[suit]!;
      const wanted = 5 - countBits(ranks);
      if (wanted > 2) continue;
      for (const place of this.suited[suit]![wanted]!) {
        const entry = entries[place]!;
        if (isOut[entry.a]! | isOut[entry.b]!) continue;
        shift(rows, entry, -1);
        const value = flushes[ranks | suitedRanks(entry, suit)]! * PLACES + place;
        // They come in order, but for straight flushes.
        let at = size++;
        for (; at > 0 && sorting[at - 1]! > (value | (PLACES - 1)); at--) sorting[at] = sorting[at - 1]!;
        sorting[at] = value;
      }
    }
    return size;
  }

  /** Sweeps the groups from `from` to before `to`, which are equally strong. */
  // prettier-ignore
  private sweepGroups(rows: Float64Array, from: number, to: number): void {
    const { order, starts, swept, sums } = this;
    let mine = 0;
    let theirs = 0;
    let notWon = 0;
    let notLost = 0;
    // The four suits are written out, which is twice as fast as a loop over them.
    for (let half = 2 * from; half < 2 * to; half++) {
      const side = 2 * order[half >> 1]! + (half & 1);
      const at = side << 3;
      const card = starts[side]!;
      const m0 = rows[at]!, m1 = rows[at | 2]!, m2 = rows[at | 4]!, m3 = rows[at | 6]!;
      const t0 = rows[at | 1]!, t1 = rows[at | 3]!, t2 = rows[at | 5]!, t3 = rows[at | 7]!;
      mine += m0 + m1 + (m2 + m3);
      theirs += t0 + t1 + (t2 + t3);
      notWon += m0 * swept[card | 1]! + m1 * swept[card | 3]! + (m2 * swept[card | 5]! + m3 * swept[card | 7]!);
      notLost += t0 * swept[card]! + t1 * swept[card | 2]! + (t2 * swept[card | 4]! + t3 * swept[card | 6]!);
    }
    for (let half = 2 * from; half < 2 * to; half++) {
      const side = 2 * order[half >> 1]! + (half & 1);
      const at = side << 3;
      const card = starts[side]!;
      swept[card]! += rows[at]!;         swept[card | 1]! += rows[at | 1]!;
      swept[card | 2]! += rows[at | 2]!; swept[card | 3]! += rows[at | 3]!;
      swept[card | 4]! += rows[at | 4]!; swept[card | 5]! += rows[at | 5]!;
      swept[card | 6]! += rows[at | 6]!; swept[card | 7]! += rows[at | 7]!;
    }
    // Each hand's weight is on two cards.
    sums[2]! += (mine / 2) * sums[1]! - notWon;
    sums[3]! += (theirs / 2) * sums[0]! - notLost;
    sums[0]! += mine / 2;
    sums[1]! += theirs / 2;
  }

  /** The same for single hands. */
  private sweepFlushes(flushes: Int32Array, from: number, to: number): void {
    const { entries, swept, sums } = this;
    for (let place = from; place < to; place++) {
      const { a, b, mine, theirs } = entries[flushes[place]! & (PLACES - 1)]!;
      sums[2]! += mine * (sums[1]! - swept[2 * a + 1]! - swept[2 * b + 1]!);
      sums[3]! += theirs * (sums[0]! - swept[2 * a]! - swept[2 * b]!);
    }
    for (let place = from; place < to; place++) {
      const { a, b, mine, theirs } = entries[flushes[place]! & (PLACES - 1)]!;
      sums[0]! += mine;
      sums[1]! += theirs;
      swept[2 * a]! += mine;
      swept[2 * b]! += mine;
      swept[2 * a + 1]! += theirs;
      swept[2 * b + 1]! += theirs;
    }
  }

  private countBoard(rows: Float64Array, copies: number, twins: number): void {
    const { strengths, swept, sums } = this;
    const flushes = this.sorting;
    const size = this.takeFlushes(rows);
    swept.fill(0);
    sums.fill(0);
    for (let group = 0, flush = 0; group < strengths.length || flush < size;) {
      const plain = group < strengths.length ? strengths[group]! : 2 ** 30;
      const suited = flush < size ? (flushes[flush]! / PLACES) | 0 : 2 ** 30;
      if (plain < suited) {
        const from = group;
        while (group < strengths.length && strengths[group] === plain) group++;
        this.sweepGroups(rows, from, group);
      } else {
        const from = flush;
        while (flush < size && flushes[flush]! < (suited + 1) * PLACES) flush++;
        this.sweepFlushes(flushes, from, flush);
      }
    }
    // Twins share both cards, so they are taken away twice and must be put back once.
    let all = sums[0]! * sums[1]! + twins;
    for (let card = 0; card < swept.length; card += 2) all -= swept[card]! * swept[card + 1]!;
    const { weights } = this.tally;
    weights[1]! += copies * Math.max(0, sums[2]!);
    weights[2]! += copies * Math.max(0, sums[3]!);
    weights[3]! += copies * Math.max(0, all - sums[2]! - sums[3]!);
  }
}

/** For each rank and each number of cards, the sets of so many that the deck has. */
function setsByRank(deck: readonly number[]): number[][][][] {
  return Array.from({ length: 13 }, (_, rank) => {
    let sets: number[][] = [[]];
    for (const card of deck) if (card >> 2 === rank) sets = sets.flatMap((set) => [set, [...set, card]]);
    return [0, 1, 2, 3, 4].map((size) => sets.filter(({ length }) => length === size));
  });
}

export function byBoards(spot: Spot, symmetries: readonly Renaming[]): Part {
  const sweep = new Sweep(spot, symmetries);
  const sets = setsByRank(spot.deck);
  const toCome = 5 - spot.board.length;
  return (index, parts) => {
    const tally = (sweep.tally = emptyTally(2));
    const choices: number[][][] = [];
    let turn = 0;
    function addRanks(from: number, left: number, key: number): void {
      if (left === 0 && turn++ % parts === index) sweep.countRanks(key, choices);
      for (let rank = from; rank < 13; rank++) {
        for (let size = 1; size <= Math.min(4, left) && sets[rank]![size]!.length > 0; size++) {
          choices.push(sets[rank]![size]!);
          addRanks(rank + 1, left - size, key + size * RANK_KEYS[rank]!);
          choices.pop();
        }
      }
    }
    addRanks(
      0,
      toCome,
      spot.board.reduce((key, card) => key + RANK_KEYS[card >> 2]!, 0),
    );
    if (index === 0) tally.deals = sweep.matchups * choose(spot.deck.length - 4, toCome);
    return tally;
  };
}
