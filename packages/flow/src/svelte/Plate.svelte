<!-- @component A seat's name and score on the felt, lit when it is that seat's turn. -->
<script lang="ts">
  import { iconOf, type CardSet } from '@cards/deck';
  import type { PlacedText } from '@cards/layout';
  import type { Say } from '@parlour/core';

  interface Props {
    place: PlacedText;
    name: string;
    total: number | undefined;
    note: string;
    isDealer: boolean;
    isActive: boolean;
    isOut: boolean;
    /** That of its team. */
    colour: string | undefined;
    resources: Readonly<Record<string, number>> | null | undefined;
    set: CardSet | undefined;
    /** Given while this player can be chosen. The keyboard has a button for it in the bar. */
    onchoose: (() => void) | undefined;
    say: Say;
  }
  const {
    place,
    name,
    total,
    note,
    isDealer,
    isActive,
    isOut,
    colour,
    resources,
    set,
    onchoose,
    say,
  }: Props = $props();

  const isBoxed = $derived(place.area.name === 'plate');
  const isWide = $derived(place.area.width > 190 && !isBoxed);
</script>

<!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_static_element_interactions -->
<div
  class={[
    'plate',
    { active: isActive, wide: isWide, boxed: isBoxed, out: isOut, team: colour, offered: onchoose },
  ]}
  onclick={onchoose}
  style:--team={colour}
  style:max-width={isBoxed ? `${place.area.width}px` : undefined}
  data-plate={place.name.slice('name'.length)}
  style:left="{place.x}px"
  style:top="{place.y}px"
  style:translate="clamp({-place.x}px, -50%, var(--felt-width) - {place.x}px - 100%) -50%"
  style:font-size="{Math.min(16, Math.max(11.5, place.size))}px"
>
  <span class="who">
    {#if isDealer}<span class="dealer" role="img" aria-label={say('board.dealer')}>
        {say('board.dealer-mark')}
      </span>{/if}
    <bdi>{name}</bdi>
    {#if isOut}<span class="pl-unseen">{say('board.out')}</span>{/if}
    {#if total !== undefined}<b>{total}</b>{/if}
  </span>
  {#if note || resources}
    <span class="note">
      {note}
      {#each Object.entries(resources ?? {}) as [name, count] (name)}
        {const path = $derived(iconOf(set, name))}
        {const words = $derived(say('board.resource', { name, count }))}
        <span class="resource" role="img" aria-label={words} title={words}>
          {#if path}<svg viewBox="0 0 24 24">
              <path d={path} fill-rule="evenodd" />
            </svg>{count}{:else}{words}{/if}
        </span>
      {/each}
    </span>
  {/if}
</div>

<style>
  .plate {
    position: absolute;
    display: flex;
    flex-direction: column;
    gap: 0 0.7em;
    align-items: center;
    padding: 0.15em 0.5em;
    background: #0007;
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
  .boxed {
    padding: 0.1em 0.4em;
  }
  .team {
    border-inline-start: 0.4em solid var(--team);
  }
  .team b {
    color: var(--team);
    filter: brightness(1.25);
  }
  .out bdi {
    font-weight: 400;
    text-decoration: line-through;
  }
  .offered {
    box-shadow:
      0 0 0 2px var(--pl-gold),
      0 0 10px 4px #ffd35caa;
    cursor: pointer;
    pointer-events: auto;
  }
  .offered::after {
    content: '';
    position: absolute;
    inset: -8px -2px;
  }
  .resource {
    margin: 0 0.2em;
    font-weight: 700;
  }
  svg {
    width: 1em;
    margin-inline-end: 0.15em;
    fill: var(--pl-gold);
    vertical-align: -0.14em;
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
    max-width: 100%;
    overflow: hidden;
    font-size: 0.92em;
    text-overflow: ellipsis;
  }
</style>
