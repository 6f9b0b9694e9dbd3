<!-- @component The printed side of a card, in both index sizes; CSS shows one of them. -->
<script lang="ts">
  import { isJoker, isRed, rankOf, suitOf, type Card } from '@cards/deck';
  import { figureOf, hasFigure } from './figures.js';
  import { BLACK, PIP_SPOTS, pipsPath, RED, SUIT_SHAPES, type Pip } from './pips.js';

  const { card }: { card: Card } = $props();

  const joker = $derived(isJoker(card));
  const rank = $derived(rankOf(card));
  const suit = $derived(suitOf(card));
  const shape = $derived(joker ? undefined : SUIT_SHAPES.get(suit));
  const index = $derived(joker ? '★' : rank === 'T' ? '10' : [...rank].slice(0, 2).join(''));
  const figureName = $derived(joker ? 'joker' : rank + suit);
  const figure = $derived(figureOf(figureName));
  const spots = $derived(shape && PIP_SPOTS.get(rank));
  const isNamed = $derived(!joker && (!shape || index !== rank) && rank !== 'T');

  const halfPips: Pip[] = $derived([
    [-95, -86, 0.38],
    // In a column, only the top edge shows.
    [97, -140, 0.36],
    ...(figure ? [[figure.pipOnRight ? 48 : -48, -106, 0.38] as const] : []),
  ]);
</script>

{#snippet pips(list: Pip[])}
  {#if shape}
    <path d={pipsPath(shape, list)} />
  {:else if !joker}
    {#each list as [x, y, size], at (at)}
      <text {x} y={y + 36 * size} font-size={100 * size}>{[...suit][0]?.toUpperCase()}</text>
    {/each}
  {/if}
{/snippet}

{#snippet rankIndex(x: number, y: number, size: number, room: number)}
  <text
    {x}
    {y}
    font-size={size}
    textLength={index.length > 1 ? room : undefined}
    lengthAdjust="spacingAndGlyphs"
  >
    {index}
  </text>
{/snippet}

{#snippet art()}
  <!-- eslint-disable-next-line svelte/no-at-html-tags -- the markup is the package's own artwork -->
  <g fill="#000">{@html figure?.markup ?? ''}</g>
{/snippet}

{#snippet word(text: string, y: number)}
  <text {y} font-size={Math.min(44, 260 / text.length)}>{text}</text>
{/snippet}

<svg viewBox="-125 -175 250 350" aria-hidden="true" style:fill={shape?.colour ?? (isRed(card) ? RED : BLACK)}>
  <g class="standard">
    {#each [0, 180] as angle (angle)}
      <g transform={angle ? `rotate(${angle})` : undefined}>
        {@render rankIndex(-95, -116, 56, 50)}
        {#if figure && !joker}<g transform="scale(0.84 1)">{@render art()}</g>{/if}
        {@render pips(halfPips)}
      </g>
    {/each}
    {#if joker}
      <g transform="scale(0.8)">{@render art()}</g>
    {:else if hasFigure(figureName)}
      <rect x="-69.2" y="-130.4" width="138.4" height="260.8" rx="3" fill="none" stroke="#44f" />
    {:else if spots}
      {const size = $derived(spots.length > 8 ? 0.47 : 0.53)}
      {@render pips(spots.map(([x, y]): Pip => [x, y, y > 0 ? -size : size]))}
    {:else if isNamed || !shape}
      {@render word(rank, -10)}
      {#if shape}{@render pips([[0, 50, 0.7]])}{:else}{@render word(suit, 44)}{/if}
    {:else}
      {@render pips([[0, 0, suit === 's' ? 1.5 : 1.15]])}
    {/if}
  </g>
  <g class="large">
    {@render rankIndex(-68, -82, 106, 96)}
    {@render pips([
      [72, -120, 0.76],
      [-80, -34, 0.58],
    ])}
    {#if joker}
      <g transform="translate(10 50) scale(0.7)">{@render art()}</g>
    {:else if figure}
      <svg x="-48" y="-52" width="164" height="216" viewBox="-56 -130.4 112 147.5">
        {@render art()}
        <g transform="rotate(180)">{@render art()}</g>
      </svg>
    {:else}
      {@render pips([[26, 76, 1.5]])}
    {/if}
  </g>
</svg>

<style>
  svg:not(svg svg) {
    display: block;
    width: 100%;
    height: 100%;
  }
  text {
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
