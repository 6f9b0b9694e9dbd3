<!-- @component How a game ended, over its positioned parent, with confetti for a win. It can be put away to see the table. -->
<script lang="ts">
  import type { Outcome, Viewer } from '@parlour/core';
  import type { Snippet } from 'svelte';
  import Confetti from './Confetti.svelte';

  interface Props {
    outcome: Outcome;
    /** Who is looking. */
    seat: Viewer;
    /** A name for each seat. */
    players: readonly string[];
    /** Buttons for what comes next. */
    children?: Snippet;
  }
  const { outcome, seat, players, children }: Props = $props();

  let isPutAway = $state(false);
  const hasWon = $derived(seat !== 'spectator' && outcome.winners.includes(seat));
  const headline = $derived.by(() => {
    const { winners } = outcome;
    if (winners.length === 0) return 'Game over';
    if (winners.length === 1) return hasWon ? 'You win!' : `${players[winners[0]!]} wins`;
    if (winners.length === players.length) return 'A draw';
    return `${new Intl.ListFormat('en').format(winners.map((winner) => players[winner]!))} win`;
  });
</script>

{#if hasWon}<Confetti />{/if}
{#if !isPutAway}
  <section class="pl-panel" aria-label="Result">
    <div role="alert">
      <h2>{headline}</h2>
      {#if outcome.summary}<p>{outcome.summary}</p>{/if}
    </div>
    <div class="buttons">
      {@render children?.()}
      <button class="pl-button quiet" onclick={() => (isPutAway = true)}>See the table</button>
    </div>
  </section>
{/if}

<style>
  section {
    position: absolute;
    z-index: 10;
    inset: 0;
    width: fit-content;
    height: fit-content;
    max-width: min(28rem, 94%);
    margin: auto;
    padding: 1.1rem 1rem 1rem;
    text-align: center;
    box-shadow: var(--pl-shadow);
    animation: appear 300ms 700ms backwards;
  }
  h2 {
    margin: 0;
    font: 700 1.7rem var(--pl-font-display);
  }
  p {
    margin: 0.3rem 0 0;
  }
  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
    justify-content: center;
    margin-top: 0.9rem;
  }
  @keyframes appear {
    from {
      visibility: hidden;
      opacity: 0;
      scale: 0.9;
    }
  }
  @media (prefers-reduced-motion: reduce) {
    section {
      animation: none;
    }
  }
</style>
