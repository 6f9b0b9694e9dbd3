import { Match } from '@parlour/core';
import type { Patience, PatienceOptions } from './state.js';
import { solve, type SolveLimits } from './solve.js';

/** How often a game can be won with every card known. */
export interface Odds {
  readonly deals: number;
  readonly solved: number;
  readonly unsolvable: number;
  readonly unknown: number;
  /** A 95% Wilson interval. `low` counts the unknown deals as lost, and `high` as won. */
  readonly low: number;
  readonly high: number;
}

export interface OddsSettings extends Omit<SolveLimits, 'onprogress'> {
  readonly deals: number;
  /** The deals are those of the seeds `seed-1`, `seed-2`… Default `odds`. */
  readonly seed?: string;
  readonly options?: PatienceOptions;
  /** Called after each deal. */
  readonly onprogress?: (odds: Odds) => void;
}

const Z = 1.959964;

function wilson(wins: number, deals: number, side: 1 | -1): number {
  const spread = Z * Math.sqrt((wins * (deals - wins)) / deals + (Z * Z) / 4);
  return Math.max(0, Math.min(1, (wins + (Z * Z) / 2 + side * spread) / (deals + Z * Z)));
}

/**
 * Solves a sample of deals. The limits are for each. The default is a million positions and no limit
 * of time, so that a sample gives the same odds on every machine.
 */
export function odds(game: Patience, settings: OddsSettings): Odds {
  const { deals, seed = 'odds', options, onprogress, seconds = Infinity, megabytes } = settings;
  const { positions = seconds === Infinity ? 1_000_000 : Infinity } = settings;
  if (!Number.isInteger(deals) || deals < 1)
    throw new RangeError(`The odds need 1 deal or more, not ${deals}`);
  const counts = { solved: 0, unsolvable: 0, unknown: 0 };
  for (let done = 1; ; done++) {
    const { state } = new Match(game, { seed: `${seed}-${done}`, options });
    counts[solve(game, state, { seconds, megabytes, positions }).verdict]++;
    const [low, high] = [wilson(counts.solved, done, -1), wilson(done - counts.unsolvable, done, 1)];
    const soFar = { deals: done, ...counts, low, high };
    onprogress?.(soFar);
    if (done === deals) return soFar;
  }
}
