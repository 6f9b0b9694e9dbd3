export type { TableAttempt, TableMove } from './table-move.js';
export { default as Table } from './Table.svelte';
