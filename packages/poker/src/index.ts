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
export { strengths7 } from './hands/batch.js';
export { strength7, strengthOf } from './hands/integer-path.js';
export { equity, type EquityOptions } from './odds/equity.js';
export type { Equity } from './odds/tally.js';
export { formatRange } from './ranges/format.js';
export { parseRange, type Combo, type EquityGame } from './ranges/range.js';
