export { automaticMoves } from './entry.js';
export { default as PatienceBoard } from './PatienceBoard.svelte';
