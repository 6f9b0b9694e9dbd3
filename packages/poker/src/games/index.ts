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
export type { TableGame, TableMove, TableOptions, TableState, TableView } from './table-state.js';
export { holdem, omaha } from './table.js';
