import { PokerError, type Cards } from '../hands/cards.js';
import { checkDealable } from './dealable.js';
import { byMatchups } from './matchups.js';
import { runoutCost } from './runouts.js';
import { bySampling } from './sampling.js';
import { rangeSizes, readSpot, type Spot, type SpotOptions } from './spot.js';
import { byBoards, sweepCost } from './sweep.js';
import { symmetries } from './symmetry.js';
import { addTally, emptyTally, toEquity, type Equity, type Part, type Tally } from './tally.js';

/** The question, apart from the hands. */
export interface EquityOptions extends SpotOptions {
  /** True counts every deal, and false samples. Default: exact where that takes a few seconds at most. */
  readonly exact?: boolean;
  /** How many deals a sample has. Default 1,000,000. */
  readonly trials?: number;
  /** The same seed gives the same sample. Default 0. */
  readonly seed?: string | number;
  /** Told the fraction done, every few hundredths of a second. */
  readonly onProgress?: (done: number) => void;
  /** Told before an exact count starts, if it should take over a minute. Default: a warning on the console. */
  readonly onLongWait?: (message: string, seconds: number) => void;
  /** Once aborted, the work stops and its reason is thrown. */
  readonly signal?: AbortSignal;
}

/** Work cut into parts that can run anywhere, in any order. */
export interface Job {
  readonly players: number;
  readonly exact: boolean;
  readonly parts: number;
  /** About how long an exact count takes on one thread. */
  readonly seconds?: number;
  readonly run: (index: number) => Tally;
}

// Costs are estimated from the size of the question, never from a clock, so the method is the same everywhere.
const PART_COST = 4e7;
const QUICK_COST = 4e9;
const MOST_COST = 1e14;
const MOST_LISTED = 300_000;
const MOST_TRIALS = 1e10;
const TRIALS_IN_A_PART = 25_000;

function planExact(spot: Spot): { cost: number; start: () => Part } {
  const sizes = rangeSizes(spot);
  const group = symmetries(spot);
  const matchups = sizes.reduce((product, size) => product * size) / group.length;
  const cost = Math.max(...sizes) > MOST_LISTED ? Infinity : matchups * runoutCost(spot);
  const sweeping = sizes.length === 2 && spot.holeSize === 2 ? sweepCost(spot, group.length) : Infinity;
  return {
    cost: Math.min(cost, sweeping),
    start: () => (sweeping < cost ? byBoards : byMatchups)(spot, group),
  };
}

function jobOf(spot: Spot, exact: boolean, parts: number, start: () => Part): Job {
  let part: Part | undefined;
  return { players: spot.ranges.length, exact, parts, run: (index) => (part ??= start())(index, parts) };
}

export function planEquity(hands: readonly Cards[], options: EquityOptions): Job {
  const { exact, trials = 1_000_000, seed = 0 } = options;
  if (!Number.isInteger(trials) || trials < 1 || trials > MOST_TRIALS) {
    throw new PokerError(
      `The number of trials must be a whole number from 1 to ${MOST_TRIALS}, not ${trials}`,
    );
  }
  const spot = readSpot(hands, options);
  checkDealable(spot);
  if (exact !== false) {
    const { cost, start } = planExact(spot);
    if (cost <= (exact ? MOST_COST : QUICK_COST))
      return { ...jobOf(spot, true, Math.ceil(cost / PART_COST), start), seconds: cost / 1e9 };
    if (exact)
      throw new PokerError('There are too many deals to count exactly: narrow the ranges, or sample them');
  }
  return jobOf(spot, false, Math.ceil(trials / TRIALS_IN_A_PART), () => bySampling(spot, trials, seed));
}

export function warnOfLongWait(
  { seconds = 0 }: Job,
  { onLongWait = (message) => console.warn(message) }: EquityOptions,
  threads = 1,
): void {
  const minutes = seconds / threads / 60;
  if (minutes <= 1) return;
  const wait = minutes < 100 ? `${Math.ceil(minutes)} minutes` : `${Math.round(minutes / 60)} hours`;
  onLongWait(`Counting every deal will take about ${wait}. A sample takes a second or two.`, 60 * minutes);
}

export function runJob(job: Job, { signal, onProgress }: EquityOptions): Equity {
  const total = emptyTally(job.players);
  for (let index = 0; index < job.parts; index++) {
    signal?.throwIfAborted();
    addTally(total, job.run(index));
    onProgress?.((index + 1) / job.parts);
  }
  return toEquity(total, job.exact);
}

/**
 * The equity of 2 to 10 hands (`AsKs`) or ranges (`QQ+,AKs`, `random`), on this thread.
 * Throws a `PokerError` before any work if they can't be dealt.
 */
export function equity(hands: readonly Cards[], options: EquityOptions = {}): Equity {
  const job = planEquity(hands, options);
  warnOfLongWait(job, options);
  return runJob(job, options);
}
