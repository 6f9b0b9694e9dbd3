<script lang="ts">
  import type { Shelf } from '@parlour/core';
  import { useSay } from '@parlour/core/internal/svelte';
  import { Dialog } from '@parlour/core/svelte';
  import { bestFor, clockText } from './results.js';

  const { shelf, onclose }: { shelf: Shelf; onclose: () => void } = $props();
  const say = useSay();

  const SIDES = [2, 3, 4, 5, 6, 7, 8, 9, 10];
  const results = $derived(
    SIDES.flatMap((width) =>
      SIDES.flatMap((height) => {
        const best = bestFor(shelf, { width, height });
        return best ? [{ size: `${width}×${height}`, ...best }] : [];
      }),
    ),
  );
</script>

<Dialog title={say('About the 15 puzzle')} {onclose}>
  <p>
    {say(
      'It was a craze in 1880. Only half of all arrangements can be solved, and every shuffle here is one of those. No 3×3 board needs more than 31 moves, and no 4×4 more than 80.',
    )}
  </p>
  <p>
    {say(
      'Up to 4×4, hints follow a shortest solution once the solver’s tables are built. That takes some seconds, and only the first time.',
    )}
  </p>
  <h3>{say('Your best')}</h3>
  {#each results as { size, moves, time } (size)}
    <div>{say('{size}: {moves} moves, {time}', { size, moves, time: clockText(time) })}</div>
  {:else}
    <div>{say('None yet. A full shuffle that you solve with no hint counts.')}</div>
  {/each}
</Dialog>

<style>
  h3 {
    margin: 0 0 0.3rem;
    font-size: 1rem;
  }
</style>
