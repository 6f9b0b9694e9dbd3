<!-- @component A seat's name and score on the felt, lit when it is that seat's turn. -->
<script lang="ts">
  import type { PlacedText } from '@cards/layout';
  import type { Say } from '@parlour/core';

  interface Props {
    place: PlacedText;
    name: string;
    total: number | undefined;
    note: string;
    isDealer: boolean;
    isActive: boolean;
    say: Say;
  }
  const { place, name, total, note, isDealer, isActive, say }: Props = $props();

  const isWide = $derived(place.area.width > 190);
</script>

<div
  class={['plate', { active: isActive, wide: isWide }]}
  data-plate={place.name.slice('name'.length)}
  style:left="{place.x}px"
  style:top="{place.y}px"
  style:translate="clamp({-place.x}px, -50%, 100cqw - {place.x + 8}px - 100%) -50%"
  style:font-size="{Math.min(16, Math.max(11.5, place.size))}px"
>
  <span class="who">
    {#if isDealer}<span class="dealer" role="img" aria-label={say('board.dealer')}>
        {say('board.dealer-mark')}
      </span>{/if}
    <bdi>{name}</bdi>
    {#if total !== undefined}<b>{total}</b>{/if}
  </span>
  {#if note}<span class="note">{note}</span>{/if}
</div>

<style>
  .plate {
    position: absolute;
    display: flex;
    flex-direction: column;
    gap: 0 0.7em;
    align-items: center;
    padding: 0.15em 0.5em;
    background: #0005;
    border-radius: 0.8em;
    line-height: 1.25;
    white-space: nowrap;
    pointer-events: none;
    transition: box-shadow 150ms;
  }
  .wide {
    flex-direction: row;
  }
  .active {
    box-shadow: 0 0 0 2px var(--pl-gold);
  }
  .who {
    display: flex;
    gap: 0.35em;
    align-items: center;
    max-width: 100%;
    font-weight: 600;
  }
  bdi {
    max-width: 6.5em;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  b {
    color: var(--pl-gold);
    font-variant-numeric: tabular-nums;
  }
  .dealer {
    flex: none;
    width: 1.4em;
    color: #222;
    background: #fff;
    border-radius: 50%;
    font-size: 0.75em;
    line-height: 1.4;
    text-align: center;
  }
  .note {
    font-size: 0.92em;
  }
</style>
