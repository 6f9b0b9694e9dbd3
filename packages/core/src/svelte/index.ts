export { default as Confetti } from './Confetti.svelte';
export { default as CopyField } from './CopyField.svelte';
export { default as Dialog } from './Dialog.svelte';
export { default as Ending } from './Ending.svelte';
export { default as SetupFields } from './SetupFields.svelte';
