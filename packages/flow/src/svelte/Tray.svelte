<!-- @component The cards of a choice that can't be touched where they lie: those that are buried, hidden or small. -->
<script lang="ts">
  import type { CardSet } from '@cards/deck';
  import { Card } from '@cards/deck/svelte';
  import type { Say } from '@parlour/core';
  import type { Picking } from './picking.svelte.js';

  const { picking, set, say }: { picking: Picking; set: CardSet | undefined; say: Say } = $props();

  const piles = $derived([...new Set(picking.inTray.map(({ pile }) => pile))]);
</script>

<div class={['tray', { worded: set?.fields }]} data-tray>
  {#each piles as pile (pile)}
    <div role="group" aria-label={picking.labelOf(pile)}>
      <p>{picking.labelOf(pile)}</p>
      {#each picking.inTray.filter((one) => one.pile === pile) as { card, turn, act }, place (place)}
        <button
          aria-pressed={turn > 0 ? true : undefined}
          data-playable
          data-card={card}
          tabindex="0"
          onclick={act}
        >
          <Card {card} {set} />
          {#if turn > 0 && picking.several?.isOrdered}<b>{say('board.place', { count: turn })}</b>{/if}
        </button>
      {/each}
    </div>
  {/each}
</div>

<style>
  .tray,
  [role='group'] {
    display: flex;
    flex-wrap: wrap;
    gap: 5px;
    justify-content: center;
  }
  .tray {
    --width: clamp(44px, 11cqh, 84px);
    gap: 0 1rem;
    max-height: 42cqh;
    margin-top: 4px;
    padding: 2px 6px 8px;
    overflow: auto;
    background: #0006;
    border-radius: 12px;
  }
  /* Wide enough for a card to show its text. */
  .worded {
    --width: 96px;
  }
  p {
    width: 100%;
    margin: 0;
    font-size: 0.75rem;
    text-align: center;
  }
  button {
    position: relative;
    width: var(--width);
    padding: 0;
    background: none;
    border: 0;
    border-radius: 7px;
    cursor: pointer;
  }
  [aria-pressed] {
    box-shadow: 0 0 0 4px var(--pl-gold);
  }
  b {
    position: absolute;
    inset: auto 2px 2px auto;
    min-width: 1.5em;
    color: #2a2005;
    background: var(--pl-gold);
    border-radius: 1em;
    font-size: 1rem;
    line-height: 1.5;
  }
</style>
