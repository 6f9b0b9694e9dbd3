export { default as Tiles } from './Tiles.svelte';
