import { klondike } from '@cards/classics';
import { hint } from '@cards/patience';
import { Match } from '@parlour/core';

export const followHints = ({ view, moves }) =>
  moves[0].kind === 'auto' ? moves[0] : (hint(klondike, view).move ?? { kind: 'resign' });

export function playByHints(seed, draw) {
  const match = new Match(klondike, { seed, options: { draw } });
  while (!match.outcome && match.position < 2000)
    match.play(0, followHints({ view: match.view(0), moves: match.moves(0) }));
  return match;
}
