<!-- @component A patience that is played with no frame round it, and is not stored. -->
<script lang="ts">
  import type { Patience } from '@cards/patience';
  import { createSay, LiveMatch, type Game, type Shelf } from '@parlour/core';
  import { MatchBoard } from '@parlour/core/svelte';
  import { provideHost } from '@parlour/core/internal/svelte';
  import { onDestroy, untrack } from 'svelte';
  import { automaticMoves } from './entry.js';
  import PatienceBoard from './PatienceBoard.svelte';

  interface Props {
    game: Patience;
    shelf: Shelf;
    announce: (message: string) => void;
  }
  const { game, shelf, announce }: Props = $props();

  const match = new LiveMatch(untrack(() => game) as Game, automaticMoves);
  let failure = $state<string>();
  provideHost({ say: createSay({ phrases: match.game.phrases, players: ['You'], you: 0 }) });
  onDestroy(() => match.close());
</script>

<div class="live" data-position={$match.position}>
  <div class="bar">
    <span role="status">{failure ?? $match.refusal?.reason}</span>
    <button class="pl-button quiet" disabled={!$match.canUndo} onclick={match.undo}>Undo</button>
    <button class="pl-button quiet" onclick={() => match.start()}>New deal</button>
  </div>
  <MatchBoard
    {match}
    board={PatienceBoard}
    {shelf}
    {announce}
    newGame={(setup) => match.start(setup)}
    onerror={(error) => (failure = String(error))}
  />
</div>

<style>
  .live {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
    color: var(--pl-on-felt);
    background: radial-gradient(var(--pl-felt), var(--pl-felt-edge));
  }
  .bar {
    display: flex;
    gap: 0.4rem;
    align-items: center;
    padding: 4px 0.6rem;
  }
  span {
    flex: 1;
    font-size: 0.85rem;
    line-height: 1.15;
  }
</style>
