import { hint, patience, shippedRules } from '@cards/patience';
import { parseCards, pile } from '@cards/deck';
import { Match } from '@parlour/core';

export const games = Object.fromEntries(
  Object.values(shippedRules).map((rules) => [rules.id, patience(rules)]),
);

/** A state with only these cards, all face up but the stock's. */
export function position(game, cards, options = {}) {
  const { state } = new Match(game, { seed: 1, options });
  const piles = Object.entries(state.piles).map(([name, { visibility }]) => [
    name,
    pile(parseCards(cards[name] ?? ''), visibility),
  ]);
  return { ...state, piles: Object.fromEntries(piles) };
}

export const moved = (game, state, from, to, count = 1) =>
  game.play(state, 0, { kind: 'move', from, to, count });

export function isWonBy(match, moves) {
  for (const move of moves) match.play(0, move);
  return match.outcome?.winners.length === 1;
}

/** Plays until the game is over or the hints run out, and gives the last hint too. */
export function followHints(game, setup) {
  const match = new Match(game, setup);
  while (!match.outcome && match.position < 1500) {
    const [first] = match.moves(0);
    const found = first.kind === 'auto' ? { kind: 'move', move: first } : hint(game, match.view(0));
    if (found.kind !== 'move') return { match, last: found.kind };
    match.play(0, found.move);
  }
  return { match, last: match.outcome ? 'over' : 'circling' };
}
