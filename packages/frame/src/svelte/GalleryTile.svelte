<!-- @component One game or tool in the gallery. -->
<script lang="ts">
  import type { Listing } from '@parlour/core';
  import { titleOf } from '@parlour/core/internal';
  import { useSay } from '@parlour/core/internal/svelte';
  import { framePhrases } from '@parlour/frame';
  import Art from './Art.svelte';
  import { seatsOf } from './gallery.js';

  const { listing, links }: { listing: Listing; links: Readonly<Record<string, string>> } = $props();

  const say = useSay(framePhrases);
  const title = $derived(say(titleOf(listing)));
  const players = $derived.by(() => {
    const seats = seatsOf(listing);
    if (!seats) return '';
    if (seats.max === 1) return say('gallery.alone');
    return say(seats.min === seats.max ? 'gallery.seats' : 'gallery.seat-range', seats);
  });
</script>

<li class="pl-panel">
  <a class="open" href="#/{listing.id}">
    <Art {listing} />
    <strong>{title}</strong>
    <span class="summary">{say(listing.summary)}</span>
  </a>
  <p>
    <span>{players}</span>
    {#each Object.entries(links) as [label, href] (label)}
      <a {href} aria-label={say('gallery.link', { label: say(label), title })}>{say(label)}</a>
    {/each}
  </p>
</li>

<style>
  li {
    display: flex;
    flex-direction: column;
    overflow: hidden;
    transition: box-shadow 150ms;
  }
  li:has(.open:hover) {
    border-color: var(--pl-accent);
    box-shadow: var(--pl-shadow);
  }
  .open {
    display: flex;
    flex: 1;
    flex-direction: column;
    color: inherit;
    text-decoration: none;
    overflow-wrap: anywhere;
  }
  .open:focus-visible {
    outline: 0;
  }
  li:has(.open:focus-visible) {
    outline: 3px solid var(--pl-focus);
    outline-offset: 2px;
  }
  strong {
    margin: 0.5rem 0.65rem 0.1rem;
    line-height: 1.25;
  }
  .summary {
    margin: 0 0.65rem;
    color: var(--pl-muted);
    font-size: 0.84rem;
    line-height: 1.35;
  }
  p {
    display: flex;
    flex-wrap: wrap;
    justify-content: flex-end;
    gap: 0 0.45rem;
    align-items: center;
    margin: 0.3rem 0.65rem;
    color: var(--pl-muted);
    font-size: 0.72rem;
    white-space: nowrap;
  }
  p span {
    flex: 1;
  }
  p a {
    padding: 0.3rem 0;
  }
</style>
