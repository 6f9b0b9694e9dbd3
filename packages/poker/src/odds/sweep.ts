// Exact equity of two wide hold'em ranges, one board at a time. On a board, the hands are put in order of
// strength and swept from the worst up, so that no pair of hands is ever compared. What a hand beats is all
// that came before it, less the hands that hold one of its own two cards.
import { choose, eachSubset } from '../hands/cards.js';
import { countBits } from '../hands/score.js';
import { bitInSuit, ranksInSuit } from '../hands/strength.js';
import { RANK_KEYS, slotOf } from '../hands/tables.js';
import { holding, listRanges, rangeSizes, type Holding, type Spot } from './spot.js';
import { stabiliser, type Renaming } from './symmetry.js';
import { emptyTally, type Part, type Tally } from './tally.js';

const SLOTS = 2048;

/** About how many nanoseconds the whole job takes. */
export function sweepCost(spot: Spot, symmetries: number): number {
  const [first = 0, second = 0] = rangeSizes(spot);
  const boards = choose(spot.deck.length, 5 - spot.board.length);
  return boards * (150 + (4000 + 25 * Math.min(1326, first + second)) / symmetries);
}

/** A hand of either range, with its weight in each. */
interface Entry {
  readonly hand: Holding;
  readonly weights: [number, number];
}

function merge(ranges: readonly (readonly Holding[])[]): Entry[] {
  const entries = new Map<number, Entry>();
  ranges.forEach((range, player) => {
    for (const hand of range) {
      const id = 52 * Math.max(...hand.cards) + Math.min(...hand.cards);
      if (!entries.has(id)) entries.set(id, { hand, weights: [0, 0] });
      entries.get(id)!.weights[player] = hand.weight;
    }
  });
  return [...entries.values()];
}

/** Groups hands by strength. A board gives only some dozens of strengths, so only those need sorting. */
class Ladder {
  /** After `sort`: the strengths, from the worst up. */
  readonly rungs = new Int32Array(1326);
  size = 0;
  /** For each hand, the next of the same strength, or -1. */
  readonly next = new Int16Array(1326);
  private readonly strengths = new Int32Array(SLOTS);
  private readonly firsts = new Int16Array(SLOTS);

  private slotFor(strength: number): number {
    let slot = Math.imul(strength, 0x9e3779b1) >>> 21;
    while (this.strengths[slot] !== strength && this.strengths[slot] !== 0) slot = (slot + 1) % SLOTS;
    return slot;
  }

  clear(): void {
    this.strengths.fill(0);
    this.size = 0;
  }

  add(entry: number, strength: number): void {
    const slot = this.slotFor(strength);
    const isNew = this.strengths[slot] === 0;
    if (isNew) this.rungs[this.size++] = this.strengths[slot] = strength;
    this.next[entry] = isNew ? -1 : this.firsts[slot]!;
    this.firsts[slot] = entry;
  }

  sort(): void {
    this.rungs.subarray(0, this.size).sort();
  }

  firstOn(rung: number): number {
    return this.firsts[this.slotFor(this.rungs[rung]!)]!;
  }
}

class Sweep {
  private readonly ladder = new Ladder();
  private readonly cards: Uint8Array;
  private readonly weights: Float64Array;
  /** Of the hands swept so far that hold each card: each player's weight, and the second player's count. */
  private readonly swept = new Float64Array(3 * 52);

  constructor(private readonly spot: Spot) {
    const entries = merge(listRanges(spot));
    this.cards = Uint8Array.from(entries.flatMap(({ hand }) => hand.cards));
    this.weights = Float64Array.from(entries.flatMap(({ weights }) => weights));
  }

  private rank(board: readonly number[]): void {
    const { cards, ladder } = this;
    const { tables } = this.spot;
    const { low, high } = holding(board);
    const key = board.reduce((sum, card) => sum + RANK_KEYS[card >> 2]!, 0);
    // Only the board's longest suit can make a flush.
    const suit = [0, 1, 2].find((each) => countBits(ranksInSuit(board, each)) >= 3) ?? 3;
    const suited = ranksInSuit(board, suit);
    ladder.clear();
    for (let entry = 0; 2 * entry < cards.length; entry++) {
      const a = cards[2 * entry]!;
      const b = cards[2 * entry + 1]!;
      if ((((a < 32 ? low : high) >> (a & 31)) | ((b < 32 ? low : high) >> (b & 31))) & 1) continue;
      const flush = tables.flushes[suited | bitInSuit(a, suit) | bitInSuit(b, suit)]!;
      ladder.add(
        entry,
        flush || tables.plain[slotOf(tables, key + RANK_KEYS[a >> 2]! + RANK_KEYS[b >> 2]!)]!,
      );
    }
    ladder.sort();
  }

  count(board: readonly number[], copies: number, tally: Tally): void {
    const { cards, weights, ladder, swept } = this;
    this.rank(board);
    swept.fill(0);
    let [myTotal, theirTotal, theirCount, won, lost, all, deals] = [0, 0, 0, 0, 0, 0, 0];
    for (let rung = 0; rung < ladder.size; rung++) {
      const first = ladder.firstOn(rung);
      for (let entry = first; entry >= 0; entry = ladder.next[entry]!) {
        const a = 3 * cards[2 * entry]!;
        const b = 3 * cards[2 * entry + 1]!;
        won += weights[2 * entry]! * (theirTotal - swept[a + 1]! - swept[b + 1]!);
        lost += weights[2 * entry + 1]! * (myTotal - swept[a]! - swept[b]!);
      }
      for (let entry = first; entry >= 0; entry = ladder.next[entry]!) {
        const mine = weights[2 * entry]!;
        const theirs = weights[2 * entry + 1]!;
        myTotal += mine;
        theirTotal += theirs;
        theirCount += Math.sign(theirs);
        for (let side = 0; side < 2; side++) {
          const place = 3 * cards[2 * entry + side]!;
          swept[place]! += mine;
          swept[place + 1]! += theirs;
          swept[place + 2]! += Math.sign(theirs);
        }
      }
    }
    for (let rung = 0; rung < ladder.size; rung++) {
      for (let entry = ladder.firstOn(rung); entry >= 0; entry = ladder.next[entry]!) {
        const a = 3 * cards[2 * entry]!;
        const b = 3 * cards[2 * entry + 1]!;
        // The very same hand holds both cards, so it is taken away twice and must be put back once.
        const same = weights[2 * entry + 1]!;
        all += weights[2 * entry]! * (theirTotal - swept[a + 1]! - swept[b + 1]! + same);
        deals +=
          Math.sign(weights[2 * entry]!) * (theirCount - swept[a + 2]! - swept[b + 2]! + Math.sign(same));
      }
    }
    tally.weights[1]! += copies * Math.max(0, won);
    tally.weights[2]! += copies * Math.max(0, lost);
    tally.weights[3]! += copies * Math.max(0, all - won - lost);
    tally.deals += copies * deals;
  }
}

export function byBoards(spot: Spot, symmetries: readonly Renaming[]): Part {
  const sweep = new Sweep(spot);
  return (index, parts) => {
    const tally = emptyTally(2);
    const toCome = 5 - spot.board.length;
    let turn = 0;
    eachSubset(spot.deck, Math.min(2, toCome), (start) => {
      if (turn++ % parts !== index) return;
      const later = spot.deck.filter((card) => card > start.at(-1)!);
      eachSubset(later, toCome - start.length, (rest) => {
        const runout = start.concat(rest);
        const kept = stabiliser(runout, symmetries);
        if (kept) sweep.count(spot.board.concat(runout), symmetries.length / kept.length, tally);
      });
    });
    return tally;
  };
}
