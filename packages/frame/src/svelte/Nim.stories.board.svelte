<script lang="ts">
  import type { BoardProps } from '@parlour/core';

  const { view, moves, play }: BoardProps<number, { left: number }> = $props();
</script>

<div style="padding: 2rem; text-align: center">
  <p style="font-size: 2rem">{view.left} matches left</p>
  {#each moves as take (take)}<button class="pl-button" onclick={() => play(take)}>Take {take}</button>{/each}
</div>
