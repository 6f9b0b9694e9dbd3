export { Refusal, type Occupant, type TableState } from './protocol.js';
export { createTable, joinTable, type OnlineTable, type Servers, type TableSetup } from './online-table.js';
