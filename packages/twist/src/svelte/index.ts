export { default as TwistBoard } from './TwistBoard.svelte';
