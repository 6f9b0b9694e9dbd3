<!-- @component The draft on a screen of the chosen shape: to edit, to deal on and move cards freely, or to play. -->
<script lang="ts">
  import { cardsIn, moveCards, viewPiles } from '@cards/deck';
  import { arrange, countSeats, type Layout } from '@cards/layout';
  import { Table, type TableAttempt } from '@cards/layout/svelte';
  import { dealTrial } from './decks.js';
  import type { Drafts } from './drafts.svelte.js';
  import Handles from './Handles.svelte';
  import Playing from './Playing.svelte';
  import type { Supplies } from './supplies.svelte.js';

  const { drafts, supplies }: { drafts: Drafts; supplies: Supplies } = $props();

  const SHAPES = { Desktop: 1280 / 720, Phone: 390 / 680 };
  let shape = $state<keyof typeof SHAPES>('Desktop');
  const MODES = ['Design', 'Try', 'Play'] as const;
  let mode = $state<(typeof MODES)[number]>('Design');
  const isTrying = $derived(mode === 'Try');
  let seat = $state(0);
  let preview = $state.raw<Layout>();
  let dealt = $state({ count: 0, isFull: true });

  const layout = $derived(preview ?? drafts.draft.layout);
  const seats = $derived(countSeats(layout));
  const viewer = $derived(seat < seats ? seat : 0);

  // The cards are dealt again only when the piles change, not whenever a part is moved.
  const pileList = $derived(
    arrange(drafts.draft.layout, {}, { width: 1, height: 1 })
      .spaces.map(({ name, spread }) => `${name} ${spread === 'stack'}`)
      .join(),
  );
  const cards = $derived(supplies.cardsOf(drafts.draft));
  const recipe = $derived(`${pileList} ${cards} ${drafts.draft.handSize} ${dealt.count}`);
  let latest: { recipe: string; trial: ReturnType<typeof dealTrial> } | undefined;
  const dealtTrial = $derived.by(() => {
    const { layout: stored, handSize } = drafts.draft;
    if (latest?.recipe !== recipe)
      latest = { recipe, trial: dealTrial(stored, cards, dealt.isFull ? handSize : 0) };
    return latest.trial;
  });
  let piles = $derived(dealtTrial.piles);

  function move({ from, to, index, count }: TableAttempt): void {
    piles = moveCards(piles, from, to, cardsIn(piles, from).slice(index, index + count));
  }
</script>

<div class="screen">
  <div class="bar">
    <span role="group" aria-label="Mode">
      {#each MODES as name (name)}
        <button class="pl-button" aria-pressed={mode === name} onclick={() => (mode = name)}>{name}</button>
      {/each}
    </span>
    <select class="pl-input" aria-label="Screen" bind:value={shape}>
      {#each Object.keys(SHAPES) as name (name)}<option>{name}</option>{/each}
    </select>
    {#if seats > 1}
      <select class="pl-input" aria-label="Seen by" bind:value={seat}>
        {#each { length: seats }, one (one)}<option value={one}>Player {one + 1}</option>{/each}
      </select>
    {/if}
    {#if isTrying}
      <button class="pl-button" onclick={() => (dealt = { count: dealt.count + 1, isFull: true })}>
        Deal
      </button>
      <button class="pl-button" onclick={() => (dealt = { count: dealt.count + 1, isFull: false })}>
        Gather
      </button>
    {/if}
  </div>
  <div class="room">
    <div class={['pl-felt', { dragging: preview }]} style:--shape={SHAPES[shape]}>
      {#if mode === 'Play'}
        {#key drafts.draft}
          <svelte:boundary>
            <Playing game={supplies.gameOf(drafts.draft)} report={(message) => (drafts.fault = message)} />
            {#snippet failed(error)}<p role="alert">{(error as Error).message}</p>{/snippet}
          </svelte:boundary>
        {/key}
      {:else}
        <Table
          set={supplies.setOf(drafts.draft)}
          {layout}
          piles={viewPiles(piles, viewer)}
          {viewer}
          dealFrom={dealtTrial.source}
          liftable={() => 1}
          onattempt={move}
          inert={!isTrying}
        >
          {#snippet children(scene)}
            {#if !isTrying}<Handles {scene} {drafts} bind:preview />{/if}
          {/snippet}
        </Table>
      {/if}
    </div>
  </div>
</div>

<style>
  .screen {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.5rem;
    height: 100%;
  }
  .bar,
  span {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35rem;
    justify-content: center;
  }
  .room {
    display: grid;
    place-items: center;
    container-type: size;
  }
  .pl-felt {
    width: min(100cqw, 100cqh * var(--shape));
    height: min(100cqh, 100cqw / var(--shape));
    border-radius: var(--pl-radius);
  }
  .dragging {
    --table-move-time: 0s;
  }
</style>
