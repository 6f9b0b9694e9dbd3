import { countBits } from '../hands/score.js';

/** Deals, added up by the mask of the players who won them. Tallies of one job add up place by place. */
export interface Tally {
  readonly weights: Float64Array;
  /** The squares of the weights, from which a sample's error follows. */
  readonly squares: Float64Array;
  deals: number;
}

/** A share of a job, which gives the same tally wherever it is run. */
export type Part = (index: number, parts: number) => Tally;

export function emptyTally(players: number): Tally {
  return { weights: new Float64Array(1 << players), squares: new Float64Array(1 << players), deals: 0 };
}

export function addTally(total: Tally, part: Tally): void {
  part.weights.forEach((weight, winners) => {
    total.weights[winners]! += weight;
    total.squares[winners]! += part.squares[winners]!;
  });
  total.deals += part.deals;
}

/** How the players fare. Each list has a fraction for each player, in the order given. */
export interface Equity {
  /** The share of the pot, with a tie shared equally. They add up to 1. */
  readonly equities: readonly number[];
  /** How often the player wins alone. */
  readonly wins: readonly number[];
  /** How often the player shares the pot. */
  readonly ties: readonly number[];
  /** The standard error of each equity: 0 when exact. */
  readonly errors: readonly number[];
  readonly exact: boolean;
  /** The number of deals that were counted, or sampled. */
  readonly deals: number;
}

export function toEquity({ weights, squares, deals }: Tally, exact: boolean): Equity {
  const players = [...Array(Math.log2(weights.length)).keys()];
  const total = weights.reduce((sum, weight) => sum + weight);
  const share = (player: number, winners: number): number =>
    ((winners >> player) & 1) / (countBits(winners) || 1);
  const mean = (value: (winners: number) => number): number =>
    weights.reduce((sum, weight, winners) => (weight > 0 ? sum + weight * value(winners) : sum), 0) / total;
  const equities = players.map((player) => mean((winners) => share(player, winners)));
  const spread = (player: number): number =>
    squares.reduce(
      (sum, square, winners) =>
        square > 0 ? sum + square * (share(player, winners) - equities[player]!) ** 2 : sum,
      0,
    );
  return {
    equities,
    wins: players.map((player) => weights[1 << player]! / total),
    ties: players.map((player) => mean((winners) => (winners === 1 << player ? 0 : (winners >> player) & 1))),
    errors: players.map((player) => Math.sqrt(spread(player)) / total),
    exact,
    deals,
  };
}
