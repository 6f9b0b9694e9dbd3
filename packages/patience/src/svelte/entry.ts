import type { GameEntry } from '@parlour/core';

const isAutomatic = (move: unknown): boolean => (move as { kind?: string }).kind === 'auto';

/** For a game's entry, or a `LiveMatch`: safe moves and the finish are made by the host, and undo steps over them. */
export const automaticMoves: Pick<GameEntry, 'isAutomatic' | 'autoPlay'> = {
  isAutomatic,
  autoPlay: (moves) => moves.find(isAutomatic),
};
