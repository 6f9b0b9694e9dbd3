<!-- @component A set dealt onto a table with no rules, for people at one screen. -->
<script lang="ts">
  import type { CardSet } from '@cards/deck';
  import { CardBoard } from '@cards/flow/svelte';
  import { freeTable } from '@cards/workshop';
  import { LiveMatch, type Game } from '@parlour/core';
  import { MatchBoard } from '@parlour/core/svelte';
  import { onDestroy, untrack } from 'svelte';

  const props: { set: CardSet<unknown>; seats: number } = $props();

  const { set, seats } = untrack(() => ({ ...props }));
  const match = new LiveMatch(freeTable(set) as Game, { seats, players: Array(seats).fill('person') });
  onDestroy(() => match.close());
</script>

<div class="pl-felt"><MatchBoard {match} board={CardBoard} /></div>

<style>
  div {
    position: absolute;
    inset: 0;
  }
</style>
