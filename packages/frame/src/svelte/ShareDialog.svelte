<script lang="ts">
  import { packLink } from '@parlour/core/internal';
  import { CopyField, Dialog } from '@parlour/core/svelte';
  import { useSay } from '@parlour/core/internal/svelte';
  import { framePhrases } from '@parlour/frame';
  import { messageOf } from './notices.svelte.js';
  import type { OpenGame } from './open-game.svelte.js';
  import { urlOf } from './route.js';
  import { download } from './store.js';

  const { open, onclose }: { open: OpenGame; onclose: () => void } = $props();

  const MAX_FILE_SIZE = 16 * 2 ** 20;
  const say = useSay(framePhrases);
  const id = $derived(open.entry.id);
  const record = $derived(open.live.save());
  const linkTo = async (save: object): Promise<string> =>
    urlOf(`${id}?match=${await packLink(JSON.stringify(save))}`);
  let picker: HTMLInputElement;
  let fault = $state<string>();

  function load(save: string | Uint8Array, name: string): void {
    const reason = open.load(save);
    if (reason) fault = say('share.fault', { name, reason });
    else onclose();
  }

  async function onchange(): Promise<void> {
    const file = picker.files?.[0];
    if (file) load(new Uint8Array(await file.slice(0, MAX_FILE_SIZE + 1).arrayBuffer()), file.name);
    if (picker) picker.value = '';
  }

  function labelOf(save: string, index: number): string {
    if (index === 0) return say('share.previous');
    const { moves = [], undone = [] } = JSON.parse(save);
    return say('share.earlier', { count: moves.length + undone.length });
  }
</script>

<Dialog title={say('share.title')} {onclose}>
  <div class="rows">
    {#await Promise.all([linkTo(record), linkTo({ ...record, moves: [] })]) then [game, deal]}
      <CopyField label={say('share.game')} text={game} />
      <CopyField label={say('share.deal')} text={deal} />
    {:catch error}
      <div class="pl-error">{say(messageOf(error))}</div>
    {/await}
    <p>{say('share.reveals')}</p>
    <div class="buttons">
      <button class="pl-button" onclick={() => download(`${id}.json`, JSON.stringify(record))}>
        {say('share.save')}
      </button>
      <button class="pl-button" onclick={() => picker.click()}>{say('share.open')}</button>
      <input type="file" accept=".json,application/json" hidden bind:this={picker} {onchange} />
      {#each open.live.setAside as save, index (index)}
        <button class="pl-button" onclick={() => load(save, labelOf(save, index))}>
          {labelOf(save, index)}
        </button>
      {/each}
      {#each open.live.kept as text, index (index)}
        <button class="pl-button" onclick={() => download(`${id}-kept-${index + 1}.json`, text)}>
          {say('share.kept', { number: index + 1 })}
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
  p {
    margin: 0;
    color: var(--pl-muted);
    font-size: 0.85rem;
  }
  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
  }
</style>
