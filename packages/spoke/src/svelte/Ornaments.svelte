<!-- @component What a Spoke table may have besides cards: chips, betting circles, curved lettering and a casino's rail. -->
<script lang="ts">
  import type { Scene } from '@cards/layout';
  import { useSay } from '@parlour/core/internal/svelte';
  import { ornamentOf } from './on-board.js';

  const { scene, isPast }: { scene: Scene; isPast: boolean } = $props();
  const say = useSay();

  const CHIPS = [
    { worth: 100, colour: '#23242b' },
    { worth: 25, colour: '#1f7fd1' },
    { worth: 5, colour: '#cf3434' },
    { worth: 1, colour: '#b9b6aa' },
  ];
  const HIGHEST_STACK = 8;
  const id = $props.id();

  /** The colour of each chip, from the bottom up. */
  function stackOf(amount: number): string[] {
    let left = amount;
    return CHIPS.flatMap(({ worth, colour }) => {
      const count = Math.floor(left / worth);
      left -= count * worth;
      return Array<string>(Math.min(count, HIGHEST_STACK)).fill(colour);
    }).slice(0, HIGHEST_STACK);
  }

  const casino = $derived(scene.areas.find(({ name }) => name === 'casino'));
  const ornaments = $derived(
    scene.texts.flatMap((place) => {
      const ornament = ornamentOf(place.name);
      // The chips are of the deal that is being played.
      if (isPast && ornament?.kind === 'chips') return [];
      return ornament ? { ...place, ...ornament } : [];
    }),
  );
</script>

{#if casino}
  <div
    class="rail"
    style:left="{casino.x}px"
    style:top="{casino.y}px"
    style:width="{casino.width}px"
    style:height="{casino.height}px"
    style:--card="{casino.cardWidth}px"
  ></div>
{/if}
<svg>
  {#each ornaments as { kind, text, x, y, size, area }, index (index)}
    <g transform="translate({x} {y})" font-size={size}>
      {#if kind === 'arc'}
        {const reach = $derived(Math.min(area.width / 2, 4 * area.cardWidth))}
        {const sag = $derived((reach * reach) / (13 * area.cardWidth))}
        <path id="{id}-{index}" d="M{-reach} {-sag}Q0 {sag} {reach} {-sag}" fill="none" />
        <text class="arc"><textPath href="#{id}-{index}" startOffset="50%">{say(text)}</textPath></text>
      {:else}
        {const stack = $derived(Number(text) > 0 ? stackOf(Number(text)) : [])}
        {#if kind === 'bet'}<circle class="spot" r={size * 1.5} />{/if}
        {#each stack as colour, level (`${level} ${colour}`)}
          <g transform="translate(0 {(stack.length / 2 - level - 0.5) * size * 0.13}) scale({size / 10})">
            <circle r="12" cy="1.3" fill="#0009" />
            <circle r="12" fill={colour} />
            <circle class="edge" r="10.4" pathLength="16" transform="rotate({level * 17})" />
            <circle r="7.6" fill="#fffdf5" />
          </g>
        {/each}
        {#if stack.length > 0}
          <text
            class="amount"
            data-chips
            y={(0.5 - stack.length / 2) * size * 0.13}
            font-size={size * (text.length > 2 ? 0.72 : 0.92)}
          >
            {text}
          </text>
        {/if}
      {/if}
    </g>
  {/each}
</svg>

<style>
  .rail,
  svg {
    position: absolute;
    z-index: -1;
    pointer-events: none;
  }
  .rail {
    translate: -50% -50%;
    background: radial-gradient(ellipse at 50% 20%, #ffffff1c, #0000 75%);
    border-radius: 10px 10px calc(var(--card) * 2.2) calc(var(--card) * 2.2) / 10px 10px
      calc(var(--card) * 1.5) calc(var(--card) * 1.5);
    box-shadow:
      inset 0 0 0 calc(var(--card) * 0.09) #4a2a17,
      inset 0 0 0 calc(var(--card) * 0.11) #c9a24b,
      inset 0 0 calc(var(--card) * 0.5) #0009,
      0 6px 24px #0008;
  }
  svg {
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  text {
    text-anchor: middle;
    dominant-baseline: central;
  }
  .arc {
    fill: var(--pl-gold);
    font-family: Georgia, serif;
    letter-spacing: 0.06em;
  }
  .spot {
    fill: #0002;
    stroke: var(--pl-gold);
    stroke-width: 1.5;
  }
  .edge {
    fill: none;
    stroke: #fff;
    stroke-width: 3;
    stroke-dasharray: 0.8 1.2;
  }
  .amount {
    fill: #1a1a20;
    font-weight: 750;
  }
</style>
