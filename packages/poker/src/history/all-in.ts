import { UNKNOWN, type HandState } from '../dealer/state.js';
import { cardsOf, deckSize } from '../dealer/variants.js';
import { equity } from '../odds/equity.js';

/** How many board cards were out at the last decision of the hand. */
function boardAtLastBet({ log }: HandState): number {
  const last = log.findLastIndex(
    ({ kind }) => kind === 'call' || kind === 'check' || kind === 'raise' || kind === 'fold',
  );
  return log
    .slice(0, Math.max(0, last))
    .reduce((size, action) => size + (action.kind === 'board' ? action.cards.length : 0), 0);
}

/**
 * What each player could expect to gain, in coins, when the betting ended with board cards to come and all
 * the hands still in are known. Otherwise undefined, since the result is then all that there is to go by.
 */
export function allInExpectation(state: HandState): number[] | undefined {
  const { players, variant, pots, awards } = state;
  const claimants = [...players.keys()].filter((player) => !players[player]!.folded);
  if (claimants.length < 2 || claimants.length > 10 || cardsOf(variant).board !== 5) return undefined;
  const board = state.board.slice(0, boardAtLastBet(state));
  const isKnown = (player: number): boolean => !players[player]!.cards.includes(UNKNOWN);
  if (board.length === 5 || state.board.length < 5 || board.includes(UNKNOWN) || !claimants.every(isKnown))
    return undefined;

  const game =
    variant.rankings.length > 1
      ? 'omaha-high-low'
      : variant.omaha
        ? 'omaha'
        : deckSize(variant) < 52
          ? 'short-deck'
          : 'holdem';
  const expected = players.map(({ net }) => net);
  for (const { player, chips } of awards) expected[player]! -= chips;
  for (const pot of pots) {
    const dead = claimants.flatMap((player) => (pot.players.includes(player) ? [] : players[player]!.cards));
    const hands = pot.players.map((player) => players[player]!.cards);
    const shares = hands.length > 1 ? equity(hands, { board, dead, game, exact: true }).equities : [1];
    pot.players.forEach((player, place) => (expected[player]! += shares[place]! * pot.chips));
  }
  return expected;
}
