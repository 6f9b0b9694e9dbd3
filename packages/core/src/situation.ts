import type { Seen, Situation } from './bot.js';
import type { Game, Seat, Step } from './game.js';

/** How many of the latest moves a bot is told of. */
export const HISTORY_LENGTH = 64;

interface Position<State, Move, View> {
  readonly game: Game<State, Move, View, never>;
  readonly state: State;
  readonly recent: readonly Step<State, Move>[];
}

/** What a seat may know, with `more` added. The choices and the history are worked out only if they are read. */
export function situationOf<State, Move, View, More extends object>(
  position: Position<State, Move, View>,
  seat: Seat,
  more: More,
): Omit<Situation<Move, View>, 'random'> & More {
  const { game, state } = position;
  let history: Seen<View>[] | undefined;
  let choices: Situation<Move, View>['choices'];
  const seen = (step: Step<State, Move>): Seen<View> => ({
    view: game.view(step.before, seat),
    seat: step.seat,
    events: game.events?.(step, seat) ?? [],
  });
  const known = {
    view: game.view(state, seat),
    seat,
    moves: game.moves(state, seat),
    get choices() {
      return (choices ??= game.choices?.(state, seat));
    },
    get history() {
      // A bot that answers late must not be told of the moves since.
      if (position.state !== state) return history;
      return (history ??= position.recent.map(seen));
    },
  };
  return Object.assign(known, more);
}
