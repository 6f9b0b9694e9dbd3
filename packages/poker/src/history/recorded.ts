// What a record itself says came of a hand.
import { money } from '../dealer/money.js';
import type { HandState } from '../dealer/state.js';
import { MOST_RAKE, numbersIn, total } from './fields.js';
import type { HandHistory } from './phh.js';

type Fields = HandHistory['fields'];

export const hasResult = (fields: Fields): boolean =>
  Boolean(numbersIn(fields, 'winnings')?.some((won) => won > 0) || numbersIn(fields, 'finishing_stacks'));

/** The coins that each player took from the pots, by the record's `winnings` or its `finishing_stacks`. */
function recordedWinnings(fields: Fields, state: HandState, dealt: readonly number[]): number[] | undefined {
  const coins = (amount: number): number => Math.round(amount / money(state, 1));
  const winnings = numbersIn(fields, 'winnings');
  if (winnings?.some((won) => won > 0)) return winnings.map(coins);
  return numbersIn(fields, 'finishing_stacks')?.map(
    (stack, at) => coins(stack) - state.setup.stacks[at]! - (state.players[at]?.net ?? NaN) + dealt[at]!,
  );
}

/**
 * The record's winnings, where the dealer can't know better: some cards are unknown, or the house took a rake,
 * which each room rounds and spreads in its own way. They must fit the pot, and go to players who had a claim.
 */
export function trustedWinnings(
  fields: Fields,
  state: HandState,
  dealt: readonly number[],
  isGuess: boolean,
): number[] | undefined {
  const recorded = recordedWinnings(fields, state, dealt);
  if (recorded?.length !== dealt.length || numbersIn(fields, '_cash_outs')) return undefined;
  const [pot, paid] = [total(dealt) + (state.rake ?? 0), total(recorded)];
  if (!(paid <= pot) || recorded.some((won, at) => won < 0 || (won > 0 && state.players[at]!.folded)))
    return undefined;
  if (isGuess) return paid >= (1 - MOST_RAKE) * pot ? recorded : undefined;
  const isRakeAlone = recorded.every(
    (won, at) => won > 0 === dealt[at]! > 0 && Math.abs(won - dealt[at]!) <= pot - paid,
  );
  return paid < pot && isRakeAlone ? recorded : undefined;
}
