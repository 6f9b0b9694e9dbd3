export { exactReturn } from './exact-return.js';
export {
  videoPoker,
  type VideoPokerMove,
  type VideoPokerOptions,
  type VideoPokerState,
  type VideoPokerView,
} from './game.js';
export { analyseHolds, reviewHold, type Hold, type HoldReview } from './holds.js';
export { payout } from './machine.js';
export { PAY_TABLES, type PayHand, type PayLine, type PayTable, type PayTableId } from './pay-tables.js';
