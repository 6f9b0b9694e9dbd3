import type { Seat } from './game.js';
import type { Random } from './random.js';

/** All that a bot is told when it must move. */
export interface Situation<Move = unknown, View = unknown> {
  readonly view: View;
  readonly seat: Seat;
  /** Never empty. */
  readonly moves: readonly Move[];
  /** The bot's own generator, which has nothing to do with the deal. */
  readonly random: Random;
  /** Milliseconds that the host allows for thinking. Left out, the bot sets its own limit. */
  readonly time?: number | undefined;
}

/** A bot's situation, in a form that can be posted to a worker. */
export interface BotRequest<Move = unknown, View = unknown> extends Omit<Situation<Move, View>, 'random'> {
  /** For the bot's own generator. It tells nothing of the deal. */
  readonly seed: string;
}

/** A computer player. It sees a view, never the state. */
export type Bot<Move = unknown, View = unknown> = (situation: Situation<Move, View>) => Move;

/** Plays any of the listed moves, each equally likely. */
export function randomBot<Move>({ moves, random }: Situation<Move>): Move {
  return random.pick(moves);
}
