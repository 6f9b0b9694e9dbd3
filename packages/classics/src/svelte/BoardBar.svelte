<!-- @component A table with a line of words and buttons under it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { status, children, buttons }: { status: string; children: Snippet; buttons: Snippet } = $props();
</script>

<div class="board">
  <div class="felt">{@render children()}</div>
  <div class="bar">
    <span>{status}</span>
    {@render buttons()}
  </div>
</div>

<style>
  .board {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
  }
  .bar {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    width: min(100%, 46rem);
    min-height: 52px;
    margin: auto;
    padding: 4px 0.6rem 8px;
  }
  span {
    flex: 1;
    font-size: 0.9rem;
    font-variant-numeric: tabular-nums;
    line-height: 1.2;
  }
  @media (max-height: 480px) {
    .board {
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) 8rem;
    }
    .bar {
      flex-direction: column;
      align-items: stretch;
    }
  }
</style>
