<!-- @component A link or other short text, with a button that copies it. -->
<script lang="ts">
  import { matchPhrases } from '@parlour/core/internal';
  import { useSay } from './host.js';

  interface Props {
    /** What the text is. */
    label: string;
    /** What is shown and copied. */
    text: string;
  }
  const { label, text }: Props = $props();

  const say = useSay(matchPhrases);
  const id = $props.id();
  let field: HTMLInputElement;
  let copied = $state<string>();

  async function copy(): Promise<void> {
    field.select();
    try {
      await navigator.clipboard.writeText(text);
      copied = text;
    } catch {
      // A page served without TLS has no clipboard object.
      if (document.execCommand('copy')) copied = text;
    }
  }
</script>

<div>
  <label for={id}>{label}</label>
  <input {id} class="pl-input" readonly value={text} bind:this={field} onfocus={() => field.select()} />
  <button type="button" class="pl-button" aria-live="polite" onclick={copy}>
    {say(copied === text ? 'copy.copied' : 'copy.copy')}
  </button>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 5.5rem;
    gap: 2px 0.5rem;
  }
  label {
    grid-column: 1 / -1;
    font-size: 0.9rem;
  }
</style>
