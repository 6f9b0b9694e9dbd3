<!-- @component The plugins' games and tools, each a link to its own URL. -->
<script lang="ts">
  import type { Listing, Plugin } from '@parlour/core';
  import { useSay } from '@parlour/core/svelte';
  import { framePhrases } from '@parlour/frame';
  import PreferenceFields from './PreferenceFields.svelte';
  import { getPreferences } from './preferences.svelte.js';

  interface Props {
    plugins: readonly Plugin[];
    title: string;
    tagline: string;
    problem: string;
  }
  const { plugins, title, tagline, problem }: Props = $props();

  const say = useSay(framePhrases);
  const preferences = getPreferences();
  const shelves = $derived([
    {
      heading: 'gallery.games',
      listings: plugins.flatMap((plugin): readonly Listing[] => plugin.games ?? []),
    },
    {
      heading: 'gallery.tools',
      listings: plugins.flatMap((plugin): readonly Listing[] => plugin.tools ?? []),
    },
  ]);

  // As an image, a plugin's art can run no script and clash with no id.
  const pictureOf = (art: string): string =>
    `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 120 80" font-family="Inter,system-ui,sans-serif">${art}</svg>`)}`;
</script>

<div class="gallery pl-page">
  <main>
    <header>
      <h1>{title}</h1>
      <p>{tagline}</p>
    </header>
    {#if problem}<p class="pl-error" role="alert">{problem}</p>{/if}
    {#each shelves.filter(({ listings }) => listings.length > 0) as { heading, listings } (heading)}
      <h2>{say(heading)}</h2>
      <ul>
        {#each listings as { id, title, summary, art }, index (index)}
          <li>
            <a class="pl-panel" href="#/{id}">
              <span class="art pl-felt" aria-hidden="true">
                {#if art}<img src={pictureOf(art)} alt="" />{:else}{[...title][0]}{/if}
              </span>
              <strong>{say(title)}</strong>
              <span class="summary">{say(summary)}</span>
            </a>
          </li>
        {/each}
      </ul>
    {/each}
    {#if preferences}<footer><PreferenceFields {preferences} /></footer>{/if}
  </main>
</div>

<style>
  .gallery {
    height: 100%;
    overflow: auto;
  }
  main {
    max-width: 74rem;
    margin: auto;
    padding: clamp(1rem, 3vw, 2rem) clamp(0.8rem, 3vw, 2rem);
  }
  h1 {
    margin: 0;
    font: 700 clamp(2rem, 5vw, 2.8rem) / 1.1 var(--pl-font-display);
  }
  header p {
    margin: 0.2rem 0 0;
    color: var(--pl-muted);
  }
  h2 {
    margin: 1.5rem 0 0.7rem;
    font: 700 1.25rem var(--pl-font-display);
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(12.5rem, 44vw), 1fr));
    gap: clamp(0.6rem, 1.6vw, 1.1rem);
    margin: 0;
    padding: 0;
    list-style: none;
  }
  a {
    display: flex;
    flex-direction: column;
    height: 100%;
    overflow: hidden;
    text-decoration: none;
    transition: box-shadow 150ms;
  }
  a:hover {
    border-color: var(--pl-accent);
    box-shadow: var(--pl-shadow);
  }
  .art {
    display: grid;
    place-items: center;
    aspect-ratio: 3 / 2;
    font: 700 3.5rem var(--pl-font-display);
  }
  img {
    display: block;
    width: 100%;
  }
  strong {
    margin: 0.55rem 0.75rem 0.1rem;
  }
  .summary {
    margin: 0 0.75rem 0.75rem;
    color: var(--pl-muted);
    font-size: 0.84rem;
    line-height: 1.35;
  }
  footer {
    max-width: 46rem;
    margin-top: 2rem;
  }
</style>
