export { pokerBot } from './bot.js';
export {
  actionEvent,
  awardEvents,
  formatChips,
  handValue,
  POKER_PHRASES,
  type PotWon,
} from './commentary.js';
export { pokerTable, type PokerTableOptions } from './layout.js';
export {
  holdem,
  omaha,
  type TableGame,
  type TableMove,
  type TableOptions,
  type TableState,
  type TableView,
} from './table.js';
