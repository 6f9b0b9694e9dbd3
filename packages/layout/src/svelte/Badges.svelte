<!-- @component The signs on a card, over its positioned parent. -->
<script lang="ts">
  import { iconOf, type CardSet } from '@cards/deck';
  import type { Badge } from './card-detail.js';

  const { badges, set, isHigh }: { badges: readonly Badge[]; set: CardSet | undefined; isHigh: boolean } =
    $props();
</script>

<span class={['badges', { high: isHigh }]}>
  {#each badges as { text, icon, colour }, place (place)}
    {const path = $derived(icon && iconOf(set, icon))}
    <span class="badge" style:background={colour}>
      {#if path}<svg viewBox="0 0 24 24"><path d={path} fill-rule="evenodd" /></svg>{/if}{text}
    </span>
  {/each}
</span>

<style>
  .badges {
    position: absolute;
    z-index: 1;
    inset: auto -2px 2px;
    display: flex;
    flex-wrap: wrap-reverse;
    gap: 1px;
    justify-content: center;
    font-size: clamp(10px, var(--width) * 0.22, 17px);
  }
  .high {
    inset: clamp(3%, (var(--width) - 92px) * 99, 22%) -3px auto 30%;
    justify-content: end;
  }
  .badge {
    display: flex;
    gap: 0.1em;
    align-items: center;
    min-height: 1.25em;
    padding: 0 0.3em;
    color: #fff;
    background: #23262d;
    border-radius: 0.6em;
    box-shadow: 0 0 0 1px #fff;
    font-weight: 700;
    line-height: 1.1;
  }
  svg {
    width: 0.95em;
    fill: currentColor;
  }
</style>
