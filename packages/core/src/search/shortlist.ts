// Where there are too many moves to race, a few deals pick some out, and moves near the best are tried too.
import type { Situation } from '../bot.js';
import { isOffered, moveFor, type Choice } from '../choice.js';
import { IllegalMove } from '../game.js';
import type { Random } from '../random.js';
import { keyOf } from './tree.js';
import { Rival, type Trials } from './trials.js';

const [DEALS, KEPT, MOST_TRIED] = [2, 10, 400];

/** A move like this one, with one card or the number changed. */
function neighbourOf<Move>(move: Move, choices: readonly Choice<Move>[], random: Random): Move | undefined {
  const choice = choices.find((one) => isOffered([one], move));
  if (choice?.kind !== 'cards' && choice?.kind !== 'number') return undefined;
  const answer = choice.name === undefined ? move : (move as Record<string, unknown>)[choice.name];
  if (choice.kind === 'number') {
    const { min, max, step = 1 } = choice;
    const steps = Math.ceil(((max - min) / step) ** random.float() / 2) * (random.int(2) ? 1 : -1);
    return moveFor(choice, (answer as number) + steps * step);
  }
  if (!Array.isArray(answer)) return undefined;
  const [card, cards] = [random.pick(choice.cards), [...answer]];
  if (cards.includes(card)) cards.splice(cards.indexOf(card), 1);
  else if (cards.length === choice.count!.max || random.int(4) === 0)
    cards.splice(random.int(cards.length), 1, card);
  else cards.push(card);
  if (choice.isOrdered) return moveFor(choice, cards.toSpliced(random.int(cards.length + 1), 0, card));
  return moveFor(choice, cards.sort());
}

/** The most promising of a seat's moves, found in less than half of the time. */
export function shortlist<State, Move>(
  trials: Trials<State, Move>,
  { moves, choices = [], random }: Situation<Move>,
): Move[] {
  const stop = (performance.now() + trials.deadline) / 2;
  const deals = Array.from({ length: DEALS }, () => trials.deal());
  const [untried, tried] = [[...moves], new Set<unknown>()];
  const best: { move: Move; worth: number }[] = [];

  function tryOut(move: Move): void {
    if (tried.size === tried.add(keyOf(move)).size) return;
    const rival = new Rival(move, trials.seat);
    try {
      const worth = deals.reduce((sum, deal) => sum + trials.play(rival, deal), 0);
      if (!trials.isLate)
        best.splice(best.findLastIndex((one) => one.worth >= worth) + 1, 0, { move, worth });
    } catch (error) {
      // A choice may offer more than the rules allow.
      if (!(error instanceof IllegalMove)) throw error;
    }
  }

  for (let turn = 0; turn < MOST_TRIED && performance.now() < stop; turn++) {
    const near = best[0] && turn % 4 !== 0 ? neighbourOf(best[0].move, choices, random) : undefined;
    if (near !== undefined && isOffered(choices, near) && !tried.has(keyOf(near))) tryOut(near);
    else if (untried.length > 0) tryOut(untried.splice(random.int(untried.length), 1)[0]!);
  }
  return best.slice(0, KEPT).map(({ move }) => move);
}
