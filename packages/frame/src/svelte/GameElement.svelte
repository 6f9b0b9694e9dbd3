<!-- @component One game in its frame, for a page made with any framework or none. -->
<script lang="ts">
  import { createSay, findGame, type LiveSnapshot, type Outcome, type Plugin } from '@parlour/core';
  import { framePhrases } from '@parlour/frame';
  import { untrack } from 'svelte';
  import type { ParlourGameProperties } from './element-properties.js';
  import GameFrame from './GameFrame.svelte';
  import { Preferences } from './preferences.svelte.js';
  import { parseRoute } from './route.js';
  import { shelfIn } from './store.js';

  interface Props extends ParlourGameProperties {
    given: Iterable<Plugin>;
    /** The match has changed. */
    onchange: (snapshot: LiveSnapshot) => void;
    /** The match has just ended. */
    onend: (outcome: Outcome) => void;
  }
  const { plugins, given, game, query = '', onchange, onend, ...frame }: Props = $props();

  const list: readonly Plugin[] = $derived(plugins ? [plugins].flat() : [...given]);
  const preferences = untrack(() => new Preferences(() => list, shelfIn(frame.storage, 'preference'), false));
  const entry = $derived(game ? findGame(list, game) : list.flatMap(({ games = [] }) => games)[0]);

  // A link that the Share dialog made leads to this page, with the match in its hash.
  const route = parseRoute(location.hash);
  const isLinked = $derived(route.id === entry?.id && route.query !== '');
  const onopen = (): void =>
    isLinked ? history.replaceState(null, '', location.href.split('#')[0]) : undefined;

  let wasOver = true;
  function changed(snapshot: LiveSnapshot): void {
    const { outcome, replayEnd } = snapshot;
    onchange(snapshot);
    if (replayEnd !== undefined) return;
    if (outcome && !wasOver) onend(outcome);
    wasOver = outcome !== undefined;
  }
</script>

<div style="height: 100%; {preferences.style}">
  {#if entry}
    <GameFrame {...frame} {entry} query={isLinked ? route.query : query} {onopen} onchange={changed} />
  {:else if list.length > 0}
    <p class="pl-error" role="alert">{createSay(frame)('gallery.unknown', { id: game }, framePhrases)}</p>
  {/if}
</div>
