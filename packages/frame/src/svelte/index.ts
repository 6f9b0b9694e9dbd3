export { default as GameFrame } from './GameFrame.svelte';
export { default as Parlour } from './Parlour.svelte';
export { memoryStorage, type TextStorage } from './store.js';
export { default as ToolFrame } from './ToolFrame.svelte';
