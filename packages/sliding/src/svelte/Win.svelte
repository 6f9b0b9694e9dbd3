<!-- @component The end of a puzzle: the player's moves against the fewest. -->
<script lang="ts">
  import { useSay } from '@parlour/core/internal/svelte';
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
  const say = useSay();
</script>

<Confetti />
<section class="pl-panel" aria-label={say('Result')}>
  <div role="alert">
    <h2>{say('Solved!')}</h2>
    <p>
      {say('{count} {count|move|moves} in {time}.', { count: moves, time: clockText(time) })}
      {#if records.includes('moves')}{say('Your fewest moves yet!')}{/if}
      {#if records.includes('time')}{say('Your best time yet!')}{/if}
      {#await solution}
        {say('Working out the fewest…')}
      {:then { moves: best, optimal }}
        {#if !optimal}{say('The solver’s way takes {count}, which may not be the fewest.', {
            count: best.length,
          })}
        {:else if best.length === moves}{say('That is the fewest possible.')}
        {:else}{say('The fewest possible is {count}.', { count: best.length })}{/if}
      {:catch}
        {say('The fewest was not worked out.')}
      {/await}
    </p>
  </div>
  {#if onagain}<button class="pl-button primary" onclick={onagain} {@attach (button) => button.focus()}>
      {say('Play again')}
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
