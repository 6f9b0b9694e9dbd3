import { lastWinnable, odds, patience, solve, stepsOf, winnableSeed } from '@cards/patience';
import type { Odds, PatienceOptions, PatienceRules } from '@cards/patience';
import { Match, type MatchRecord } from '@parlour/core';

// A phone has less to spare than a command line.
const megabytes = 160;

/** The checksum that `patiencePlugin` saves has been checked by now, and the bare game has no such option. */
function withoutChecksum(record: MatchRecord): MatchRecord {
  const { rules: _, ...options } = record.options as Record<string, unknown>;
  return { ...record, options };
}

/** What the boards and the designer ask of their worker. */
export const solverService = {
  solve(rules: PatienceRules, record: MatchRecord, onprogress: (positions: number) => void) {
    const game = patience(rules);
    const { state } = Match.load(game, withoutChecksum(record));
    const { verdict, moves } = solve(game, state, { seconds: 20, megabytes, onprogress });
    return { verdict, steps: stepsOf(game, state, moves) };
  },
  lastWinnable: (rules: PatienceRules, record: MatchRecord, onprogress: (positions: number) => void) =>
    lastWinnable(patience(rules), withoutChecksum(record), { seconds: 4, megabytes, onprogress }),
  winnableSeed: (rules: PatienceRules, seed: string, options: PatienceOptions) =>
    winnableSeed(patience(rules), seed, options, { megabytes }),
  odds: (rules: PatienceRules, deals: number, onprogress: (odds: Odds) => void) =>
    odds(patience(rules), { deals, seconds: 1, megabytes, onprogress }),
};
