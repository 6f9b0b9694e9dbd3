import type { PilesView } from '@cards/deck';
import { COLUMNS, klondikeCardMoves, type KlondikeView } from './klondike.js';
import {
  homeOf,
  isFoundation,
  isSafeToSendHome,
  valueOf,
  type CardMove,
  type PatienceMove,
} from './patience.js';

/** What a move achieves: 0 for one that only shifts cards about, so that hints never go in a circle. */
function worth(piles: PilesView, { from, to, count }: CardMove): number {
  if (isFoundation(from)) return 0;
  const source = piles[from]!;
  const card = source.at(-count)!;
  const uncovered = source.at(-count - 1);
  const hidden = source.filter((one) => one === null).length;

  if (isFoundation(to) && isSafeToSendHome(card, piles)) return 100;
  if (from !== 'waste' && uncovered === null) return 80 + hidden;
  if (from === 'waste') return isFoundation(to) ? 40 : 50;
  if (isFoundation(to)) return 30;
  if (uncovered) return homeOf(uncovered, piles) ? 20 : 0;
  const hasSpace = COLUMNS.some((name) => piles[name]!.length === 0);
  return valueOf(card) === 13 ? 0 : hasSpace ? 10 : 60;
}

/** A good move, judged only by what the player has seen. Undefined when none leads anywhere. */
export function klondikeHint({ piles, stockMayHelp }: KlondikeView): PatienceMove | undefined {
  const ranked = klondikeCardMoves(piles).map((move) => ({ move, value: worth(piles, move) }));
  const [best] = ranked.sort((a, b) => b.value - a.value);
  if (best && best.value > 0) return best.move;
  return stockMayHelp ? { kind: 'draw' } : undefined;
}
