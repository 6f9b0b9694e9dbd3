export { default as CardBoard } from './CardBoard.svelte';
export { default as PegBoard } from './PegBoard.svelte';
