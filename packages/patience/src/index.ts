export type { WrittenDeal } from './deal.js';
export { stepsOf, type Step } from './follow.js';
export { patience } from './game.js';
export type { Patience, PatienceOptions, PatienceSettings, PatienceState, PatienceView } from './state.js';
export { freeCellRules, klondikeRules, shippedRules } from './games.js';
export { hint, type Hint } from './hint.js';
export { microsoftDeal } from './microsoft.js';
export type { CardMove, PatienceMove } from './moves.js';
export { odds, type Odds, type OddsSettings } from './odds.js';
export { variant } from './rules.js';
export type {
  ColumnRules,
  FoundationRules,
  PatienceRules,
  RuleChanges,
  ScoringRules,
  StockRules,
} from './rules.js';
export { solve, type Solution, type SolveLimits } from './solve.js';
export { lastWinnable, winnableSeed, type LastWinnable } from './winnable.js';
export { describeRules } from './words.js';
