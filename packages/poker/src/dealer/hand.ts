import type { Random, Viewer } from '@parlour/core';
import { applyAction, startHand } from './flow.js';
import type { HandSetup } from './setup.js';
import type { Action, HandState, PlayerAction } from './state.js';
import { turnOf, type Turn } from './turn.js';
import type { Variant } from './variants.js';
import { resultsOf, stacksOf, viewHand, type HandView } from './view.js';

/** One hand of poker, from the antes to the last odd chip. */
export class Hand {
  readonly #state: HandState;
  readonly #random: Random | undefined;

  /** With a generator the hand shuffles and deals for itself. Without one, it waits for `deal` and `board` actions. */
  constructor(
    readonly setup: HandSetup,
    random?: Random,
  ) {
    this.#state = startHand(setup, random);
    this.#random = random;
  }

  get variant(): Variant {
    return this.#state.variant;
  }

  /** Whose turn it is and what they may do; undefined once the hand is over. */
  get turn(): Turn | undefined {
    return turnOf(this.#state);
  }

  /** The chips behind each player. Once the hand is over, they include the winnings. */
  get stacks(): number[] {
    return stacksOf(this.#state);
  }

  /** What each player has won or lost so far, which is known even where a stack is not. */
  get results(): number[] {
    return resultsOf(this.#state);
  }

  /** All that has happened, hidden cards included. */
  get actions(): readonly Action[] {
    return this.#state.log;
  }

  /**
   * Plays an action; with no `player`, for whoever's turn it is. An illegal one changes nothing, and throws an
   * `IllegalMove` that says why and what is allowed.
   */
  act(action: Action | PlayerAction): this {
    applyAction(this.#state, action, this.#random);
    return this;
  }

  /** What a player or a spectator may know. `all` sees every hole card, as a replay does. */
  view(viewer: Viewer | 'all'): HandView {
    return viewHand(this.#state, viewer);
  }
}
