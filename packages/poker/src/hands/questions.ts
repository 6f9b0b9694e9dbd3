import { eachSubset, naturalNumbers, PokerError, type Cards } from './cards.js';
import { CATEGORIES, type Category } from './describe.js';
import { evaluate, type HandRules } from './evaluate.js';
import { bestStraight } from './score.js';
import { strengthOf } from './integer-path.js';

/** Asks whether the best hand among some cards is of one category. A straight flush is not "a flush". */
export type Question = (cards: Cards, rules?: HandRules) => boolean;

const asks =
  (category: Category): Question =>
  (cards, rules) =>
    evaluate(cards, rules).category === category;

/** Whether the best hand is one pair. */
export const isPair: Question = /* @__PURE__ */ asks('pair');
/** Whether the best hand is two pair. */
export const isTwoPair: Question = /* @__PURE__ */ asks('two-pair');
/** Whether the best hand is three of a kind. */
export const isThreeOfAKind: Question = /* @__PURE__ */ asks('three-of-a-kind');
/** Whether the best hand is a straight, and not a straight flush. */
export const isStraight: Question = /* @__PURE__ */ asks('straight');
/** Whether the best hand is a flush, and not a straight flush. */
export const isFlush: Question = /* @__PURE__ */ asks('flush');
/** Whether the best hand is a full house. */
export const isFullHouse: Question = /* @__PURE__ */ asks('full-house');
/** Whether the best hand is four of a kind. */
export const isFourOfAKind: Question = /* @__PURE__ */ asks('four-of-a-kind');
/** Whether the best hand is a straight flush, royal or not. */
export const isStraightFlush: Question = /* @__PURE__ */ asks('straight-flush');
/** Whether the best hand is the ace-high straight flush. */
export const isRoyalFlush: Question = (cards, rules) => evaluate(cards, rules).description === 'Royal flush';

/** Whether some of up to seven cards make this category, even if they make a better one too. No card is wild. */
export function contains(cards: Cards, category: (typeof CATEGORIES)[number]): boolean {
  const place = CATEGORIES.indexOf(category);
  if (place < 0) throw new PokerError(`Unknown category '${category}': use ${CATEGORIES.join(', ')}`);
  const best = evaluate(cards).category;
  const numbers = naturalNumbers(cards);
  if (category === 'straight') {
    return (
      bestStraight(
        numbers.reduce((ranks, card) => ranks | (4 << (card >> 2)), 0),
        'usual',
      ) > 0
    );
  }
  let found = category === 'flush' && best === 'straight-flush';
  const size = [1, 2, 4, 3][place] ?? (category === 'four-of-a-kind' ? 4 : 5);
  eachSubset(numbers, size, (subset) => (found ||= strengthOf(subset) >> 20 === place));
  return found;
}
