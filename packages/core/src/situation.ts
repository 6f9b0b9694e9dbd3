import type { Seen, Situation } from './bot.js';
import type { Game, Seat, Step } from './game.js';

/** How many of the latest moves a bot is told of. */
export const HISTORY_LENGTH = 64;

interface Position<State, Move, View> {
  readonly game: Game<State, Move, View, never>;
  readonly state: State;
  readonly recent: readonly Step<State, Move>[];
}

class Known<State, Move, View> {
  readonly view: View;
  readonly seat: Seat;
  readonly moves: readonly Move[];
  readonly #position: Position<State, Move, View>;
  readonly #state: State;
  #choices: Situation<Move, View>['choices'];
  #history: Seen<View>[] | undefined;

  constructor(position: Position<State, Move, View>, seat: Seat) {
    const { game, state } = position;
    this.#position = position;
    this.#state = state;
    this.view = game.view(state, seat);
    this.seat = seat;
    this.moves = game.moves(state, seat);
    Object.defineProperties(this, LAZY);
  }

  get choices(): Situation<Move, View>['choices'] {
    return (this.#choices ??= this.#position.game.choices?.(this.#state, this.seat));
  }

  get history(): Seen<View>[] | undefined {
    const { game, state } = this.#position;
    // A bot that answers late must not be told of the moves since.
    if (state !== this.#state) return this.#history;
    return (this.#history ??= this.#position.recent.map((step) => ({
      view: game.view(step.before, this.seat),
      seat: step.seat,
      events: game.events?.(step, this.seat) ?? [],
    })));
  }
}

const ownField = (name: string): PropertyDescriptor => ({
  ...Object.getOwnPropertyDescriptor(Known.prototype, name),
  enumerable: true,
});

// These are each situation's own fields, so that a spread keeps them. All share one pair of getters,
// since V8 holds on to a new getter, and so to its whole match, until a full collection.
const LAZY = { choices: /* @__PURE__ */ ownField('choices'), history: /* @__PURE__ */ ownField('history') };

/** What a seat may know, with `more` added. The choices and the history are worked out only if they are read. */
export const situationOf = <State, Move, View, More extends object>(
  position: Position<State, Move, View>,
  seat: Seat,
  more: More,
): Omit<Situation<Move, View>, 'random'> & More => Object.assign(new Known(position, seat), more);
