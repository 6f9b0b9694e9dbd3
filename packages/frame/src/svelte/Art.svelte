<!-- @component A listing's picture on felt, or else its initial. -->
<script lang="ts">
  import type { Listing } from '@parlour/core';

  const { listing }: { listing: Listing } = $props();

  // As an image, a plugin's art can run no script and clash with no id.
  const pictureOf = (art: string): string =>
    `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 120 80" font-family="Inter,system-ui,sans-serif">${art}</svg>`)}`;
</script>

<span class="pl-felt" aria-hidden="true">
  {#if listing.art}<img src={pictureOf(listing.art)} alt="" />{:else}{[...listing.title][0]}{/if}
</span>

<style>
  span {
    display: grid;
    place-items: center;
    aspect-ratio: 3 / 2;
    font: 700 2.5em / 1 var(--pl-font-display);
  }
  img {
    display: block;
    width: 100%;
  }
</style>
