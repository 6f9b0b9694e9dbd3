export { PokerError, type Cards } from './hands/cards.js';
export { CATEGORIES, categoryOf, type Category } from './hands/describe.js';
export { draws, outs, type Draw, type DrawOptions, type OutsOptions } from './hands/draws.js';
export { evaluate, evaluateOmaha, type HandRules, type HandValue } from './hands/evaluate.js';
export {
  contains,
  isFlush,
  isFourOfAKind,
  isFullHouse,
  isPair,
  isRoyalFlush,
  isStraight,
  isStraightFlush,
  isThreeOfAKind,
  isTwoPair,
  type Question,
} from './hands/questions.js';
export type { Ranking } from './hands/rankings.js';
export { rankHands, winners, type PlacedHand, type ShowdownRules } from './hands/showdown.js';
export { strength7, strengthOf } from './hands/integer-path.js';
export { equity, type EquityOptions } from './odds/equity.js';
export { formatRange, parseRange, type Combo } from './odds/range.js';
export type { Equity } from './odds/tally.js';
