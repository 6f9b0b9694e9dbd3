export { default as Board } from './Board.svelte';
export { default as Editor } from './Editor.svelte';
export { default as Studio } from './Studio.svelte';
