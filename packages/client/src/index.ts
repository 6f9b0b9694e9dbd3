export { Refusal, type ChatLine, type Occupant, type Proposal, type TableState } from './protocol.js';
export { createTable, joinTable, type OnlineTable, type Servers, type TableSetup } from './online-table.js';
