import type { Match } from './match.js';
import type { Turn } from './record.js';

/** Whether a person chose this move, and neither a bot nor the host. Undo and redo stop only at those. */
export type IsChosen = (turn: Turn) => boolean;

/** The position before a person's latest choice, if there is one. */
export function undoTarget({ turns, position }: Match, isChosen: IsChosen): number | undefined {
  const index = turns.findLastIndex((turn, at) => at < position && isChosen(turn));
  return index < 0 ? undefined : index;
}

/** The position after the next choice that was undone, and all that followed it by itself. */
export function redoTarget({ turns, position }: Match, isChosen: IsChosen): number | undefined {
  if (position === turns.length) return undefined;
  const index = turns.findIndex((turn, at) => at > position && isChosen(turn));
  return index < 0 ? turns.length : index;
}
