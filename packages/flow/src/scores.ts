import type { Outcome, Seat, Standings } from '@parlour/core';
import type { Draft } from './draft.js';
import type { Plan } from './plan.js';
import { EVERYBODY, type FlowState } from './state.js';
import { valueOf } from './steps.js';

/** The value of a deal's frame between its scoring and the next deal. */
export const SCORED = 'scored';

/** What each side has scored since these deals. */
export const scoresSince = (deals: FlowState['scores'], totals: readonly number[]): number[] =>
  totals.map((total, side) => deals.reduce((rest, deal) => rest - deal[side]!, total));

/** The finished deals' scores, and what `scoring.of` gives for this one. */
export function derivedTotals(table: Draft): readonly number[] {
  const deal = table.stack.innermost('deal');
  if (deal ? deal.value === SCORED : table.deals > 0) return table.tally;
  const { seat } = table;
  const totals = table.tally.map((_, side) => table.scores.reduce((sum, deal) => sum + deal[side]!, 0));
  for (table.seat of table.seats.slice(0, totals.length))
    totals[table.seat]! += table.plan.rules.scoring!.of!(table);
  table.seat = seat;
  return totals;
}

/** Brings derived scores up to date, unless they would give hidden cards away before the end. */
export function updateTally(table: Draft): void {
  const { scoring } = table.plan.rules;
  if (!scoring?.of) return;
  if (table.ending || scoring.isPublic) return void (table.tally = derivedTotals(table));
  const { value, seenBy } = table.watch(() => derivedTotals(table));
  if (seenBy === EVERYBODY) table.tally = value;
}

export function outcomeOf({ rules: { scoring } }: Plan, state: FlowState): Outcome | undefined {
  const { ending, totals, seats, out } = state;
  if (!ending) return undefined;
  const isLow = scoring?.best === 'low';
  const scores = Array.from({ length: seats }, (_, seat) => totals[seat % totals.length]!).map((total) =>
    isLow ? 0 - total : total,
  );
  const best = Math.max(...scores);
  const hasWon = (seat: Seat): boolean =>
    scoring ? scores[seat] === best : out.length > 0 && !out.includes(seat);
  const summary = ending.summary ?? (isLow ? `The lowest score was ${0 - best}.` : undefined);
  return {
    winners: ending.winners ?? [...scores.keys()].filter(hasWon),
    ...(scoring && { scores }),
    ...(summary && { summary }),
  };
}

export function standingsOf(
  { rules: { scoring = {}, teams } }: Plan,
  { totals, scores, seats, options, lastDeal }: FlowState,
): Standings {
  const members = (side: number): Seat[] =>
    [...Array(seats).keys()].filter((seat) => seat % totals.length === side);
  const unfinished = scoresSince(scores, totals);
  return {
    totals,
    rounds: unfinished.some((points) => points !== 0) ? [...scores, unfinished] : scores,
    teams: teams ? totals.map((_, side) => members(side)) : undefined,
    unit: scoring.unit,
    best: scoring.best,
    target: lastDeal === null ? valueOf(scoring.target, options) : undefined,
  };
}
