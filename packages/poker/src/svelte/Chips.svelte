<!-- @component A few stacks of chips and their amount. It takes its size from the font. -->
<script lang="ts">
  import { useSay } from '@parlour/core/internal/svelte';
  import { chipsIn } from './wording.js';

  interface Props {
    /** What the chips are worth. */
    amount: number;
    /** Goes before the amount. */
    label?: string;
  }
  const { amount, label = '' }: Props = $props();
  const say = useSay();

  const VALUES = [1, 5, 25, 100, 500, 1000, 5000, 25_000, 100_000, 500_000];
  const COLOURS = ['#cfcfc8', '#d23a3a', '#2f9e5b', '#26272e', '#8246c4', '#e0b020', '#e0742a', '#2f7fd1'];

  const stacks = $derived.by(() => {
    // Small money is drawn as its cents.
    let left = amount < 1 ? 100 * amount : amount;
    const all = VALUES.map((value, index) => ({ value, colour: COLOURS[index % COLOURS.length] }))
      .reverse()
      .map(({ value, colour }) => {
        const count = Math.floor(left / value);
        left -= count * value;
        return { value, colour, count: Math.min(count, 5) };
      });
    return all.filter(({ count }) => count > 0).slice(0, 2);
  });
</script>

<span class="chips">
  <svg viewBox="0 0 {20 * stacks.length + 2} 26" aria-hidden="true">
    {#each stacks as { value, colour, count }, column (value)}
      {#each { length: count }, level (level)}
        <g transform="translate({11 + 20 * column} {17 - 3 * level})" fill={colour}>
          <ellipse cy="2.5" rx="10" ry="6" stroke="#000a" stroke-width="0.8" />
          <ellipse rx="10" ry="6" stroke="#0006" stroke-width="0.5" />
          <ellipse rx="8" ry="4.6" stroke="#fff" stroke-width="2" stroke-dasharray="3 3.7" />
        </g>
      {/each}
    {/each}
  </svg>
  <b>{label} {chipsIn(say, amount)}</b>
</span>

<style>
  .chips {
    display: inline-flex;
    gap: 0.2em;
    align-items: center;
    white-space: nowrap;
  }
  svg {
    height: 1.6em;
    overflow: visible;
  }
  b {
    padding: 0.1em 0.5em;
    color: #fff;
    background: #0b2418;
    border-radius: 1em;
    font-variant-numeric: tabular-nums;
  }
  b::first-letter {
    text-transform: uppercase;
  }
</style>
