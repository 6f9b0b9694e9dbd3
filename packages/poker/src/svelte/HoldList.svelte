<!-- @component The value of all 32 holds of a deal, and the return of the machine. -->
<script lang="ts">
  import type { Card } from '@cards/deck';
  import { analyseHolds, type PayTable } from '@cards/poker/video';
  import { useSay } from '@parlour/core/internal/svelte';
  import { createAnalyst } from './analyst.js';
  import { cardText, fixedIn } from './wording.js';

  interface Props {
    table: PayTable;
    coins: number;
    /** The five cards that were dealt, or none. */
    dealt: readonly Card[];
    /** The hold to mark. */
    held?: readonly Card[];
  }
  const { table, coins, dealt, held }: Props = $props();
  const say = useSay();

  const holds = $derived(dealt.length > 0 ? analyseHolds(dealt, table, coins) : []);
  let payback = $state<number>();
  $effect(() => {
    const analyst = createAnalyst();
    payback = undefined;
    analyst.call('exactReturn', $state.snapshot(table), coins).then(
      (share) => (payback = share),
      () => {},
    );
    return () => analyst.stop();
  });
</script>

<p role="status">
  {say('With perfect play at a bet of {coins}, {machine:words} returns', { coins, machine: table.name })}
  <b>{payback === undefined ? say('(counting every deal…)') : `${fixedIn(say, 100 * payback, 4)}%`}</b>
</p>
{#if holds.length > 0}
  <table>
    <thead><tr><th>{say('Hold')}</th><th>{say('Pays')}</th><th>{say('Average win')}</th></tr></thead>
    <tbody>
      {#each holds as { cards, value, counts, draws } (cards.join())}
        {const isHeld = $derived(cards.join() === held?.join())}
        <tr class={{ held: isHeld }}>
          <td>
            {cardText(cards).replace('Xr', say('Joker')) || say('Nothing')}{isHeld
              ? ` ${say('(yours)')}`
              : ''}
          </td>
          <td>{fixedIn(say, (100 * counts.reduce((sum, count) => sum + count)) / draws, 1)}%</td>
          <td>{fixedIn(say, coins * value, 3)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
{/if}

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }
  th,
  td {
    padding: 0.2em 0.4em;
    border-top: 1px solid var(--pl-line);
    text-align: right;
  }
  tr > :first-child {
    text-align: left;
  }
  .held {
    color: var(--pl-on-accent);
    background: var(--pl-accent);
  }
</style>
