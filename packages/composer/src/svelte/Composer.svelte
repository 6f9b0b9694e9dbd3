<script lang="ts">
  import type { ToolProps } from '@parlour/core';
  import { Dialog } from '@parlour/core/svelte';
  import { FileOpener } from '@parlour/editor/drafts';
  import { untrack } from 'svelte';
  import { Drafts } from './drafts.svelte.js';
  import { addPart, BLANK } from './edits.js';
  import ExportDialog from './ExportDialog.svelte';
  import Inspector from './Inspector.svelte';
  import { NOUNS, type Kind } from './parts.js';
  import Screen from './Screen.svelte';
  import { Supplies } from './supplies.svelte.js';

  const { plugins, shelf }: ToolProps = $props();

  const drafts = untrack(() => new Drafts(shelf));
  const supplies = $derived(new Supplies(plugins));
  const { deck, rules } = $derived(drafts.draft);
  $effect(() => drafts.follow());
  $effect(() => void supplies.load({ deck, rules }).catch((error) => (drafts.fault = error.message)));
  const starts = $derived([
    { title: 'Nothing', load: async (): Promise<unknown> => BLANK },
    ...plugins.flatMap((plugin) => plugin.layouts ?? []),
  ]);
  let dialog = $state<'new' | 'export' | 'discard'>();
  let opener: FileOpener;
  const close = (): void => (dialog = undefined);

  function startFrom({ title, load }: (typeof starts)[0]): void {
    close();
    load().then(
      (layout) => drafts.create(layout === BLANK ? 'My table' : title, layout),
      (error) => (drafts.fault = `${title} could not be loaded: ${error.message}`),
    );
  }

  /** What was typed belongs to the part that was chosen then, so it is taken before a press chooses another. */
  function finishTyping({ target }: PointerEvent): void {
    const field = document.activeElement;
    if (field instanceof HTMLInputElement && field !== target) field.blur();
  }

  function onkeydown(event: KeyboardEvent): void {
    const key = event.key?.toLowerCase();
    if (
      !(event.ctrlKey || event.metaKey) ||
      event.target instanceof HTMLInputElement ||
      (key !== 'z' && key !== 'y')
    )
      return;
    event.preventDefault();
    if (key === 'y' || event.shiftKey) drafts.redo();
    else drafts.undo();
  }
</script>

<svelte:window {onkeydown} onpointerdowncapture={finishTyping} />

<div class="composer">
  <div class="bar">
    <select
      class="pl-input"
      aria-label="Draft"
      value={drafts.id}
      onchange={(event) => drafts.open(Number(event.currentTarget.value))}
    >
      {#each drafts.listed as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </select>
    <button class="pl-button" onclick={() => (dialog = 'new')}>New</button>
    <button class="pl-button" onclick={() => opener.pick()}>Import</button>
    <button class="pl-button primary" onclick={() => (dialog = 'export')}>Export</button>
    <span></span>
    {#each ['spaces', 'areas', 'textAreas'] as Kind[] as kind (kind)}
      <button
        class="pl-button"
        onclick={() => drafts.edit(addPart(drafts.draft.layout, drafts.chosen, kind))}
      >
        + {NOUNS[kind]}
      </button>
    {/each}
    <button class="pl-button quiet" disabled={!drafts.canUndo} onclick={() => drafts.undo()}>Undo</button>
    <button class="pl-button quiet" disabled={!drafts.canRedo} onclick={() => drafts.redo()}>Redo</button>
    <FileOpener bind:this={opener} onopen={(name, text) => drafts.create(name, text)} />
  </div>
  <div class="pl-error" role="alert">{drafts.fault}</div>
  <div class="screen"><Screen {drafts} {supplies} /></div>
  <aside class="pl-panel" aria-label="Inspector">
    <Inspector {drafts} {supplies} />
    {#if drafts.chosen.length === 0}<button class="pl-button" onclick={() => (dialog = 'discard')}>
        Delete this draft
      </button>{/if}
  </aside>
</div>

{#if dialog === 'new'}
  <Dialog title="Start from" onclose={close}>
    <div class="bar">
      {#each starts as start, index (index)}<button class="pl-button" onclick={() => startFrom(start)}>
          {start.title}
        </button>{/each}
    </div>
  </Dialog>
{:else if dialog === 'export'}
  <ExportDialog name={drafts.draft.name} table={supplies.tableOf(drafts.draft)} onclose={close} />
{:else if dialog === 'discard'}
  <Dialog title="Delete “{drafts.draft.name}”?" onclose={close}>
    <button class="pl-button primary" onclick={close}>Keep it</button>
    <button class="pl-button" onclick={() => (drafts.discard(), close())}>Delete it for good</button>
  </Dialog>
{/if}

<style>
  .composer {
    display: grid;
    grid-template: 'bar bar' auto 'fault fault' auto 'screen aside' minmax(0, 1fr) / minmax(0, 1fr) 18rem;
    gap: 0.3rem 0.6rem;
    height: 100%;
    padding: 0.5rem;
  }
  .bar {
    grid-area: bar;
    display: flex;
    flex-wrap: wrap;
    gap: 0.35rem;
  }
  .bar select {
    flex: 1 1 7rem;
    max-width: 14rem;
  }
  .bar span {
    flex: 1;
  }
  .pl-error {
    grid-area: fault;
    max-height: 6rem;
    overflow: auto;
    white-space: pre-line;
  }
  .screen {
    grid-area: screen;
  }
  aside {
    grid-area: aside;
    padding: 0.6rem;
    overflow: auto;
  }
  aside > button {
    margin-top: 0.6rem;
  }
  @media (max-width: 700px) {
    .composer {
      grid-template: 'bar' auto 'fault' auto 'screen' minmax(0, 5fr) 'aside' minmax(0, 4fr) / minmax(0, 1fr);
    }
    .bar .pl-button {
      padding: 0 0.65em;
    }
    .bar span {
      flex-basis: 100%;
    }
  }
</style>
