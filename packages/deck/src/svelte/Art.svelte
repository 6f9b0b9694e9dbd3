<!-- @component One side of a card in a set's own art. A picture that can't be loaded gives way to `children`. -->
<script lang="ts">
  import type { Card, CardArt } from '@cards/deck';
  import { Hosted } from '@parlour/core/svelte';
  import type { Snippet } from 'svelte';

  const { art, card, children }: { art: CardArt | undefined; card?: Card; children: Snippet } = $props();

  const imageOf = (svg: string): string =>
    `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" font-family="Inter,Arial,sans-serif">${svg}</svg>`)}`;
  const src = $derived(
    !art || 'component' in art ? undefined : 'svg' in art ? imageOf(art.svg) : art.picture,
  );
  let missing = $state<string>();
</script>

{#if art && 'component' in art}
  <Hosted part={art.component} {card} />
{:else if src !== undefined && src !== missing}
  <img {src} alt="" draggable="false" onerror={() => (missing = src)} />
{:else}
  {@render children()}
{/if}

<style>
  img {
    display: block;
    width: 100%;
    height: 100%;
    border-radius: inherit;
  }
</style>
