import type { GameEntry } from '@parlour/core';

const isAutomatic = (move: unknown): boolean => (move as { kind?: string }).kind === 'auto';

/** For a game's entry, or a `LiveMatch`: safe moves and the finish are made by the host, and undo steps over them. */
export const automaticMoves: Pick<GameEntry, 'isAutomatic' | 'autoPlay'> = {
  isAutomatic,
  autoPlay: (moves) => moves.find(isAutomatic),
};

export const CONTROLS =
  'Drag a card, or tap it and then where it should go. A second tap on the card sends it to the best place. By keyboard, the arrows move and Enter picks up and puts down.';
export const ONE_TAP = 'Tap a card to play it. By keyboard, the arrows move and Enter plays.';
