import { shuffle, type Card } from '@cards/deck';
import { createRandom } from '@parlour/core';
import { cardsOf, deckSize, type Variant } from '../dealer/variants.js';
import type { HandView } from '../dealer/view.js';
import { DECK, numberOf } from '../hands/cards.js';
import { strengthWith } from '../hands/evaluate.js';
import { equity } from '../odds/equity.js';

/** Each player's share of the pot if there were no more bets or discards; 0 for those who are out. */
export interface TableEquity {
  readonly equities: readonly number[];
  readonly exact: boolean;
}

const TRIALS = 4000;

const known = (cards: readonly (Card | null)[]): Card[] => cards.filter((card) => card !== null);

/** Slower than `equity`, but it serves any variant. */
function sample(
  hands: readonly Card[][],
  board: readonly Card[],
  dead: readonly Card[],
  variant: Variant,
): TableEquity {
  const sizes = cardsOf(variant);
  const seen = [...hands.flat(), ...board];
  const unseen = DECK.slice(-deckSize(variant)).filter((card) => !seen.includes(card));
  const missing = (cards: readonly Card[]): number =>
    sizes.hole - cards.length - (sizes.board === 0 ? board.length : 0);
  const needed = hands.reduce((sum, hand) => sum + missing(hand), Math.max(0, sizes.board - board.length));
  const live = unseen.filter((card) => !dead.includes(card));
  const stub = (live.length < needed ? unseen : live).map(numberOf);
  const trials = needed === 0 ? 1 : TRIALS;
  const random = createRandom('equity');
  const shares = hands.map(() => 0);
  for (let trial = 0; trial < trials; trial++) {
    const deck = shuffle(stub, random);
    const shared = [...board.map(numberOf), ...deck.splice(0, sizes.board - board.length)];
    // In stud with too few cards to go round, the last one is everybody's.
    const common = deck.length < needed - sizes.board ? deck.splice(0, 1) : [];
    const holes = hands.map((hand) => [
      ...hand.map(numberOf),
      ...common,
      ...deck.splice(0, missing(hand) - common.length),
    ]);
    const halves = variant.rankings
      .map((ranking) => holes.map((hole) => strengthWith(hole, shared, ranking, variant.omaha ?? false)))
      .filter((strengths, half) => half === 0 || strengths.some((strength) => strength > 0));
    for (const strengths of halves) {
      const best = Math.max(...strengths);
      const ways = halves.length * strengths.filter((strength) => strength === best).length;
      strengths.forEach((strength, player) => (shares[player]! += strength === best ? 1 / ways : 0));
    }
  }
  return { equities: shares.map((share) => share / trials), exact: needed === 0 };
}

/** The equity of each player at a table of any variant. Hidden cards are taken to be random. */
export function tableEquity({ players, board }: HandView, variant: Variant): TableEquity {
  const live = players.filter(({ status }) => status === 'in' || status === 'all-in');
  const hands = live.map(({ cards }) => known(cards));
  const seen = [...hands.flat(), ...known(board)];
  const dead = [...new Set(players.flatMap(({ cards }) => known(cards)))].filter(
    (card) => !seen.includes(card),
  );
  const { hole, board: boardSize } = cardsOf(variant);
  const [ranking, second] = variant.rankings;
  const isHighLow = variant.omaha && ranking === 'high' && second === 'eight-or-better';
  const isPlain =
    boardSize === 5 &&
    (!second || isHighLow) &&
    (ranking === 'high' || (ranking === 'short-deck' && hole === 2));
  const isListable =
    live.length <= 10 && hands.every(({ length }) => length === 0 || length === hole || hole <= 4);
  let result: TableEquity = { equities: [1], exact: true };
  if (live.length > 1 && isPlain && isListable) {
    const game = isHighLow
      ? 'omaha-high-low'
      : variant.omaha
        ? 'omaha'
        : ranking === 'high'
          ? 'holdem'
          : 'short-deck';
    const exact = hands.every(({ length }) => length === hole);
    result = equity(
      hands.map((hand) => (hand.length > 0 ? hand.join('') + '*'.repeat(hole - hand.length) : 'random')),
      { board: known(board), dead, game, exact, trials: 10 * TRIALS },
    );
  } else if (live.length > 1) result = sample(hands, known(board), dead, variant);
  return {
    equities: players.map((player) => result.equities[live.indexOf(player)] ?? 0),
    exact: result.exact,
  };
}
