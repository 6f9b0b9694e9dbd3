<!-- @component The printed side of a card, in both index sizes; CSS shows one of them. -->
<script lang="ts">
  import { cardPhrases, rankOf, type Card } from '@cards/deck';
  import { standardFace } from '@cards/deck/internal';
  import { useSay } from '@parlour/core/internal/svelte';
  import { figureOf } from './figures.js';

  const { card }: { card: Card } = $props();

  const say = useSay(cardPhrases);
  const key = $derived(`index.${rankOf(card)}`);
  const { colour, standard, large } = $derived(
    standardFace(card, figureOf(card), key in cardPhrases ? say(key) : undefined),
  );
</script>

<!-- eslint-disable svelte/no-at-html-tags -- the markup is the package's own, with a custom rank and suit escaped -->
<svg viewBox="-125 -175 250 350" aria-hidden="true" style:fill={colour}>
  <g class="standard">{@html standard}</g>
  <g class="large">{@html large}</g>
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
  }
  svg :global(text) {
    font-family: var(--card-font, Inter, 'Helvetica Neue', Arial, sans-serif);
    font-weight: 650;
    text-anchor: middle;
  }
  .standard {
    display: var(--card-standard-index, inline);
  }
  .large {
    display: var(--card-large-index, none);
  }
  /* A standard index can't be read at the size of a phone's patience. */
  @container (max-width: 66px) {
    .standard {
      display: var(--card-standard-index, none);
    }
    .large {
      display: var(--card-large-index, inline);
    }
  }
</style>
