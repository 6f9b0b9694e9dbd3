import { hint, klondikeRules, patience } from '@cards/patience';
import type { Patience, PatienceMove, PatienceState, PatienceView } from '@cards/patience';
import type { Game } from '@parlour/core';

export interface KlondikeOptions {
  /** Cards turned from the stock at a time. Default 1. */
  readonly draw?: 1 | 3;
  /** Times through the stock. Default 0: no limit. */
  readonly passes?: number;
}

export interface KlondikeState extends PatienceState {
  readonly draw: 1 | 3;
  readonly stockSeen: boolean;
}

/** Its piles are `stock`, `waste`, `foundation0` to `foundation3`, and `column0` to `column6`. */
export interface KlondikeView extends PatienceView {
  readonly draw: 1 | 3;
  readonly stockMayHelp: boolean;
}

const game: Patience = /* @__PURE__ */ patience(klondikeRules);

/** Klondike, with any number of passes through the stock. */
export const klondike = game as Game as Game<KlondikeState, PatienceMove, KlondikeView, KlondikeOptions>;

/** A good move, judged only by what the player has seen. Undefined when none leads anywhere. */
export function klondikeHint(view: KlondikeView): PatienceMove | undefined {
  const found = hint(game, view);
  return found.kind === 'move' ? found.move : undefined;
}
