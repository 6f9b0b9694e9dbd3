export { default as Confetti } from './Confetti.svelte';
export { default as Dialog } from './Dialog.svelte';
