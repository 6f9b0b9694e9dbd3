<script lang="ts">
  import { packLink } from '@parlour/core';
  import { CopyField, Dialog } from '@parlour/core/svelte';
  import { urlOf } from './route.js';
  import type { Sitting } from './sitting.svelte.js';
  import { download } from './store.js';

  const { sitting, onclose }: { sitting: Sitting; onclose: () => void } = $props();

  const MAX_FILE_SIZE = 16 * 2 ** 20;
  const id = $derived(sitting.entry.id);
  const record = $derived(sitting.now!.match.save());
  const linkTo = async (save: object): Promise<string> =>
    urlOf(`${id}?match=${await packLink(JSON.stringify(save))}`);
  let picker: HTMLInputElement;
  let fault = $state<string>();

  function open(save: string | Uint8Array, name: string): void {
    const reason = sitting.load(save);
    if (reason) fault = `${name}: ${reason}`;
    else onclose();
  }

  async function onchange(): Promise<void> {
    const file = picker.files?.[0];
    if (file) open(new Uint8Array(await file.slice(0, MAX_FILE_SIZE + 1).arrayBuffer()), file.name);
    if (picker) picker.value = '';
  }
</script>

<Dialog title="Share and save" {onclose}>
  <div class="rows">
    {#await Promise.all([linkTo(record), linkTo({ ...record, moves: [] })]) then [game, deal]}
      <CopyField label="This game as it stands" text={game} />
      <CopyField label="This deal from the start" text={deal} />
    {/await}
    <div class="buttons">
      <button class="pl-button" onclick={() => download(`${id}.json`, JSON.stringify(record))}>
        Save to a file
      </button>
      <button class="pl-button" onclick={() => picker.click()}>Open a file</button>
      <input type="file" accept=".json,application/json" hidden bind:this={picker} {onchange} />
      {#if sitting.previous}
        <button class="pl-button" onclick={() => open(sitting.previous!, 'The previous game')}>
          Back to the previous game
        </button>
      {/if}
      {#each sitting.kept as text, index (index)}
        <button class="pl-button" onclick={() => download(`${id}-kept-${index + 1}.json`, text)}>
          Download kept save {index + 1}
        </button>
      {/each}
    </div>
    {#if fault}<div class="pl-error" role="alert">{fault}</div>{/if}
  </div>
</Dialog>

<style>
  .rows {
    display: grid;
    gap: 0.8rem;
  }
  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
  }
</style>
