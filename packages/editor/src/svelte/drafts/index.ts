export { default as DraftBar } from './DraftBar.svelte';
export { Drafts } from './drafts.svelte.js';
export { default as EncodingChoice } from './EncodingChoice.svelte';
export { default as FileOpener } from './FileOpener.svelte';
export { askToKeep, keeping } from './keeping.js';
