export type { TableAttempt, TableMove } from './table-move.js';
export { default as Table } from './Table.svelte';
export type { Badge, CardDetail, CardDetails } from './card-detail.js';
