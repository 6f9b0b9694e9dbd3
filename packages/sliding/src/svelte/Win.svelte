<!-- @component The end of a puzzle: the player's moves against the fewest. -->
<script lang="ts">
  import { Confetti } from '@parlour/core/svelte';
  import type { Solution } from '@puzzles/sliding';
  import { clockText } from './results.js';

  interface Props {
    moves: number;
    /** Milliseconds. */
    time: number;
    /** The solver's way from the same start. */
    solution: Promise<Solution>;
    /** Whether it is a new best in moves, and in time. */
    records?: readonly ('moves' | 'time')[];
    onagain?: () => void;
  }
  const { moves, time, solution, records = [], onagain }: Props = $props();
</script>

<Confetti />
<section class="pl-panel" aria-label="Result">
  <div role="alert">
    <h2>Solved!</h2>
    <p>
      {moves}
      {moves === 1 ? 'move' : 'moves'} in {clockText(time)}.
      {#if records.includes('moves')}Your fewest moves yet!{/if}
      {#if records.includes('time')}Your best time yet!{/if}
      {#await solution}
        Working out the fewest…
      {:then { moves: best, optimal }}
        {#if !optimal}The solver’s way takes {best.length}, which may not be the fewest.
        {:else if best.length === moves}That is the fewest possible.
        {:else}The fewest possible is {best.length}.{/if}
      {:catch}
        The fewest was not worked out.
      {/await}
    </p>
  </div>
  {#if onagain}<button class="pl-button primary" onclick={onagain} {@attach (button) => button.focus()}>
      Play again
    </button>{/if}
</section>

<style>
  section {
    display: flex;
    gap: 1rem;
    align-items: center;
    justify-content: space-between;
    padding: 0.5rem 0.9rem;
  }
  h2 {
    margin: 0;
    font: 700 1.3rem var(--pl-font-display);
  }
  p {
    margin: 0;
    font-size: 0.92rem;
  }
  button {
    flex: none;
  }
</style>
