export { default as Workshop } from './Workshop.svelte';
