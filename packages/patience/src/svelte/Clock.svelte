<!-- @component The time spent on a deal. It runs on through an undo, and is kept over a reload. -->
<script lang="ts">
  import type { Shelf } from '@parlour/core';
  import { useSay } from '@parlour/core/internal/svelte';
  import { untrack } from 'svelte';

  interface Props {
    /** Tells this deal from others. */
    deal: string;
    hasBegun: boolean;
    isRunning: boolean;
    shelf: Shelf;
  }
  const { deal, hasBegun, isRunning, shelf }: Props = $props();

  const [KEY, TICK, DEALS_KEPT] = ['clocks', 250, 5];
  const say = useSay();
  const key = $derived(deal.slice(0, 16).replace(/\s/g, '_'));
  const stored = (): string[][] =>
    (shelf.get(KEY) ?? '')
      .split('\n')
      .filter(Boolean)
      .map((line) => line.split(' '));
  let elapsed = $state(
    untrack(() => (hasBegun ? 1000 * Number(stored().find(([one]) => one === key)?.[1]) || 0 : 0)),
  );
  const seconds = $derived(Math.floor(elapsed / 1000));
  const isTicking = $derived(isRunning && (hasBegun || seconds > 0));

  $effect(() => {
    if (!isTicking) return;
    const start = performance.now() - untrack(() => elapsed);
    const timer = setInterval(() => (elapsed = performance.now() - start), TICK);
    return () => clearInterval(timer);
  });
  $effect(() => {
    if (seconds === 0) return;
    const lines = [...stored().filter(([one]) => one !== key), [key, seconds]].slice(-DEALS_KEPT);
    shelf.set(KEY, lines.map((line) => line.join(' ')).join('\n'));
  });
</script>

<b role="timer" aria-label={say('Time')}>
  {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')}
</b>

<style>
  b {
    font-size: 0.9rem;
    font-variant-numeric: tabular-nums;
  }
</style>
