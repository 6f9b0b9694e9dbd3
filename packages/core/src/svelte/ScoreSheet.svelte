<!-- @component The scores of each round, and their totals. -->
<script lang="ts">
  import type { Standings } from '@parlour/core';
  import { matchPhrases } from '@parlour/core/internal';
  import { useSay } from './host.js';
  import { sidesOf } from './sides.js';

  interface Props {
    /** What the game's `standings` gave. */
    standings: Standings;
    /** A name for each seat. */
    players: readonly string[];
    /** Shows just this many of the last rounds. */
    latest?: number;
  }
  const { standings, players, latest = Infinity }: Props = $props();

  const say = useSay(matchPhrases);
  const sides = $derived(sidesOf(standings, players));
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div tabindex="0" role="group" aria-label={say('scores.title')}>
  <table>
    <thead>
      <tr>
        <th scope="col">
          {standings.rounds?.length ? say('scores.round') : say(standings.unit ?? 'scores.points')}
        </th>
        {#each sides as { names }, side (side)}<th scope="col">{say('scores.side', { names })}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each [...(standings.rounds ?? []).entries()].slice(-latest) as [round, scores] (round)}
        <tr>
          <th scope="row">{round + 1}</th>
          {#each scores as score, side (side)}<td>{score}</td>{/each}
        </tr>
      {/each}
    </tbody>
    <tfoot>
      <tr>
        <th scope="row">{say('scores.total')}</th>
        {#each sides as { total }, side (side)}<td>{total}</td>{/each}
      </tr>
    </tfoot>
  </table>
</div>
{#if standings.target !== undefined}<p>{say('scores.target', { count: standings.target })}</p>{/if}

<style>
  div {
    max-height: 60vh;
    overflow: auto;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.92rem;
    font-variant-numeric: tabular-nums;
  }
  th,
  td {
    padding: 0.3rem 0.4rem;
    text-align: end;
  }
  tr > :first-child {
    color: var(--pl-muted);
    font-weight: 500;
    text-align: start;
  }
  tbody tr {
    border-top: 1px solid var(--pl-line);
  }
  tfoot {
    position: sticky;
    bottom: 0;
    background: var(--pl-sunken);
    font-weight: 700;
  }
  p {
    margin: 0.6rem 0 0;
    color: var(--pl-muted);
    font-size: 0.88rem;
  }
</style>
