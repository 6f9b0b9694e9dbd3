<script lang="ts">
  import type { TrickMove, TrickState } from '@cards/classics';

  import { Table } from '@cards/layout/svelte';
  import type { BoardProps } from '@parlour/core';
  import { useSay } from '@parlour/core/internal/svelte';
  import BaseThree from './BaseThree.svelte';
  import { revealTable, trickTable } from './tables.js';

  const { view, moves, outcome, play, newGame }: BoardProps<TrickMove, TrickState> = $props();
  const say = useSay();

  const PROMPTS = [
    'Think of any card, and touch the column that it is in.',
    'Dealt again. Which column is it in now?',
    'Once more: which column?',
  ];
  const COLUMNS = [0, 1, 2];
  const columnTable = trickTable();
  let isExplained = $state(false);

  const found = $derived(view.cards[view.place - 1]!);
  const piles = $derived(
    Object.fromEntries(
      outcome
        ? view.cards.map((card, index) => [`place${index + 1}`, [card]])
        : COLUMNS.map((column) => [`column${column}`, view.cards.filter((_, index) => index % 3 === column)]),
    ),
  );
  // The others are turned down after they have been counted out, so that the eye can follow them there.
  let isRevealed = $state(false);
  $effect(() => {
    isRevealed = false;
    if (!outcome) return;
    const timer = setTimeout(() => (isRevealed = true), 1200);
    return () => clearTimeout(timer);
  });
  const onlyTheCard = $derived(
    Object.fromEntries(
      view.cards.map((card, index) => [`place${index + 1}`, [card === found ? card : null]]),
    ),
  );
</script>

<div class={['trick', { explained: isExplained }]}>
  <p class="prompt" role="status">
    {#if !outcome}
      {say(PROMPTS[view.round]!)}
    {:else if isRevealed}
      {say('You thought of card number {place}: the {card}!', { place: view.place, card: found })}
    {:else}
      {say('Counting to {place}…', { place: view.place })}
    {/if}
  </p>
  <div class="felt">
    <Table
      layout={outcome ? revealTable : columnTable}
      piles={isRevealed ? onlyTheCard : piles}
      moves={moves.length > 0 ? COLUMNS.map((column) => ({ from: `column${column}`, column })) : []}
      highlighted={isRevealed || (isExplained && view.round > 0) ? view.suspects : []}
      onmove={({ column }) => play({ kind: 'point', column })}
    />
  </div>
  {#if isExplained}<aside><BaseThree place={view.place} round={view.round} /></aside>{/if}
  <div class="bar">
    {#if outcome && newGame}
      <button class="pl-button primary" onclick={() => newGame()}>{say('Try again')}</button>
    {:else}
      <label>
        {say('Land it at place')}
        <select
          class="pl-input"
          value={view.place}
          disabled={view.round > 0 || moves.length === 0}
          onchange={(event) => play({ kind: 'name', place: Number(event.currentTarget.value) })}
        >
          {#each { length: 27 }, index (index)}<option value={index + 1}>{index + 1}</option>{/each}
        </select>
      </label>
    {/if}
    <button class="pl-button" aria-expanded={isExplained} onclick={() => (isExplained = !isExplained)}>
      {say('How it works')}
    </button>
  </div>
</div>

<style>
  .trick {
    display: grid;
    grid-template: 'prompt' auto 'felt' minmax(0, 1fr) 'aside' auto 'bar' auto / minmax(0, 1fr);
    height: 100%;
  }
  .prompt {
    grid-area: prompt;
    display: grid;
    place-items: center;
    min-height: 3.4rem;
    margin: 0;
    padding: 0.3rem 1rem 0;
    font: 600 1.15rem/1.25 var(--pl-font-display);
    text-align: center;
  }
  .felt {
    grid-area: felt;
  }
  aside {
    grid-area: aside;
    align-self: center;
    padding: 0 0.6rem;
  }
  .bar {
    grid-area: bar;
    display: flex;
    gap: 0.8rem;
    align-items: center;
    justify-content: center;
    padding: 0.5rem;
  }
  @media (min-width: 700px) {
    .explained {
      grid-template: 'prompt aside' auto 'felt aside' minmax(0, 1fr) 'bar aside' auto / minmax(0, 1fr) 23rem;
    }
  }
</style>
