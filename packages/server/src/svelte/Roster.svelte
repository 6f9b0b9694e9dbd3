<!-- @component Everyone at the table in one line: whose turn it is, their time, and who is away. -->
<script lang="ts">
  import type { OnlineTable, TableState } from '@parlour/client';
  import { useSay } from '@parlour/core/internal/svelte';
  import { nameOf } from './status.js';

  const { table, state: now }: { table: OnlineTable; state: TableState } = $props();

  const say = useSay();
  const HOUR = 3600;
  const HURRY_SECONDS = 10;
  const readClocks = (): (number | undefined)[] =>
    now.occupants.map((_, seat) => {
      const left = table.timeLeft(seat);
      return left && Math.ceil(left / 1000);
    });
  let seconds = $derived(readClocks());
  $effect(() => {
    const timer = setInterval(() => (seconds = readClocks()), 250);
    return () => clearInterval(timer);
  });

  const firstActor = $derived(now.actors[0]);
  const bringIntoView = (item: HTMLElement): void =>
    item.parentElement!.scrollTo({
      left: item.offsetLeft - (item.parentElement!.clientWidth - item.clientWidth) / 2,
    });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls when the table is large) -->
<ol aria-label={say('Players')} tabindex="0">
  {#each now.occupants as { kind, name, isAway, isTimedOut, isAwaited }, seat (seat)}
    {const left = $derived(seconds[seat])}
    <li
      aria-current={now.actors.includes(seat)}
      class={{ isAway }}
      {@attach seat === firstActor && bringIntoView}
    >
      <bdi>{seat === now.seat ? say('You') : nameOf({ kind, name }, seat, say)}</bdi>
      {#if isAway}<small>
          {say(isTimedOut && !isAwaited && !now.isPaused ? 'away, bot plays' : 'away')}
        </small>{/if}
      {#if left !== undefined}
        <span role="timer" class={{ hurry: left <= HURRY_SECONDS }}>
          {#if left > HOUR}{say('{count} h', { count: Math.round(left / HOUR) })}{:else}{Math.floor(
              left / 60,
            )}:{String(left % 60).padStart(2, '0')}{/if}
        </span>
      {/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    position: relative;
    display: flex;
    gap: 0.3rem;
    justify-content: safe center;
    margin: 0;
    padding: 4px 0.5rem;
    overflow-x: auto;
    outline-offset: -3px;
    scrollbar-width: none;
  }
  li {
    display: flex;
    gap: 0.4em;
    align-items: baseline;
    padding: 2px 0.65em;
    background: var(--pl-sunken);
    border: 1px solid transparent;
    border-radius: 1em;
    font-size: 0.85rem;
    white-space: nowrap;
  }
  bdi {
    max-width: 8em;
    overflow: hidden;
    font-weight: 600;
    text-overflow: ellipsis;
  }
  .isAway {
    color: var(--pl-muted);
    background: none;
    border: 1px dashed;
  }
  [aria-current='true'] {
    color: var(--pl-on-accent);
    background: var(--pl-accent);
  }
  li:has(.hurry) {
    background: var(--pl-danger);
  }
  span {
    font-variant-numeric: tabular-nums;
  }
</style>
