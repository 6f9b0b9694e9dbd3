<!-- @component Who has won how many of the table's matches. -->
<script lang="ts">
  import type { TallyRow } from '@parlour/client';
  import { useSay } from '@parlour/core/internal/svelte';
  import { nameOf } from './status.js';

  const { rows }: { rows: readonly TallyRow[] } = $props();

  const say = useSay();
</script>

<table>
  <caption>{say('Matches at this table')}</caption>
  <thead><tr><th>{say('Player')}</th><th>{say('Won')}</th><th>{say('Played')}</th></tr></thead>
  <tbody>
    {#each rows as { name, seat, won, played }, index (index)}
      <tr>
        <th scope="row"><bdi>{nameOf({ kind: name ? 'player' : 'bot', name }, seat, say)}</bdi></th>
        <td>{won}</td>
        <td>{played}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    margin-bottom: 0.8rem;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }
  caption {
    font-weight: 700;
    text-align: start;
  }
  th,
  td {
    padding: 0.25rem 0.4rem;
    border-bottom: 1px solid var(--pl-line);
    font-weight: 400;
    text-align: end;
  }
  th:first-child {
    text-align: start;
  }
  thead {
    color: var(--pl-muted);
    font-size: 0.85rem;
  }
</style>
