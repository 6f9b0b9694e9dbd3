<!-- @component A modal dialog, open for as long as it is mounted. Escape and the close button call `onclose`. -->
<script lang="ts">
  import { matchPhrases } from '@parlour/core/internal';
  import type { Snippet } from 'svelte';
  import { useSay } from './host.js';

  interface Props {
    /** Its heading. */
    title: string;
    /** The player wants it closed. Stop showing it. */
    onclose: () => void;
    /** Its body. */
    children?: Snippet;
  }
  const { title, onclose, children }: Props = $props();
  const say = useSay(matchPhrases);
  const id = $props.id();

  function open(dialog: HTMLDialogElement): () => void {
    const opener = (dialog.getRootNode() as Document | ShadowRoot).activeElement;
    dialog.showModal();
    return () => {
      if (opener instanceof HTMLElement) queueMicrotask(() => opener.focus());
    };
  }
</script>

<dialog
  class="pl-panel"
  aria-labelledby={id}
  {onclose}
  onkeydown={(event) => event.stopPropagation()}
  {@attach open}
>
  <h2 {id}>{title}</h2>
  {@render children?.()}
  <button class="pl-button quiet close" aria-label={say('dialog.close')} onclick={onclose}>
    <svg viewBox="0 0 24 24" width="20" aria-hidden="true">
      <path d="M6 6l12 12M18 6L6 18" stroke="currentColor" stroke-width="2" stroke-linecap="round" />
    </svg>
  </button>
</dialog>

<style>
  dialog {
    width: min(30rem, 100vw - 1.5rem);
    max-width: none;
    padding: 1.1rem 1.25rem 1.25rem;
    border-radius: 14px;
    box-shadow: var(--pl-shadow);
  }
  dialog::backdrop {
    background: #0008;
  }
  h2 {
    margin: 0 2.5rem 0.8rem 0;
    font: 700 1.35rem/1.2 var(--pl-font-display);
  }
  .close {
    position: absolute;
    top: 0.6rem;
    right: 0.6rem;
    width: 40px;
    padding: 0;
  }
</style>
