export { myTables, openTables, quickMatch } from './lobby.js';
export { Refusal } from './protocol.js';
export type {
  ChatLine,
  Clock,
  Occupant,
  Proposal,
  TableSettings,
  TableState,
  TableSummary,
  TallyRow,
} from './protocol.js';
export { createTable, joinTable, type OnlineTable, type Servers, type TableSetup } from './online-table.js';
