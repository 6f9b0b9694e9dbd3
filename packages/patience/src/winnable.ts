import { Match, type MatchRecord } from '@parlour/core';
import type { Patience, PatienceOptions } from './state.js';
import { solve, type SolveLimits } from './solve.js';

// A quick look at many deals finds a win sooner than a long look at one.
const FIRST_LOOK = 20_000;

/**
 * The first of the seeds `seed`, `seed-1`, `seed-2`… whose deal the solver wins with a short search, so the
 * same on every machine. Undefined if there is none within `seconds` (default 30).
 */
export function winnableSeed(
  game: Patience,
  seed: string,
  options: PatienceOptions = {},
  { seconds = 30, megabytes }: Pick<SolveLimits, 'seconds' | 'megabytes'> = {},
): string | undefined {
  const end = performance.now() + 1000 * seconds;
  for (let tries = 0; performance.now() < end; tries++) {
    const candidate = tries === 0 ? seed : `${seed}-${tries}`;
    const { state } = new Match(game, { seed: candidate, options });
    const limits = {
      positions: FIRST_LOOK * (1 + tries),
      seconds: (end - performance.now()) / 1000,
      megabytes,
    };
    if (solve(game, state, limits).verdict === 'solved') return candidate;
  }
  return undefined;
}

export interface LastWinnable {
  /** The latest position of the match for which a win was found. Undefined if there is none. */
  readonly position: number | undefined;
  /** True if the position after it, or else the deal, is proved lost. */
  readonly isProved: boolean;
}

/** Where a match was last winnable. A lost game stays lost, so this bisects. The limits are for each search. */
export function lastWinnable(game: Patience, record: MatchRecord, limits: SolveLimits = {}): LastWinnable {
  const match = Match.load(game, record);
  // The player could choose only before their own moves, and now.
  const stops = [
    ...match.turns.flatMap(([, move], at) => (move.kind === 'auto' ? [] : [at])),
    match.position,
  ];
  let [won, lost, isProved] = [-1, stops.length, true];
  while (lost - won > 1) {
    const middle = (won + lost) >> 1;
    match.seek(stops[middle]!);
    const { verdict } = solve(game, match.state, limits);
    if (verdict === 'solved') won = middle;
    else [lost, isProved] = [middle, verdict === 'unsolvable'];
  }
  return { position: stops[won], isProved };
}
