<!-- @component A whole site: a gallery of the plugins, and a URL for each game and tool. It fills its parent. -->
<script lang="ts">
  import { createSay, findGame, type Listing, type Phrases, type Plugin } from '@parlour/core';
  import { titleOf } from '@parlour/core/internal';
  import { provideHost, useSay } from '@parlour/core/internal/svelte';
  import { framePhrases } from '@parlour/frame';
  import { untrack } from 'svelte';
  import Gallery from './Gallery.svelte';
  import GameFrame from './GameFrame.svelte';
  import { Language } from './language.svelte.js';
  import { Preferences } from './preferences.svelte.js';
  import { parseRoute, urlOf } from './route.js';
  import { shelfIn, type TextStorage } from './store.js';
  import ToolFrame from './ToolFrame.svelte';

  interface Props {
    /** The games and tools, in the order in which the gallery lists them. */
    plugins: readonly Plugin[];
    /** The site's name. Default `Parlour`. */
    title?: string;
    /** A line under the gallery's title. */
    tagline?: string;
    /** The id of the game or tool that opens at the bare URL, in place of the gallery. */
    start?: string;
    /** More links under a game or a tool in the gallery, by their labels: `{ Source: '…' }`. */
    links?: (listing: Listing) => Readonly<Record<string, string>>;
    /** Starts a worker that calls `serveBots`. Left out, bots think on the page's thread. */
    botWorker?: () => Worker;
    /** Default: `localStorage`. */
    storage?: TextStorage;
    /** Words in place of those of the frame, the table, the cards and the games. */
    phrases?: Phrases;
    /** Fixes the language. Default: the player's choice, or else the browser's; with `phrases`, `en`. */
    locale?: string;
    /** Offers the developer's panel, whatever the player has chosen. */
    developer?: boolean;
  }
  const {
    plugins,
    title = 'Parlour',
    tagline = '',
    start,
    links,
    botWorker,
    storage,
    phrases,
    locale,
    developer,
  }: Props = $props();

  const preferences = untrack(() => new Preferences(() => plugins, shelfIn(storage, 'preference')));
  const language = new Language(() => ({ plugins, phrases, locale }));
  const speak = $derived(createSay(language.voice));
  provideHost({ say: (...words) => speak(...words) });
  const say = useSay(framePhrases);
  let route = $state.raw(parseRoute(globalThis.location?.hash ?? ''));
  let place = $state({ words: '', players: 0, scroll: 0 });
  const id = $derived(route.id || start || '');
  const game = $derived(findGame(plugins, id));
  const tool = $derived(plugins.flatMap((plugin) => plugin.tools ?? []).find((entry) => entry.id === id));
  const home = $derived(id === start ? undefined : '#/');

  const problem = $derived.by(() => {
    const ids = plugins
      .flatMap(({ games = [], tools = [] }) => [...games, ...tools])
      .map((entry) => entry.id);
    const repeated = ids.find((one, index) => ids.indexOf(one) !== index);
    if (repeated) return say('gallery.repeated', { id: repeated });
    return id ? say('gallery.unknown', { id }) : '';
  });

  $effect(() => {
    document.documentElement.dataset.theme = preferences.values.scheme;
    document.documentElement.lang = language.tag;
  });

  // With the deal gone from the URL, a reload resumes the match and does not deal it again.
  const forgetQuery = (): void => (route.query ? history.replaceState(null, '', urlOf(route.id)) : undefined);
</script>

<svelte:window onhashchange={() => (route = parseRoute(location.hash))} />
<svelte:head>
  <title>{(game ?? tool) && id !== start ? `${say(titleOf((game ?? tool)!))} · ${title}` : title}</title>
</svelte:head>

<div style="height: 100%; {preferences.style}">
  {#if !language.isReady}
    <!-- Or English would show for a moment. -->
  {:else if game}
    {#key route}
      <GameFrame
        entry={game}
        query={route.query}
        {botWorker}
        {storage}
        {home}
        {developer}
        onopen={forgetQuery}
      />
    {/key}
  {:else if tool}
    {#key tool}<ToolFrame entry={tool} path={route.path} {plugins} {storage} {home} {botWorker} />{/key}
  {:else}
    <Gallery {plugins} title={say(title)} tagline={say(tagline)} {problem} {links} {storage} bind:place />
  {/if}
</div>
