import type { Regret } from '../bot.js';
import { Rival, type Trials } from './trials.js';

/** A move is dropped once it trails the best by this many standard errors. */
const HOPELESS = 2.5;
/** While the games are still improving, a move that trails may yet come good. */
const KEPT_WHILE_LEARNING = 3;
/** Fewer deals say nothing of the error. */
const FEWEST_DEALS = 4;

/** How far one move's results lead another's over the same deals: on average, and in standard errors. */
function lead(one: readonly number[], other: readonly number[], from: number, to: number): [number, number] {
  let [sum, squares] = [0, 0];
  for (let deal = from; deal < to; deal++) {
    sum += one[deal]! - other[deal]!;
    squares += (one[deal]! - other[deal]!) ** 2;
  }
  const count = to - from;
  return sum === 0 ? [0, 0] : [sum / count, sum / Math.sqrt(Math.max(1e-9, squares - sum ** 2 / count))];
}

/**
 * Tries each move in the same imagined deals, and drops the hopeless ones on the way.
 * Gives the best if it leads the first by `convincing` standard errors.
 */
export function race<State, Move>(
  trials: Trials<State, Move>,
  moves: readonly Move[],
  deals: number,
  convincing: number,
): Regret<Move> | undefined {
  let rivals = moves.map((move) => new Rival(move, trials.seat));
  const usual = rivals[0]!;
  let count = 0;
  const leadOf = (one: Rival<Move>, other: Rival<Move>): [number, number] =>
    lead(one.results, other.results, trials.tree.isLearning && count >= 64 ? count >> 1 : 0, count);
  const ranked = (): Rival<Move>[] =>
    rivals
      .map((rival) => ({ rival, gain: leadOf(rival, usual)[0] }))
      .sort((a, b) => b.gain - a.gain)
      .map(({ rival }) => rival);

  for (let start = performance.now(), review = 16; count < deals && rivals.length > 1;) {
    const deal = trials.deal();
    for (let at = 0; at < rivals.length && !trials.isLate; at++)
      rivals[at]!.results[count] = trials.play(rivals[at]!, deal);
    if (trials.isLate) break;
    const now = performance.now();
    if (++count <= FEWEST_DEALS && trials.deepen(now - start)) count = 0;
    if (count >= review) {
      const order = ranked();
      const kept = trials.tree.isLearning ? KEPT_WHILE_LEARNING : 1;
      rivals = order.filter(
        (rival, at) => at < kept || rival === usual || leadOf(order[0]!, rival)[1] < HOPELESS,
      );
      review += Math.max(8, review >> 3);
    }
    if (now + (now - start) > trials.deadline) break;
    start = now;
  }
  const best = ranked()[0]!;
  const [cost, errors] = leadOf(best, usual);
  const isConvinced = convincing === 0 ? cost > 0 : count >= FEWEST_DEALS && errors > convincing;
  return isConvinced ? { better: best.move, cost } : undefined;
}
