<!-- @component Opens a text file that the user picks. It is unseen unless the file can't be read. -->
<script lang="ts">
  import { decodeText } from '@parlour/core/internal';
  import EncodingChoice from './EncodingChoice.svelte';

  interface Props {
    /** For a format that may name its own encoding. */
    decode?: ((bytes: Uint8Array, encoding?: string) => string) | undefined;
    /** The file's name without its ending, and its text. */
    onopen: (stem: string, text: string) => void;
  }
  const { decode = decodeText, onopen }: Props = $props();

  const MOST_MEGABYTES = 2;

  let picker: HTMLInputElement;
  let fault = $state.raw<{ file: File; error: Error }>();

  export function pick(): void {
    picker.click();
  }

  async function read(file: File | undefined, encoding?: string): Promise<void> {
    if (!file) return;
    try {
      if (file.size > MOST_MEGABYTES * 2 ** 20) throw new Error(`it is over ${MOST_MEGABYTES} MB`);
      const text = decode(new Uint8Array(await file.arrayBuffer()), encoding);
      fault = undefined;
      onopen(file.name.replace(/\.\w+$/, ''), text);
    } catch (error) {
      fault = { file, error: error as Error };
    }
  }
</script>

<input
  type="file"
  hidden
  bind:this={picker}
  onchange={() => (read(picker.files?.[0]), (picker.value = ''))}
/>
{#if fault}
  <div>
    <p class="pl-error" role="alert">{fault.file.name} was not opened: {fault.error.message}.</p>
    {#if fault.error.name === 'EncodingError'}
      <EncodingChoice onchoose={(encoding) => read(fault?.file, encoding)} />
    {/if}
    <button class="pl-button quiet" onclick={() => (fault = undefined)}>Cancel</button>
  </div>
{/if}

<style>
  div {
    display: flex;
    flex-basis: 100%;
    flex-wrap: wrap;
    gap: 4px;
    font-size: 0.85rem;
  }
  p {
    flex-basis: 100%;
    margin: 0;
    overflow-wrap: anywhere;
  }
</style>
