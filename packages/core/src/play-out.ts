import { randomBot, type Bot } from './bot.js';
import type { Outcome } from './game.js';
import type { Match } from './match.js';
import { createRandom } from './random.js';
import { situationOf } from './situation.js';

/** Lets bots finish a match, one to a seat; a seat with none plays at random. The result depends on the seed alone. */
export function playOut<State, Move, View, Options>(
  match: Match<State, Move, View, Options>,
  bots: readonly (Bot<Move, View> | undefined)[] = [],
  maxMoves = 100_000,
): Outcome {
  const random = createRandom(`bots of ${match.seed}`);
  while (!match.outcome) {
    const seat = match.actors[0];
    if (seat === undefined) throw new Error(`'${match.game.id}' has no outcome, yet nobody may move`);
    if (match.position >= maxMoves) throw new Error(`'${match.game.id}' did not end in ${maxMoves} moves`);
    const bot = bots[seat] ?? randomBot;
    const move = bot(situationOf(match, seat, { random }));
    if (move instanceof Promise)
      throw new TypeError(`The bot of seat ${seat} is asynchronous, and playOut can't wait`);
    match.play(seat, move);
  }
  return match.outcome;
}
