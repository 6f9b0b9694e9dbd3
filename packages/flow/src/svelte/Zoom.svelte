<!-- @component One card drawn large over the board, on the side away from where it lies. -->
<script lang="ts">
  import type { Card as CardValue, CardSet } from '@cards/deck';
  import { Card } from '@cards/deck/svelte';
  import type { CardDetail } from '@cards/layout/svelte';

  interface Props {
    card: CardValue | null;
    detail: CardDetail | undefined;
    set: CardSet | undefined;
    isLeft: boolean;
    isHigh: boolean;
  }
  const { card, detail, set, isLeft, isHigh }: Props = $props();
</script>

<div class={['zoom', { left: isLeft, high: isHigh }]} data-zoom aria-hidden="true">
  {#key card}<Card {card} {set} changed={detail?.changed} />{/key}
  {#each detail?.badges ?? [] as { text, label = text }, place (place)}<p>{label}</p>{/each}
</div>

<style>
  .zoom {
    position: absolute;
    z-index: 5;
    inset: auto 8px 60px auto;
    width: min(230px, 52cqw, 50cqh);
    filter: drop-shadow(0 6px 14px #000a);
    pointer-events: none;
  }
  .left {
    right: auto;
    left: 8px;
  }
  .high {
    top: 8px;
    bottom: auto;
  }
  p {
    margin: 2px 0 0;
    padding: 0.1em 0.5em;
    color: #fff;
    background: #23262d;
    border-radius: 8px;
    font-size: 0.85rem;
    text-align: center;
  }
</style>
