import { money, toCoins } from './money.js';
import type { HandState, Pot } from './state.js';

/** Each pot pays its share, rounded down, and the coins left over come from the main pot up. */
function spread(due: number, pots: readonly Pot[], total: number): number[] {
  const shares = pots.map(({ chips }) => Math.floor((Math.min(due, total) * chips) / total));
  const over = Math.min(due, total) - shares.reduce((sum, share) => sum + share, 0);
  return shares.map((share, pot) => share + (pot < over ? 1 : 0));
}

/** The pots, less the rake. */
export function takeRake(state: HandState, pots: Pot[]): Pot[] {
  const { rake, decimals = 0 } = state.setup;
  if (!rake) return pots;
  const coins = (amount: number): number => Math.max(0, Math.round(amount * 10 ** decimals)) || 0;
  const total = pots.reduce((sum, { chips }) => sum + chips, 0);
  const due = typeof rake === 'function' ? rake(pots.map(({ chips }) => money(state, chips))) : rake;
  let taken: number[];
  if (typeof due === 'number') taken = spread(coins(due), pots, total);
  else if ('percent' in due) {
    const share = state.street === 0 ? 0 : Math.floor((total * Math.round(1000 * due.percent)) / 100_000);
    taken = spread(Math.min(share, Math.floor(toCoins(due.cap ?? Infinity, decimals))), pots, total);
  } else taken = pots.map(({ chips }, pot) => Math.min(chips, coins(due[pot] ?? 0)));
  state.rake = taken.reduce((sum, share) => sum + share, 0);
  return pots.map((pot, index) => ({ ...pot, chips: pot.chips - taken[index]! }));
}
