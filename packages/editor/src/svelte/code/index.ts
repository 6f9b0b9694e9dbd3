export { default as CodeEditor } from './CodeEditor.svelte';
