import type { Choice } from './choice.js';
import type { Random } from './random.js';
import type { Seat } from './seat.js';

/** How well a bot should play. */
export type Level = 'easy' | 'normal' | 'hard';
export const LEVELS: readonly Level[] = ['easy', 'normal', 'hard'];

/** One earlier move, as a bot's seat saw it. */
export interface Seen<View = unknown> {
  /** The view before the move. */
  readonly view: View;
  /** Who made it. */
  readonly seat: Seat;
  readonly events: readonly { readonly kind: string; readonly [field: string]: unknown }[];
}

/** All that a bot is told when it must move. */
export interface Situation<Move = unknown, View = unknown> {
  readonly view: View;
  readonly seat: Seat;
  /** Never empty. */
  readonly moves: readonly Move[];
  /** The question that it is answering, if the game gives choices. */
  readonly choices?: readonly Choice<Move>[] | undefined;
  /** The latest moves, up to 64, from the oldest. */
  readonly history?: readonly Seen<View>[] | undefined;
  /** Default `hard`. */
  readonly level?: Level | undefined;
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

/** A move that would have been better than the one that was made. */
export interface Regret<Move = unknown> {
  readonly better: Move;
  /** By how much, on average, in the units of the search's `value`. */
  readonly cost: number;
}

interface Judging<Move, View> {
  /** For a review: undefined unless another move is clearly better than this one. */
  readonly regret?: (situation: Situation<Move, View>, move: Move) => Regret<Move> | undefined;
}

/** A computer player. It sees a view, never the state. */
export type Bot<Move = unknown, View = unknown> = ((situation: Situation<Move, View>) => Move) &
  Judging<Move, View>;

/** A bot that may answer later, as one that asks a service does. Every host but `playOut` takes one. */
export type AsyncBot<Move = unknown, View = unknown> = ((
  situation: Situation<Move, View>,
) => Move | Promise<Move>) &
  Judging<Move, View>;

/** Plays any of the listed moves, each equally likely. */
export function randomBot<Move>({ moves, random }: Situation<Move>): Move {
  return random.pick(moves);
}
