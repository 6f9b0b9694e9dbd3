import { createRandom } from '@parlour/core';
import { PokerError } from '../hands/cards.js';
import { omahaStrength, strengthIn } from '../hands/strength.js';
import { lowRanks, lowWinners } from './lows.js';
import type { Holding, Spot } from './spot.js';
import { addSplit, emptyTally, type Part } from './tally.js';

const PILOT_DEALS = 400;
const MOST_FAILURES = 100_000;

/** One random deal after another. */
class Sampler {
  readonly holes: Uint8Array[];
  readonly board = new Uint8Array(5);
  private readonly state = new Int32Array(4);
  private readonly totals: (Float64Array | undefined)[];
  private low = 0;
  private high = 0;

  constructor(private readonly spot: Spot) {
    this.holes = spot.ranges.map(() => new Uint8Array(spot.holeSize));
    this.board.set(spot.board);
    this.totals = spot.ranges.map((range) => {
      let total = 0;
      const isEven = !range || range.every(({ weight }) => weight === range[0]!.weight);
      return isEven ? undefined : Float64Array.from(range, ({ weight }) => (total += weight));
    });
  }

  seed(seed: string): void {
    const random = createRandom(seed);
    for (let i = 0; i < 4; i++) this.state[i] = random.uint32();
  }

  /** In [0, 1), by sfc32: these deals need speed and no secrecy. */
  private fraction(): number {
    const { state } = this;
    const b = state[1]!;
    const c = state[2]!;
    const result = (state[0]! + b + state[3]!++) | 0;
    state[0] = b ^ (b >>> 9);
    state[1] = c + (c << 3);
    state[2] = ((c << 21) | (c >>> 11)) + result;
    return (result >>> 0) / 2 ** 32;
  }

  private isFree({ low, high }: Holding): boolean {
    return ((low & this.low) | (high & this.high)) === 0;
  }

  private give(player: number, hand: Holding): void {
    this.low |= hand.low;
    this.high |= hand.high;
    const hole = this.holes[player]!;
    for (let i = 0; i < hole.length; i++) hole[i] = hand.cards[i]!;
  }

  /** Picks from each range blindly: 1 if the hands fit together, else 0. */
  pickBlindly(): number {
    const { ranges } = this.spot;
    this.low = this.high = 0;
    for (let player = 0; player < ranges.length; player++) {
      const range = ranges[player];
      if (!range) continue;
      const totals = this.totals[player];
      const point = this.fraction() * (totals ? totals[range.length - 1]! : range.length);
      let place = totals ? 0 : Math.floor(point);
      for (let end = range.length - 1; totals && place < end;) {
        const middle = (place + end) >> 1;
        if (totals[middle]! > point) end = middle;
        else place = middle + 1;
      }
      if (!this.isFree(range[place]!)) return 0;
      this.give(player, range[place]!);
    }
    return 1;
  }

  /** Picks evenly among the hands that still fit, and gives the weight that undoes this bias. */
  pickWithCare(): number {
    this.low = this.high = 0;
    let weight = 1;
    for (const [player, range] of this.spot.ranges.entries()) {
      if (!range) continue;
      let free = 0;
      for (const hand of range) if (this.isFree(hand)) free++;
      if (free === 0) return 0;
      let place = Math.floor(this.fraction() * free);
      const chosen = range.find((hand) => this.isFree(hand) && place-- === 0)!;
      this.give(player, chosen);
      weight *= free * chosen.weight;
    }
    return weight;
  }

  private fill(cards: Uint8Array, from: number): void {
    const { deck } = this.spot;
    while (from < cards.length) {
      const card = deck[Math.floor(this.fraction() * deck.length)]!;
      const bit = 1 << (card & 31);
      if ((card < 32 ? this.low : this.high) & bit) continue;
      if (card < 32) this.low |= bit;
      else this.high |= bit;
      cards[from++] = card;
    }
  }

  dealTheRest(): void {
    const { ranges, board } = this.spot;
    for (let player = 0; player < ranges.length; player++)
      if (!ranges[player]) this.fill(this.holes[player]!, 0);
    this.fill(this.board, board.length);
  }
}

/** Equity by Monte Carlo. Each part has a generator of its own, so the number of workers changes nothing. */
export function bySampling(spot: Spot, trials: number, seed: string | number): Part {
  const sampler = new Sampler(spot);
  const { holes, board } = sampler;
  const seven = new Uint8Array(7);
  // Ranges that nearly always collide, such as ten of TT+, would never finish by trial and error.
  sampler.seed('pilot');
  let fits = 0;
  for (let deal = 0; deal < PILOT_DEALS && fits < 8; deal++) fits += sampler.pickBlindly();
  const isCrowded = fits < 8;

  return (index, parts) => {
    const tally = emptyTally(holes.length);
    sampler.seed(`${seed}/${index}`);
    const deals = Math.floor((trials + index) / parts);
    for (let failures = 0; tally.deals < deals;) {
      const weight = isCrowded ? sampler.pickWithCare() : sampler.pickBlindly();
      if (weight === 0) {
        if (++failures < MOST_FAILURES) continue;
        throw new PokerError('The ranges can hardly ever be dealt together, so they can not be sampled');
      }
      failures = 0;
      sampler.dealTheRest();
      for (let i = 0; i < 5; i++) seven[2 + i] = board[i]!;
      let best = 0;
      let winners = 0;
      for (let player = 0; player < holes.length; player++) {
        const hole = holes[player]!;
        seven[0] = hole[0]!;
        seven[1] = hole[1]!;
        const strength =
          hole.length > 2 ? omahaStrength(spot.tables, hole, board) : strengthIn(spot.tables, seven, 0, 7);
        if (strength >= best) winners = (strength > best ? 0 : winners) | (1 << player);
        best = Math.max(best, strength);
      }
      tally.deals++;
      if (spot.isHighLow) addSplit(tally, winners, lowWinners(holes.map(lowRanks), lowRanks(board)), weight);
      else {
        tally.weights[winners]! += weight;
        tally.squares[winners]! += weight * weight;
      }
    }
    return tally;
  };
}
