import type { Piles, PilesView } from '@cards/deck';
import type { Game } from '@parlour/core';
import type { WrittenDeal } from './deal.js';
import type { PatienceMove } from './moves.js';
import type { PatienceRules } from './rules.js';

/** The rules that a player may set for one match. Left out, each is as the game has it. */
export interface PatienceSettings {
  /** Cards turned to the waste at a time. */
  readonly draw?: number;
  /** Times through the stock, with 0 for no limit. */
  readonly passes?: number;
  readonly suits?: 1 | 2 | 4;
}

export interface PatienceOptions extends PatienceSettings {
  /** The number of the deal, in a game that is `numbered`. Default: one of the first 32,000. */
  readonly deal?: number;
  /** The cards of each pile, in place of a shuffle. */
  readonly cards?: WrittenDeal;
}

interface Progress extends PatienceSettings {
  readonly deal?: number;
  /** The player's own moves so far. */
  readonly moves: number;
  /** How often the waste has been turned over, where that is limited. */
  readonly redeals?: number;
  /** In a game with `scoring`. */
  readonly score?: number;
}

export interface PatienceState extends Progress {
  readonly piles: Piles;
  readonly resigned: boolean;
  /** True once the player has seen every card of the stock. */
  readonly stockSeen?: boolean;
  /** Cards that have gone home since the stock was turned, where that scores. */
  readonly streak?: number;
}

export interface PatienceView extends Progress {
  /** Those of `stock`, `waste`, `reserve`, `cell0`…, `column0`…, `place0`… and `foundation0`… that the game has. */
  readonly piles: PilesView;
  /** With a waste: false when the player has seen the whole stock, and turning it brings up nothing that fits. */
  readonly stockMayHelp?: boolean;
  /** What the player remembers once the whole stock is seen: the cards that can come up, by `cardToNumber`. */
  readonly toCome?: readonly number[];
}

/** A `Game`, with the rules that it was made from. */
export interface Patience extends Game<PatienceState, PatienceMove, PatienceView, PatienceOptions> {
  readonly rules: PatienceRules;
  /** The rules as they are set for a match. Give it the options, a state or a view. */
  rulesFor(settings: PatienceSettings): PatienceRules;
}
