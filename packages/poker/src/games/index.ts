export { pokerBot } from './bot.js';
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
