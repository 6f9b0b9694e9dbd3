<!-- @component The gallery's rows of unfinished games and of today's deals. -->
<script lang="ts">
  import { dailySeed, type GameEntry } from '@parlour/core';
  import { titleOf } from '@parlour/core/internal';
  import { useSay } from '@parlour/core/internal/svelte';
  import { framePhrases } from '@parlour/frame';
  import Art from './Art.svelte';
  import { readProgress } from './progress.js';
  import { shelfIn, type TextStorage } from './store.js';

  const { games, storage }: { games: readonly GameEntry[]; storage: TextStorage | undefined } = $props();

  const MOST_UNFINISHED = 6;
  const say = useSay(framePhrases);
  // Another tab may have played since, and an installed app may be left open overnight.
  let now = $state.raw(new Date());
  const refresh = (): unknown => (now = new Date());

  const rows = $derived.by(() => {
    const today = dailySeed(now);
    const known = games.map((game) => ({ game, ...readProgress(shelfIn(storage, `save:${game.id}`)) }));
    const unfinished = known
      .flatMap(({ game, unfinished }) => (unfinished ? [{ game, ...unfinished }] : []))
      .sort((a, b) => b.time - a.time)
      .slice(0, MOST_UNFINISHED)
      .map(({ game, position }) => ({ game, query: '', note: say('gallery.moves', { count: position }) }));
    const dailies = known
      .filter(({ game }) => game.daily)
      .map(({ game, daily }) => ({
        game,
        query: '?daily',
        note: say(`gallery.daily-${daily?.seed === today ? daily.stage : 'new'}`),
      }));
    return Object.entries({ 'gallery.continue': unfinished, 'gallery.today': dailies });
  });
</script>

<svelte:window onstorage={refresh} />
<svelte:document onvisibilitychange={refresh} />

{#each rows.filter(([, shortcuts]) => shortcuts.length > 0) as [heading, shortcuts] (heading)}
  <section aria-label={say(heading)}>
    <h2>{say(heading)}</h2>
    <ul>
      {#each shortcuts as { game, query, note }, index (index)}
        <li>
          <a class="pl-panel" href="#/{game.id}{query}">
            <Art listing={game} />
            <span class="words"><strong>{say(titleOf(game))}</strong> <small>{note}</small></span>
          </a>
        </li>
      {/each}
    </ul>
  </section>
{/each}

<style>
  a {
    display: grid;
    grid-template-columns: min(4.6rem, 14vw) minmax(0, 1fr);
    height: 100%;
    overflow: hidden;
    text-decoration: none;
  }
  a:hover {
    border-color: var(--pl-accent);
  }
  a > :global(.pl-felt) {
    aspect-ratio: auto;
  }
  .words {
    display: grid;
    align-content: center;
    padding: 0.3rem 0.5rem;
    font-size: 0.86rem;
    line-height: 1.25;
    overflow-wrap: anywhere;
    hyphens: auto;
  }
  small {
    color: var(--pl-muted);
  }
</style>
