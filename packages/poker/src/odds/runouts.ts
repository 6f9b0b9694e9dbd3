// Counts who wins on every completion of the board, without visiting the boards one by one.
//
// Flushes aside, only ranks matter, and 1,712,304 boards have at most 6,175 patterns of ranks. The first
// pass judges each pattern once, weighted by the ways to give it suits. The second visits only boards with
// three or more cards of a suit in which somebody has a flush, again grouping their other cards by rank,
// and moves them from the winners of the first pass to their true winners.
import { countBits } from '../hands/score.js';
import { omahaFlush, omahaPlain, ranksInSuit } from '../hands/strength.js';
import { RANK_KEYS, slotOf } from '../hands/tables.js';
import { lowRanks, lowWinners } from './lows.js';
import type { Holding, Spot } from './spot.js';

const PATTERNS = [1, 13, 91, 455, 1820, 6175];
/** The ways to choose k of n cards, at 5n + k. */
const WAYS = [1, 0, 0, 0, 0, 1, 1, 0, 0, 0, 1, 2, 1, 0, 0, 1, 3, 3, 1, 0, 1, 4, 6, 4, 1];

const keyOf = (cards: readonly number[]): number =>
  cards.reduce((key, card) => key + RANK_KEYS[card >> 2]!, 0);

/** About how many nanoseconds `Runouts.count` takes, to choose between methods. */
export function runoutCost({ board, ranges, holeSize, isHighLow }: Spot): number {
  const toCome = 5 - board.length;
  const flushBoards = [0, 10, 150, 1200, 7000, 30_000][toCome]!;
  const perPattern = holeSize === 2 ? 8 : 15 * holeSize * (holeSize - 1);
  return (
    300 +
    (isHighLow ? 2 * 4 ** ranges.length : 0) +
    ranges.length * (100 + PATTERNS[toCome]! * perPattern + flushBoards * 3 * holeSize)
  );
}

export class Runouts {
  /** After `count`: the number of boards won by each set of players, as a mask. Above it is the mask of the best lows. */
  readonly boards: Int32Array;
  private readonly players: number;
  private readonly table: number[];
  private readonly boardKey: number;
  private readonly deckSuits: Int32Array;
  /** The ranks left in each suit, and the cards left of each rank. */
  private readonly suits = new Int32Array(4);
  private readonly left = new Int32Array(13);
  private readonly keys: Int32Array;
  private readonly suited: Int32Array;
  private readonly flushes: Int32Array;
  private readonly lows: Int32Array;
  /** For each pattern of the first pass: each player's strength, then the winners. */
  private readonly verdicts: Int32Array;
  private readonly patternAt: Uint16Array;
  private patterns = 0;
  private hands: readonly Holding[] = [];

  constructor(private readonly spot: Spot) {
    this.players = spot.ranges.length;
    this.boards = new Int32Array(1 << (this.players * (spot.isHighLow ? 2 : 1)));
    this.lows = new Int32Array(this.players);
    this.table = [...spot.board, 0, 0, 0, 0, 0].slice(0, 5);
    this.boardKey = keyOf(spot.board);
    this.deckSuits = Int32Array.from([0, 1, 2, 3], (suit) => ranksInSuit(spot.deck, suit));
    this.keys = new Int32Array(this.players);
    this.suited = new Int32Array(this.players);
    this.flushes = new Int32Array(this.players);
    this.verdicts = new Int32Array(PATTERNS[5 - spot.board.length]! * (this.players + 1));
    this.patternAt = new Uint16Array(spot.tables.plain.length);
  }

  count(hands: readonly Holding[]): void {
    const { suits, left, spot } = this;
    this.hands = hands;
    this.boards.fill(0);
    suits.set(this.deckSuits);
    hands.forEach(({ cards }, player) => {
      this.keys[player] = keyOf(cards);
      this.lows[player] = lowRanks(cards);
      for (const card of cards) suits[card & 3]! &= ~(1 << (card >> 2));
    });
    left.fill(0);
    for (let suit = 0; suit < 4; suit++) this.addToLeft(suits[suit]!, 1);
    this.patterns = 0;
    this.addRanks(0, spot.board.length, this.boardKey, 1);

    for (let suit = 0; suit < 4; suit++) {
      let most = 0;
      for (let player = 0; player < this.players; player++) {
        most = Math.max(most, countBits((this.suited[player] = ranksInSuit(hands[player]!.cards, suit))));
      }
      if (spot.holeSize > 2 && most < 2) continue;
      const onBoard = ranksInSuit(spot.board, suit);
      const wanted = 5 - Math.min(2, most) - countBits(onBoard);
      this.addToLeft(suits[suit]!, -1);
      this.addSuited(suits[suit]!, onBoard, wanted, 5 - spot.board.length, this.boardKey);
      this.addToLeft(suits[suit]!, 1);
    }
  }

  private addToLeft(ranks: number, change: number): void {
    for (; ranks !== 0; ranks &= ranks - 1) this.left[31 - Math.clz32(ranks & -ranks)]! += change;
  }

  private addRanks(from: number, size: number, key: number, ways: number): void {
    if (size === 5) return this.judgePattern(key, ways);
    for (let rank = from; rank < 13; rank++) {
      const left = this.left[rank]!;
      for (let count = 1; count <= left && size + count <= 5; count++) {
        this.table[size + count - 1] = 4 * rank;
        this.addRanks(rank + 1, size + count, key + count * RANK_KEYS[rank]!, ways * WAYS[5 * left + count]!);
      }
    }
  }

  private judgePattern(key: number, ways: number): void {
    const { players, verdicts } = this;
    const { tables, holeSize } = this.spot;
    const start = this.patterns * (players + 1);
    this.patternAt[slotOf(tables, key)] = this.patterns++;
    let best = 0;
    let winners = 0;
    for (let player = 0; player < players; player++) {
      const strength =
        holeSize === 2
          ? tables.plain[slotOf(tables, key + this.keys[player]!)]!
          : omahaPlain(tables, this.hands[player]!.cards, this.table);
      verdicts[start + player] = strength;
      if (strength >= best) winners = (strength > best ? 0 : winners) | (1 << player);
      best = Math.max(best, strength);
    }
    if (this.spot.isHighLow) winners |= lowWinners(this.lows, lowRanks(this.table)) << players;
    verdicts[start + players] = winners;
    this.boards[winners]! += ways;
  }

  /** Adds cards of the suit from `choices`; `wanted` more are needed for anyone to have a flush. */
  private addSuited(choices: number, ranks: number, wanted: number, toCome: number, key: number): void {
    if (wanted > toCome) return;
    if (wanted <= 0) this.addOffsuit(ranks, toCome, key);
    if (toCome === 0) return;
    while (choices !== 0) {
      const rank = 31 - Math.clz32(choices);
      choices ^= 1 << rank;
      this.addSuited(choices, ranks | (1 << rank), wanted - 1, toCome - 1, key + RANK_KEYS[rank]!);
    }
  }

  private addOffsuit(ranks: number, toCome: number, key: number): void {
    const { left, suited, spot } = this;
    for (let player = 0; player < this.players; player++) {
      this.flushes[player] =
        spot.holeSize === 2
          ? spot.tables.flushes[ranks | suited[player]!]!
          : omahaFlush(spot.tables, suited[player]!, ranks);
    }
    if (toCome === 0) return this.correct(key, 1);
    for (let first = 0; first < 13; first++) {
      const ways = left[first]!;
      const longer = key + RANK_KEYS[first]!;
      if (ways === 0) continue;
      if (toCome === 1) this.correct(longer, ways);
      else {
        for (let second = 0; second <= first; second++) {
          const pairs = second === first ? WAYS[5 * ways + 2]! : ways * left[second]!;
          if (pairs > 0) this.correct(longer + RANK_KEYS[second]!, pairs);
        }
      }
    }
  }

  private correct(key: number, ways: number): void {
    const { players, verdicts, flushes } = this;
    const start = this.patternAt[slotOf(this.spot.tables, key)]! * (players + 1);
    let best = 0;
    let winners = 0;
    for (let player = 0; player < players; player++) {
      const strength = Math.max(verdicts[start + player]!, flushes[player]!);
      if (strength >= best) winners = (strength > best ? 0 : winners) | (1 << player);
      best = Math.max(best, strength);
    }
    // Suits make no difference to the lows.
    const before = verdicts[start + players]!;
    this.boards[before]! -= ways;
    this.boards[winners | ((before >> players) << players)]! += ways;
  }
}
