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
import { boardSweeper, LEVEL, PLACES, ROW } from './sweep-board.js';
import { stabiliser, type Renaming } from './symmetry.js';
import { emptyTally, type Part, type Tally } from './tally.js';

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

/** The tables with each strength replaced by its place among all strengths, which needs only 13 bits. */
function rungsOf(tables: Tables): Tables {
  const strengths = Int32Array.from(new Set([...tables.flushes, ...tables.plain])).sort();
  const rungs = new Map(Array.from(strengths, (strength, rung) => [strength, rung]));
  const convert = (table: Int32Array): Int32Array => table.map((strength) => rungs.get(strength)!);
  return { ...tables, plain: convert(tables.plain), flushes: convert(tables.flushes) };
}
const knownRungs = /* @__PURE__ */ new WeakMap<Tables, Tables>();

class Sweep {
  private readonly board = boardSweeper();
  private readonly rungs: Tables;
  private readonly entries: Entry[];
  private readonly groupCount: number;
  /** For each card, the hands that hold it: the other card, above the hand's number. */
  private readonly holding: number[][] = Array.from({ length: 52 }, () => []);
  /** By suit and by a number of cards, the hands with at least as many of it: their ranks there, above their number. */
  private readonly suited: number[][][] = [0, 1, 2, 3].map(() => [[], [], []]);
  private readonly isOut = new Uint8Array(52);
  private readonly boardSuits = new Int32Array(4);
  /** The ranks still to come, each with the sets of cards that can stand for it. */
  private choices: number[][][] = [];
  private tally = emptyTally(2);
  /** The weight of giving both players the very same hand. */
  private readonly twins: number;

  constructor(
    spot: Spot,
    private readonly symmetries: readonly Renaming[],
  ) {
    if (!knownRungs.has(spot.tables)) knownRungs.set(spot.tables, rungsOf(spot.tables));
    this.rungs = knownRungs.get(spot.tables)!;
    this.entries = entriesOf(spot);
    this.groupCount = 1 + Math.max(...this.entries.map(({ group }) => group));
    this.twins = this.entries.reduce((sum, { mine, theirs }) => sum + mine * theirs, 0);
    this.entries.forEach(({ a, b }, hand) => {
      this.holding[a]!.push(b * PLACES + hand);
      this.holding[b]!.push(a * PLACES + hand);
      this.suited.forEach((lists, suit) => {
        const ranks = bitInSuit(a, suit) | bitInSuit(b, suit);
        for (const list of lists.slice(0, countBits(ranks) + 1)) list.push(ranks * PLACES + hand);
      });
    });
    for (const list of this.suited.flat()) list.sort((a, b) => a - b);
    for (const card of spot.board) this.boardSuits[card & 3]! |= 1 << (card >> 2);
  }

  /** The number of ways to give the players a hand each. */
  get matchups(): number {
    const pairings = (entries: readonly Entry[]): number =>
      entries.filter(({ mine }) => mine > 0).length * entries.filter(({ theirs }) => theirs > 0).length;
    const clashes = this.holding.reduce(
      (sum, list) => sum + pairings(list.map((held) => this.entries[held % PLACES]!)),
      0,
    );
    return (
      pairings(this.entries) -
      clashes +
      this.entries.filter(({ mine, theirs }) => mine > 0 && theirs > 0).length
    );
  }

  /** Starts a part, and gives the tally that it will fill. */
  start(): Tally {
    const { rows, hands, weights, starts, shift } = this.board;
    rows.fill(0, 0, LEVEL);
    this.entries.forEach(({ a, b, group, mine, theirs }, hand) => {
      hands[hand] = a | (b << 8) | (group << 16);
      [weights[2 * hand], weights[2 * hand + 1]] = [mine, theirs];
      [starts[2 * group], starts[2 * group + 1]] = [2 * (a & ~3), 2 * (b & ~3)];
      shift(0, hand, 1);
    });
    return (this.tally = emptyTally(2));
  }

  /** Counts every board whose ranks add up to `key`, and whose cards to come are one set from each of `choices`. */
  countRanks(key: number, choices: number[][][]): void {
    const { groups, starts } = this.board;
    for (let group = 0; group < this.groupCount; group++) {
      const hole = RANK_KEYS[starts[2 * group]! >> 3]! + RANK_KEYS[starts[2 * group + 1]! >> 3]!;
      // A fifth card of a rank spoils the key, but then every hand of the group is blocked and weighs nothing.
      groups[group] = (this.rungs.plain[slotOf(this.rungs, key + hole)] ?? 0) * PLACES + group;
    }
    groups.subarray(0, this.groupCount).sort();
    this.choices = choices;
    this.addSuits(0, this.symmetries, this.twins);
  }

  private addSuits(level: number, symmetries: readonly Renaming[], twins: number): void {
    if (level === this.choices.length)
      return this.countBoard(level, this.symmetries.length / symmetries.length, twins);
    const { isOut, boardSuits } = this;
    const { rows, weights, shift } = this.board;
    for (const cards of this.choices[level]!) {
      const kept = stabiliser(cards, symmetries);
      if (!kept) continue;
      rows.copyWithin((level + 1) * LEVEL, level * LEVEL, level * LEVEL + ROW * this.groupCount);
      let left = twins;
      for (const card of cards) {
        for (const held of this.holding[card]!) {
          if (isOut[held >> 11]) continue;
          const hand = held & (PLACES - 1);
          shift(level + 1, hand, -1);
          left -= weights[2 * hand]! * weights[2 * hand + 1]!;
        }
        isOut[card] = 1;
        boardSuits[card & 3]! ^= 1 << (card >> 2);
      }
      this.addSuits(level + 1, kept, left);
      for (const card of cards) {
        isOut[card] = 0;
        boardSuits[card & 3]! ^= 1 << (card >> 2);
      }
    }
  }

  /** Takes the hands with a flush out of their groups, lists them from the worst up, and counts them. */
  private takeFlushes(level: number): number {
    const { isOut, boardSuits, rungs } = this;
    const { hands, flushes, shift } = this.board;
    let size = 0;
    for (let suit = 0; suit < 4; suit++) {
      const ranks = boardSuits[suit]!;
      const wanted = 5 - countBits(ranks);
      if (wanted > 2) continue;
      for (const listed of this.suited[suit]![wanted]!) {
        const hand = listed & (PLACES - 1);
        if (isOut[hands[hand]! & 63]! | isOut[(hands[hand]! >> 8) & 63]!) continue;
        shift(level, hand, -1);
        const value = rungs.flushes[ranks | (listed >> 11)]! * PLACES + hand;
        // They come in order, but for straight flushes.
        let at = size++;
        for (; at > 0 && flushes[at - 1]! > (value | (PLACES - 1)); at--) flushes[at] = flushes[at - 1]!;
        flushes[at] = value;
      }
    }
    return size;
  }

  private countBoard(level: number, copies: number, twins: number): void {
    const { sweep, result } = this.board;
    sweep(level, this.groupCount, this.takeFlushes(level));
    const { weights } = this.tally;
    weights[1]! += copies * Math.max(0, result[0]!);
    weights[2]! += copies * Math.max(0, result[1]!);
    // Twins share both cards, so they were taken away twice and must be put back once.
    weights[3]! += copies * Math.max(0, result[2]! + twins - result[0]! - result[1]!);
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
    const tally = sweep.start();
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
