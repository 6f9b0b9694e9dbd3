<!-- @component The plugins' games and tools in groups, each a link to its own URL. -->
<script lang="ts">
  import type { Listing, Plugin } from '@parlour/core';
  import { localeOf, titleOf } from '@parlour/core/internal';
  import { useSay } from '@parlour/core/internal/svelte';
  import { framePhrases } from '@parlour/frame';
  import { untrack } from 'svelte';
  import { groupsOf, MANY, narrow, type GalleryPlace } from './gallery.js';
  import GalleryTile from './GalleryTile.svelte';
  import PreferenceFields from './PreferenceFields.svelte';
  import { getPreferences } from './preferences.svelte.js';
  import Shortcuts from './Shortcuts.svelte';
  import type { TextStorage } from './store.js';

  interface Props {
    plugins: readonly Plugin[];
    title: string;
    tagline: string;
    problem: string;
    links: ((listing: Listing) => Readonly<Record<string, string>>) | undefined;
    storage: TextStorage | undefined;
    place: GalleryPlace;
  }
  let { plugins, title, tagline, problem, links, storage, place = $bindable() }: Props = $props();

  /** So few are all in sight, and need no search or groups. */
  const HANDFUL = 6;
  const say = useSay(framePhrases);
  const preferences = getPreferences();
  const games = $derived(plugins.flatMap((plugin) => plugin.games ?? []));
  const isSmall = $derived(games.length <= HANDFUL);
  const groups = $derived(narrow(groupsOf(plugins, isSmall ? 'gallery.games' : undefined), place, say));
  const found = $derived(groups.flatMap(({ listings }) => listings));
  const isNarrowed = $derived(place.words.trim() !== '' || place.players > 0);

  function openBest(event: SubmitEvent): void {
    event.preventDefault();
    const start = place.words.trim().toLowerCase();
    const best = found.find((one) => say(titleOf(one)).toLowerCase().startsWith(start)) ?? found[0];
    if (start && best) location.hash = `#/${best.id}`;
  }
</script>

<div
  class="gallery pl-page"
  lang={localeOf(say)}
  onscroll={({ currentTarget }) => (place.scroll = currentTarget.scrollTop)}
  {@attach (gallery) =>
    gallery.scrollTo(
      0,
      untrack(() => place.scroll),
    )}
>
  <main>
    <header>
      <div>
        <h1>{title}</h1>
        <p>{tagline}</p>
      </div>
      {#if !isSmall}
        <form role="search" onsubmit={openBest}>
          <input
            class="pl-input"
            type="search"
            aria-label={say('gallery.search')}
            placeholder={say('gallery.search')}
            bind:value={place.words}
          />
          <div class="players" role="group" aria-label={say('gallery.players')}>
            <span aria-hidden="true">{say('gallery.players')}</span>
            {#each { length: MANY + 1 }, count}
              <button
                type="button"
                class="pl-button"
                aria-pressed={place.players === count}
                onclick={() => (place.players = count)}
              >
                {count === 0 ? say('gallery.any') : count === MANY ? `${count}+` : count}
              </button>
            {/each}
          </div>
        </form>
      {/if}
    </header>
    {#if problem}<p class="pl-error" role="alert">{problem}</p>{/if}
    <p class="pl-unseen" role="status">{isNarrowed ? say('gallery.found', { count: found.length }) : ''}</p>
    {#if !isNarrowed}<Shortcuts {games} {storage} />{/if}
    {#each groups as { heading, listings } (heading)}
      <section aria-label={say(heading)}>
        <h2>{say(heading)}</h2>
        <ul>
          {#each listings as listing, index (index)}
            <GalleryTile {listing} links={links?.(listing) ?? {}} />
          {/each}
        </ul>
      </section>
    {/each}
    {#if isNarrowed && found.length === 0}
      <p class="nothing">
        {say('gallery.none')}
        <button class="pl-button" onclick={() => Object.assign(place, { words: '', players: 0 })}>
          {say('gallery.show-all')}
        </button>
      </p>
    {/if}
    {#if preferences}<footer><PreferenceFields {preferences} /></footer>{/if}
  </main>
</div>

<style>
  .gallery {
    position: relative;
    height: 100%;
    overflow: auto;
    scrollbar-gutter: stable;
  }
  main {
    max-width: 76rem;
    margin: auto;
    padding: clamp(1rem, 3vw, 2rem) clamp(0.7rem, 3vw, 2rem);
  }
  header,
  form {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6rem 1rem;
    align-items: end;
    justify-content: space-between;
  }
  h1 {
    margin: 0;
    font: 700 clamp(2rem, 5vw, 2.8rem) / 1.1 var(--pl-font-display);
  }
  header p {
    margin: 0.2rem 0 0;
    color: var(--pl-muted);
  }
  form {
    flex: 0 1 38rem;
  }
  input {
    flex: 1 1 10rem;
  }
  .players {
    display: flex;
    flex: 1 1 auto;
    gap: 3px;
    align-items: center;
  }
  .players span {
    margin-right: 0.3rem;
    color: var(--pl-muted);
    font-size: 0.88rem;
  }
  .players button {
    flex: 1;
    padding: 0 0.5em;
  }
  main :global(h2) {
    margin: 1.4rem 0 0.6rem;
    font: 700 1.25rem var(--pl-font-display);
  }
  main :global(ul) {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(11rem, 42vw), 1fr));
    gap: clamp(0.5rem, 1.4vw, 0.9rem);
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .nothing {
    display: grid;
    gap: 1rem;
    justify-items: center;
    margin: 4rem 0;
  }
  footer {
    max-width: 46rem;
    margin-top: 2rem;
  }
</style>
