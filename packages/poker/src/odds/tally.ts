import { countBits } from '../hands/score.js';

/** Deals, added up by the mask of the players who won them. Tallies of one job add up place by place. */
export interface Tally {
  readonly weights: Float64Array;
  /** The squares of the weights, from which a sample's error follows. */
  readonly squares: Float64Array;
  /** In high-low, where a deal has two sets of winners: `SUMS` numbers for each player. */
  readonly sums: Float64Array;
  deals: number;
}

const [SCOOPED, SHARED, HIGH, LOW, SQUARED_SHARE, SQUARED_SHARE_SQUARED, SUMS] = [0, 1, 2, 3, 4, 5, 6];

/** A share of a job, which gives the same tally wherever it is run. */
export type Part = (index: number, parts: number) => Tally;

export function emptyTally(players: number): Tally {
  return {
    weights: new Float64Array(1 << players),
    squares: new Float64Array(1 << players),
    sums: new Float64Array(SUMS * players),
    deals: 0,
  };
}

const shareOf = (player: number, winners: number): number =>
  ((winners >> player) & 1) / (countBits(winners) || 1);

/** Adds deals of high-low. `low` is 0 where nobody has one. */
export function addSplit({ weights, squares, sums }: Tally, high: number, low: number, weight: number): void {
  weights[high]! += weight / 2;
  weights[low || high]! += weight / 2;
  squares[0]! += weight * weight;
  for (let left = high | low; left !== 0; left &= left - 1) {
    const player = 31 - Math.clz32(left & -left);
    const share = (shareOf(player, high) + shareOf(player, low || high)) / 2;
    const at = SUMS * player;
    sums[at + (share === 1 ? SCOOPED : SHARED)]! += weight;
    sums[at + HIGH]! += weight * ((high >> player) & 1);
    sums[at + LOW]! += weight * ((low >> player) & 1);
    sums[at + SQUARED_SHARE]! += weight * weight * share;
    sums[at + SQUARED_SHARE_SQUARED]! += (weight * share) ** 2;
  }
}

export function addTally(total: Tally, part: Tally): void {
  part.weights.forEach((weight, winners) => {
    total.weights[winners]! += weight;
    total.squares[winners]! += part.squares[winners]!;
  });
  part.sums.forEach((sum, place) => (total.sums[place]! += sum));
  total.deals += part.deals;
}

/** How the players fare. Each list has a fraction for each player, in the order given. */
export interface Equity {
  /** The share of the pot, with a tie shared equally. They add up to 1. */
  readonly equities: readonly number[];
  /** How often the player wins the whole pot alone. */
  readonly wins: readonly number[];
  /** How often the player shares the pot. */
  readonly ties: readonly number[];
  /** In high-low: how often the player has the best high, and the best low, alone or tied. */
  readonly highs?: readonly number[];
  readonly lows?: readonly number[];
  /** The standard error of each equity: 0 when exact. */
  readonly errors: readonly number[];
  readonly exact: boolean;
  /** The number of deals that were counted, or sampled. */
  readonly deals: number;
}

export function toEquity({ weights, squares, sums, deals }: Tally, exact: boolean): Equity {
  const players = [...Array(Math.log2(weights.length)).keys()];
  const total = weights.reduce((sum, weight) => sum + weight);
  const mean = (value: (winners: number) => number): number =>
    weights.reduce((sum, weight, winners) => (weight > 0 ? sum + weight * value(winners) : sum), 0) / total;
  const equities = players.map((player) => mean((winners) => shareOf(player, winners)));
  if (sums.some((sum) => sum > 0)) {
    const column = (place: number): number[] => players.map((player) => sums[SUMS * player + place]! / total);
    const errors = equities.map((mean, player) => {
      const [first, second] = [SQUARED_SHARE, SQUARED_SHARE_SQUARED].map(
        (place) => sums[SUMS * player + place]!,
      );
      return exact
        ? 0
        : Math.sqrt(Math.max(0, second! - 2 * mean * first! + mean ** 2 * squares[0]!)) / total;
    });
    return {
      equities,
      wins: column(SCOOPED),
      ties: column(SHARED),
      highs: column(HIGH),
      lows: column(LOW),
      errors,
      exact,
      deals,
    };
  }
  const spread = (player: number): number =>
    squares.reduce(
      (sum, square, winners) =>
        square > 0 ? sum + square * (shareOf(player, winners) - equities[player]!) ** 2 : sum,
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
